import type { GarmentName } from "../../catalogue.ts";
import { type Flesh, flesh, type Markings } from "../flesh.ts";
import { RAMPS } from "../ids.ts";
import type { Ring } from "../loft.ts";
import type { CLOTH_RAMPS } from "../palette.ts";
import { padded, RINGS, type Slot, SMALL } from "./body.ts";
import {
  belted,
  bootLeg,
  breeches,
  buckled,
  cuff,
  felt,
  gown,
  mail,
  plated,
  pleated,
  quilted,
  seat,
  shod,
  slashed,
  sleeve,
  studded,
  tunic,
} from "./fabrics.ts";

export interface Garment {
  /** The ramp that its dye colours. */
  readonly dyes: (typeof CLOTH_RAMPS)[number];
  /** What it puts in place of parts of the body. */
  readonly parts?: Readonly<Partial<Record<Slot, readonly Flesh[]>>>;
  /** Pictures that replace those of the parts' first pieces, which another garment shares. */
  readonly repaints?: Readonly<Partial<Record<Slot, Markings>>>;
  readonly hat?: readonly Flesh[];
}

const { shirt, trousers, hat, coat, linen } = RAMPS;
/** Sizes of picture, in texels. */
const LARGE = [128, 128] as const;
const WIDE = [128, 64] as const;

const FOREARM: readonly Ring[] = [
  [-0.28, 0, 0],
  [-0.237, 0.026, 0.031],
  [-0.235, 0.035, 0.04],
  [-0.08, 0.048, 0.051],
  [0, 0.045, 0.048],
  [0.04, 0, 0],
];
const SHIRT = {
  chest: [flesh(12, tunic, padded(RINGS.chest, 0.005), LARGE)],
  upperArm: [flesh(8, sleeve(shirt), padded(RINGS.upperArm, 0.006))],
  forearm: [flesh(8, cuff(shirt), FOREARM)],
};
const FEET = {
  foot: [flesh(8, shod, padded(RINGS.foot, 0.006), SMALL)],
  toes: [
    flesh(
      8,
      shod,
      [
        [-0.025, 0, 0, -0.028],
        [0, 0.055, 0.031, -0.027],
        [0.055, 0.043, 0.025, -0.024],
        [0.085, 0, 0, -0.02],
      ],
      SMALL,
    ),
  ],
};
const WAIST: readonly Ring[] = [
  [0.06, 0.166, 0.12],
  [0.115, 0.162, 0.118],
  [0.17, 0, 0],
];
/** Wide enough to hide the tops of `FLARED`, which would cut through it. */
const HIPS: readonly Ring[] = [
  [-0.145, 0, 0],
  [-0.14, 0.226, 0.16],
  [-0.03, 0.194, 0.138, -0.004],
  ...WAIST,
];
const FLARED: readonly Ring[] = [
  [-0.5, 0, 0],
  [-0.49, 0.138, 0.15],
  [-0.2, 0.112, 0.124],
  [-0.02, 0.08, 0.088],
  [0.06, 0, 0],
];
const FAULDS: readonly Ring[] = [
  [-0.135, 0, 0],
  [-0.13, 0.21, 0.148],
  [-0.03, 0.19, 0.135, -0.004],
  ...WAIST,
];
const JERKIN = {
  chest: [flesh(12, studded, padded(RINGS.chest, 0.012), LARGE)],
  abdomen: [flesh(12, belted(studded), FAULDS, WIDE)],
  upperArm: [flesh(8, studded, padded(RINGS.upperArm, 0.01))],
};
const HEADBAND: readonly Ring[] = [
  [0.204, 0, 0],
  [0.205, 0.094, 0.112],
];

export const CLOTHES: Readonly<Record<GarmentName, Garment>> = {
  shirt: { dyes: "shirt", parts: SHIRT },
  doublet: { dyes: "shirt", parts: SHIRT, repaints: { chest: quilted, upperArm: slashed } },
  trousers: {
    dyes: "trousers",
    parts: {
      abdomen: [flesh(12, seat, padded(RINGS.abdomen, 0.007), WIDE)],
      thigh: [flesh(8, breeches, padded(RINGS.thigh, 0.007))],
      shin: [
        flesh(8, breeches, [
          [-0.45, 0, 0],
          [-0.41, 0.05, 0.056],
          [-0.15, 0.06, 0.066, -0.008],
          [0, 0.06, 0.063],
          [0.05, 0, 0],
        ]),
      ],
    },
  },
  skirt: {
    dyes: "trousers",
    parts: {
      abdomen: [flesh(12, belted(pleated(trousers, -0.15)), HIPS, WIDE)],
      thigh: [flesh(10, pleated(trousers, -0.49), FLARED)],
    },
  },
  boots: {
    dyes: "boots",
    parts: {
      ...FEET,
      shin: [
        flesh(8, bootLeg, [
          [-0.47, 0, 0],
          [-0.43, 0.045, 0.054],
          [-0.34, 0.043, 0.048],
          [-0.112, 0.06, 0.066, -0.008],
          [-0.11, 0.066, 0.072, -0.008],
          [0, 0.072, 0.076],
          [0.04, 0, 0],
        ]),
      ],
    },
  },
  shoes: { dyes: "boots", parts: FEET, repaints: { foot: buckled } },
  robe: {
    dyes: "coat",
    parts: {
      chest: [
        flesh(12, gown, padded(RINGS.chest, 0.01), LARGE),
        flesh(
          8,
          sleeve(coat),
          [
            [0.27, 0, 0, -0.135],
            [0.38, 0.1, 0.045, -0.115],
            [0.47, 0.125, 0.075, -0.07],
            [0.52, 0.085, 0.05, -0.07],
            [0.53, 0, 0, -0.06],
          ],
          SMALL,
        ),
      ],
      abdomen: [flesh(12, belted(pleated(coat, -0.15)), HIPS, WIDE)],
      thigh: [flesh(10, pleated(coat), FLARED)],
      shin: [
        flesh(10, pleated(coat, -0.4), [
          [-0.405, 0, 0],
          [-0.4, 0.15, 0.165],
          [-0.02, 0.128, 0.138],
          [0.08, 0, 0],
        ]),
      ],
      upperArm: [flesh(8, sleeve(coat), padded(RINGS.upperArm, 0.012))],
      forearm: [
        flesh(8, cuff(coat), [
          [-0.28, 0, 0],
          [-0.237, 0.026, 0.031],
          [-0.235, 0.062, 0.085, -0.022],
          [-0.08, 0.054, 0.062, -0.006],
          [0, 0.05, 0.054],
          [0.045, 0, 0],
        ]),
      ],
    },
  },
  cap: {
    dyes: "hat",
    hat: [
      flesh(12, felt(0.218), [
        ...HEADBAND,
        [0.232, 0.096, 0.114],
        [0.25, 0.122, 0.138, 0.006],
        [0.29, 0.09, 0.105, -0.006],
        [0.305, 0, 0],
      ]),
      flesh(
        4,
        () => [linen, 0.75],
        [
          [0.24, 0, 0, -0.09],
          [0.33, 0.008, 0.03, -0.14],
          [0.39, 0, 0, -0.22],
        ],
        SMALL,
      ),
    ],
  },
  pointedHat: {
    dyes: "hat",
    hat: [
      flesh(12, felt(0.245), [
        [0.2, 0, 0],
        [0.205, 0.2, 0.215],
        [0.228, 0.098, 0.115],
        [0.33, 0.06, 0.068, -0.01],
        [0.43, 0.028, 0.032, -0.04],
        [0.48, 0, 0, -0.115],
      ]),
    ],
  },
  helm: {
    dyes: "hat",
    hat: [
      flesh(12, plated(hat, 0.206, 0.232), [
        [0.197, 0, 0],
        [0.198, 0.096, 0.114],
        [0.24, 0.094, 0.112],
        [0.29, 0.062, 0.075],
        [0.335, 0, 0],
      ]),
      flesh(
        12,
        plated(hat, 0.07),
        [
          [0.06, 0, 0, -0.04],
          [0.062, 0.112, 0.092, -0.036],
          [0.15, 0.106, 0.094, -0.026],
          [0.2, 0.097, 0.1, -0.016],
          [0.22, 0, 0],
        ],
        SMALL,
      ),
      flesh(
        4,
        plated(hat),
        [
          [0.135, 0, 0, 0.124],
          [0.145, 0.012, 0.006, 0.122],
          [0.22, 0.012, 0.006, 0.113],
          [0.23, 0, 0, 0.11],
        ],
        SMALL,
      ),
    ],
  },
  jerkin: { dyes: "coat", parts: JERKIN },
  mailShirt: {
    dyes: "coat",
    parts: JERKIN,
    repaints: {
      chest: mail,
      upperArm: (around, z) => mail(around / 2, z),
      abdomen: belted(mail),
    },
  },
  breastplate: {
    dyes: "coat",
    parts: {
      chest: [flesh(12, plated(coat, 0.07, 0.13, 0.462), padded(RINGS.chest, 0.016), LARGE)],
      abdomen: [flesh(12, belted(plated(coat, -0.122, -0.035)), FAULDS, WIDE)],
      upperArm: [
        flesh(8, (around, z) => mail(around / 2, z), padded(RINGS.upperArm, 0.005)),
        flesh(8, plated(coat, -0.122, -0.06), [
          [-0.132, 0, 0],
          [-0.13, 0.076, 0.082],
          [-0.03, 0.086, 0.092],
          [0.04, 0.06, 0.068],
          [0.07, 0, 0],
        ]),
      ],
    },
  },
  greaves: {
    dyes: "greaves",
    parts: {
      thigh: [flesh(8, plated(RAMPS.greaves, -0.36, -0.28), padded(RINGS.thigh, 0.012))],
      shin: [
        flesh(8, plated(RAMPS.greaves, -0.4, -0.07), [
          [-0.45, 0, 0],
          [-0.42, 0.052, 0.06],
          [-0.34, 0.046, 0.052],
          [-0.15, 0.066, 0.072, -0.006],
          [-0.07, 0.062, 0.066],
          [0, 0.07, 0.084, 0.014],
          [0.07, 0, 0, 0.02],
        ]),
      ],
    },
  },
  gauntlets: {
    dyes: "gloves",
    parts: {
      hand: [
        flesh(8, plated(RAMPS.gloves, -0.08, 0.09), [
          ...padded(RINGS.hand.slice(0, -1), 0.006),
          [0.1, 0.052, 0.058],
          [0.101, 0, 0],
        ]),
        flesh(5, plated(RAMPS.gloves), padded(RINGS.thumb, 0.004), SMALL),
      ],
    },
  },
};
