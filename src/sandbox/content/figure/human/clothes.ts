import type { GarmentName } from "../../catalogue.ts";
import { ease } from "../../paint/texel.ts";
import { type Dab, type Flesh, flesh, type Markings } from "../flesh.ts";
import { RAMPS } from "../ids.ts";
import type { Ring } from "../loft.ts";
import type { CLOTH_RAMPS } from "../palette.ts";
import { padded, RINGS, type Slot, SMALL } from "./body.ts";
import { bareSkin, belt, braid, cloth, hide, line, metal, spot } from "./markings.ts";

export interface Garment {
  /** The ramp that its dye colours. */
  readonly dyes: (typeof CLOTH_RAMPS)[number];
  /** What it puts in place of parts of the body. */
  readonly parts?: Readonly<Partial<Record<Slot, readonly Flesh[]>>>;
  /** Pictures that replace those of the parts' first pieces, which another garment shares. */
  readonly repaints?: Readonly<Partial<Record<Slot, Markings>>>;
  readonly hat?: readonly Flesh[];
}

const { skin, shirt, trousers, boots, hat, coat, leather, brass, linen } = RAMPS;
const LARGE = [128, 128] as const;

function tunic(around: number, z: number): Dab {
  const side = Math.abs(around);
  const neckline = 0.37 + side * 0.85;
  if (z > neckline || z > 0.488) return [skin, 0.5];
  if (z > neckline - 0.022 || z > 0.474) return [brass, 0.5];
  const laced = side < 0.05 && z > 0.24 && Math.abs(((z * 26) % 1) - side * 16) < 0.22;
  if (laced) return [leather, 0.7];
  const seams = line(side - 0.5, 0.04) + (z > 0.23 ? line(side, 0.03) : 0);
  return [shirt, cloth(around, z) - 0.14 * seams + 0.1 * ease(0, 0.4, z) - 0.07];
}

function sleeve(ramp: Dab[0]): Markings {
  return (around, z) => [
    ramp,
    cloth(around, z) + 0.07 * ease(-0.1, 0.04, z) - 0.08 * line(z + 0.03, 0.014),
  ];
}

function cuff(ramp: Dab[0]): Markings {
  return (around, z) => {
    if (z < -0.235) return bareSkin(around, z);
    return z < -0.195 ? braid(ramp, around / 2, (z + 0.235) / 0.04) : [ramp, cloth(around, z)];
  };
}

function quilted(around: number, z: number): Dab {
  const side = Math.abs(around);
  if (z > 0.462) return [linen, 0.65];
  if (spot(side, ((z + 1) % 0.06) - 0.03, 0.04, 0.016) > 0.2) return [brass, 0.7];
  const stitches = [1, -1].map((slope) => line(((side * 7 + slope * z * 13 + 20) % 1) - 0.5, 0.16));
  return [shirt, 0.52 - 0.18 * Math.max(...stitches) - 0.2 * line(side, 0.05)];
}

function slashed(around: number, z: number): Dab {
  const isSlash = spot(((around * 3 + 4) % 1) - 0.5, z + 0.13, 0.24, 0.14) > 0.1;
  return isSlash ? [linen, 0.65] : [shirt, cloth(around, z) - 0.05];
}

function breeches(around: number, z: number): Dab {
  return [trousers, cloth(around, z) - 0.1 * line(Math.abs(around) - 0.5, 0.05)];
}

function seat(around: number, z: number): Dab {
  return (
    belt(around, z) ?? [
      trousers,
      cloth(around, z) - 0.16 * line(z - 0.06, 0.03) - 0.1 * line(around, 0.03),
    ]
  );
}

/** With a braided hem at a height, if it has one. */
function pleated(ramp: Dab[0], hem = -Infinity): Markings {
  return (around, z) => {
    if (z < hem + 0.05) return braid(ramp, around, (z - hem) / 0.05);
    return [ramp, cloth(around, z) - 0.03 + 0.06 * Math.cos(around * 8 * Math.PI)];
  };
}

function bootLeg(around: number, z: number): Dab {
  if (z > -0.11) return [boots, hide(around, z) + 0.16];
  if (Math.abs(z + 0.36) < 0.012)
    return Math.abs(Math.abs(around) - 0.5) < 0.08 ? [brass, 0.6] : [leather, 0.25];
  return [boots, hide(around, z) - 0.2 * line(z + 0.11, 0.035) + 0.08 * line(around, 0.4)];
}

/** A foot is lofted from heel to toe, with its sole as the front. */
function shod(around: number, z: number): Dab {
  if (Math.abs(around) < 0.34) return [leather, 0.14];
  return [boots, hide(around, z) + 0.1 * ease(0.6, 1, Math.abs(around))];
}

function buckled(around: number, z: number): Dab {
  return Math.abs(around) > 0.86 && Math.abs(z - 0.085) < 0.02 ? [brass, 0.7] : shod(around, z);
}

function gown(around: number, z: number): Dab {
  const side = Math.abs(around);
  if (z > 0.488) return [skin, 0.5];
  const lapel = side - 0.25 * ease(0.2, 0.46, z);
  if (lapel < -0.05) return [linen, 0.6];
  return lapel < 0.06 ? braid(coat, z * 2, (lapel + 0.05) / 0.11) : [coat, cloth(around, z)];
}

function felt(band: number): Markings {
  return (around, z) => {
    if (Math.abs(z - band) > 0.014) return [hat, cloth(around, z)];
    return Math.abs(around) < 0.07 ? [brass, 0.7] : [leather, 0.35];
  };
}

function plated(ramp: Dab[0], ...edges: number[]): Markings {
  return (around, z) => {
    const nearest = Math.min(...edges.map((edge) => Math.abs(z - edge)));
    if (nearest < 0.007) return [brass, metal(around, z)];
    return [ramp, metal(around, z) - 0.2 * line(nearest, 0.025)];
  };
}

function studded(around: number, z: number): Dab {
  const stud = spot(((around * 8 + 8) % 1) - 0.5, ((z + 1) % 0.07) - 0.035, 0.2, 0.013);
  return stud > 0.15
    ? [brass, 0.65]
    : [coat, hide(around, z) - 0.14 * line(((around * 4 + 4.5) % 1) - 0.5, 0.08)];
}

function mail(around: number, z: number): Dab {
  const row = Math.floor((z + 1) * 75);
  const link = Math.sin(around * 50 + (row % 2) * Math.PI) * Math.sin((z + 1) * 75 * Math.PI) ** 2;
  return [coat, metal(around, z) - 0.12 + 0.22 * link];
}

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
  abdomen: [flesh(12, (around, z) => belt(around, z) ?? studded(around, z), FAULDS, [128, 64])],
  upperArm: [flesh(8, studded, padded(RINGS.upperArm, 0.01))],
};
const HEADBAND: readonly Ring[] = [
  [0.204, 0, 0],
  [0.205, 0.094, 0.112],
];

export const GARMENTS: Readonly<Record<GarmentName, Garment>> = {
  shirt: { dyes: "shirt", parts: SHIRT },
  doublet: { dyes: "shirt", parts: SHIRT, repaints: { chest: quilted, upperArm: slashed } },
  trousers: {
    dyes: "trousers",
    parts: {
      abdomen: [flesh(12, seat, padded(RINGS.abdomen, 0.007), [128, 64])],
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
      abdomen: [
        flesh(
          12,
          (around, z) => belt(around, z) ?? pleated(trousers, -0.15)(around, z),
          HIPS,
          [128, 64],
        ),
      ],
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
      abdomen: [
        flesh(
          12,
          (around, z) => belt(around, z) ?? pleated(coat, -0.15)(around, z),
          HIPS,
          [128, 64],
        ),
      ],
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
      abdomen: (around, z) => belt(around, z) ?? mail(around, z),
    },
  },
  breastplate: {
    dyes: "coat",
    parts: {
      chest: [flesh(12, plated(coat, 0.07, 0.13, 0.462), padded(RINGS.chest, 0.016), LARGE)],
      abdomen: [
        flesh(
          12,
          (around, z) => belt(around, z) ?? plated(coat, -0.122, -0.035)(around, z),
          FAULDS,
          [128, 64],
        ),
      ],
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
