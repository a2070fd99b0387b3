import { BLOOD } from "../effects/wounds.ts";
import { BONE, glowing, HOLLOW, mottled, painted } from "../gear/materials.ts";
import type { Material } from "../paint/material.ts";
import { mottle } from "../paint/noise.ts";
import { ramp, shaded } from "../paint/texel.ts";
import { join, type Mesh, repeat } from "../shapes/mesh.ts";
import { lump, paired, spike, tube } from "../shapes/tube.ts";
import { prowling } from "./prowling.ts";
import { type BeastHandle, type Build, type Leg, quadruped } from "./quadruped.ts";
import type { Species } from "./species.ts";

/** For a tube that runs north: the colours go from its back round to its belly. */
function coat(...colours: number[]): Material {
  const tones = ramp(...colours);
  return painted((u, v) => {
    const hair = mottle(u * 5, v * 0.8, 11) - 0.5;
    const under = 1 - Math.abs(2 * u - 1);
    return shaded(tones(under + 0.55 * hair), 0.92 + 0.4 * (mottle(u * 9, v * 2, 12) - 0.35));
  }, 64);
}

const MAW: Material = { colour: 0x8c2c30 };
const FLESH = mottled(0xb07870, 0xdca498);

/** `girths` are the radii at its top, its knee and its ankle. */
function leg(
  { upper, lower, ankle }: Leg,
  girths: readonly number[],
  fur: Material,
  foot: Material,
  toes: number,
): Mesh[] {
  const [top, knee, shank] = girths;
  const thigh = tube(
    [
      [0, 0, top * 1.1, 0],
      [0, 0, top * 0.3, top * 0.6, top],
      [0, 0, -upper * 0.4, top * 0.62, top * 0.95],
      [0, 0, -upper, knee * 0.85, knee],
      [0, 0, -upper - knee, 0],
    ],
    6,
    fur,
  );
  const shin = tube(
    [
      [0, 0, knee, 0],
      [0, 0, 0, knee * 0.85, knee],
      [0, 0, -lower, shank],
      [0, 0, -lower - shank, 0],
    ],
    6,
    fur,
  );
  const pastern = tube(
    [
      [0, 0, shank, 0],
      [0, 0, 0, shank],
      [0, 0, shank / 2 - ankle, shank],
    ],
    5,
    foot,
  );
  return [
    thigh,
    shin,
    join(
      pastern,
      lump([0, toes / 2, shank * 0.8 - ankle], [shank * 1.35, toes, shank * 0.9], foot),
    ),
  ];
}

function fourLegs(fore: Mesh[], hind: Mesh[]): Mesh[] {
  return [...fore, ...fore, ...hind, ...hind];
}

// biome-ignore-start format: each row of knots reads from tail to nose
const WOLF: Build = {
  height: 0.66,
  fore: { socket: [0.105, 0.3, -0.05], upper: 0.24, lower: 0.27, ankle: 0.12 },
  hind: { socket: [0.095, -0.36, -0.01], upper: 0.26, lower: 0.24, ankle: 0.2 },
  neck: [0, 0.4, 0.06],
  jaw: [0, 0.25, 0.03],
  tail: [0, -0.48, 0.07],
  tailLength: 0.2,
};

export function wolf(): Species<BeastHandle> {
  const fur = coat(0x34343a, 0x6c6862, 0x9a9284, 0xd8d0bc);
  const flank = coat(0x6c6862, 0x847e74);
  const pale = mottled(0x9a9284, 0xc4bca8);
  const haunches = tube(
    [
      [0, -0.53, 0.03, 0],
      [0, -0.46, 0.02, 0.1, 0.11],
      [0, -0.32, 0.01, 0.135, 0.135],
      [0, -0.14, 0.02, 0.115, 0.115],
      [0, 0.04, 0, 0.135, 0.145],
      [0, 0.12, 0, 0],
    ],
    8,
    fur,
  );
  const hackles = repeat(4, (at) =>
    spike(
      [0, 0.42 - 0.09 * at, 0.13 - 0.012 * at],
      [0, 0.27 - 0.09 * at, 0.25 - 0.025 * at],
      0.06,
      flank,
    ),
  );
  const chest = tube(
    [
      [0, -0.12, 0, 0],
      [0, 0, 0, 0.135, 0.145],
      [0, 0.18, -0.02, 0.16, 0.195],
      [0, 0.36, 0, 0.16, 0.19],
      [0, 0.48, 0.03, 0.11, 0.13],
      [0, 0.52, 0.04, 0],
    ],
    8,
    fur,
  );
  const head = join(
    tube(
      [
        [0, -0.08, -0.02, 0],
        [0, -0.02, 0, 0.15, 0.16],
        [0, 0.12, 0.06, 0.125, 0.13],
        [0, 0.22, 0.1, 0.115, 0.1],
        [0, 0.31, 0.1, 0.078, 0.07],
        [0, 0.36, 0.075, 0.048, 0.042],
        [0, 0.48, 0.062, 0.034, 0.03],
        [0, 0.495, 0.062, 0],
      ],
      8,
      fur,
    ),
    lump([0, 0.485, 0.076], [0.024, 0.02, 0.018], HOLLOW),
    paired(
      spike([0.065, 0.2, 0.16], [0.095, 0.2, 0.31], 0.045, flank, 0.024),
      spike([0.08, 0.23, 0.05], [0.18, 0.1, 0.01], 0.05, pale),
      lump([0.052, 0.318, 0.128], [0.017, 0.02, 0.011], glowing(0xffc020), 4),
      spike([0.024, 0.45, 0.045], [0.024, 0.452, 0.002], 0.009, BONE),
      spike([0.03, 0.4, 0.045], [0.03, 0.4, 0.018], 0.008, BONE),
    ),
  );
  const jaw = join(
    tube(
      [
        [0, -0.04, 0, 0],
        [0, 0.02, 0, 0.058, 0.035],
        [0, 0.2, -0.008, 0.026, 0.016],
        [0, 0.22, -0.008, 0],
      ],
      6,
      pale,
    ),
    lump([0, 0.11, 0.012], [0.024, 0.085, 0.012], MAW),
    paired(spike([0.016, 0.185, 0], [0.017, 0.19, 0.035], 0.007, BONE)),
  );
  const tail = [
    tube(
      [
        [0, 0.03, 0, 0],
        [0, 0, 0, 0.035],
        [0, -0.1, -0.02, 0.05],
        [0, -0.2, -0.02, 0.058],
        [0, -0.25, -0.03, 0],
      ],
      6,
      flank,
    ),
    tube(
      [
        [0, 0.04, -0.01, 0],
        [0, 0, -0.02, 0.058],
        [0, -0.12, -0.09, 0.062],
        [0, -0.24, -0.24, 0],
      ],
      6,
      flank,
    ),
  ];
  const legs = fourLegs(
    leg(WOLF.fore, [0.1, 0.047, 0.03], flank, pale, 0.055),
    leg(WOLF.hind, [0.135, 0.055, 0.029], flank, pale, 0.055),
  );
  return {
    looks: [haunches, join(chest, hackles), head, jaw, ...tail, ...legs],
    skeleton: quadruped(WOLF),
    manner: prowling(WOLF, 0.16, [1.4, 18 / 30], [4, 14 / 30]),
    radius: 0.48,
    height: 0.96,
    gore: BLOOD,
    portrait: { turn: 130, focus: [0, 0.64, 0.8, 0.27] },
  };
}

const RAT: Build = {
  height: 0.25,
  fore: { socket: [0.085, 0.16, -0.05], upper: 0.095, lower: 0.095, ankle: 0.035 },
  hind: { socket: [0.11, -0.2, -0.02], upper: 0.12, lower: 0.12, ankle: 0.04 },
  neck: [0, 0.22, 0.01],
  jaw: [0, 0.09, -0.045],
  tail: [0, -0.34, -0.03],
  tailLength: 0.28,
};

export function rat(): Species<BeastHandle> {
  const fur = coat(0x3a2c22, 0x64503c, 0x806850, 0xb8a488);
  const flank = coat(0x5c4836, 0x725c46);
  const haunches = tube(
    [
      [0, -0.38, -0.02, 0],
      [0, -0.32, 0, 0.1],
      [0, -0.2, 0.025, 0.155, 0.16],
      [0, -0.07, 0.03, 0.15, 0.155],
      [0, 0.04, 0.01, 0.125, 0.13],
      [0, 0.1, 0, 0],
    ],
    8,
    fur,
  );
  const chest = tube(
    [
      [0, -0.08, 0, 0],
      [0, 0, 0.015, 0.132, 0.138],
      [0, 0.14, 0, 0.115],
      [0, 0.25, 0, 0.085],
      [0, 0.29, 0, 0],
    ],
    8,
    fur,
  );
  const whiskers = repeat(3, (at) =>
    spike([0.015, 0.235, -0.02], [0.15, 0.22 - 0.02 * at, 0.02 - 0.035 * at], 0.003, BONE),
  );
  const head = join(
    tube(
      [
        [0, -0.05, 0, 0],
        [0, 0, 0.005, 0.09],
        [0, 0.09, 0.012, 0.085, 0.075],
        [0, 0.18, -0.008, 0.045],
        [0, 0.26, -0.022, 0.022],
        [0, 0.27, -0.022, 0],
      ],
      8,
      fur,
    ),
    lump([0, 0.268, -0.016], 0.017, FLESH),
    paired(
      lump([0.075, 0.035, 0.1], [0.045, 0.012, 0.052], FLESH, 8),
      lump([0.052, 0.145, 0.035], 0.015, glowing(0xff2818), 4),
      spike([0.008, 0.245, -0.035], [0.008, 0.24, -0.085], 0.009, BONE),
      whiskers,
    ),
  );
  const jaw = join(
    tube(
      [
        [0, -0.03, 0, 0],
        [0, 0, 0, 0.045, 0.025],
        [0, 0.12, -0.012, 0.017, 0.012],
        [0, 0.135, -0.012, 0],
      ],
      5,
      flank,
    ),
    lump([0, 0.06, 0.006], [0.018, 0.05, 0.012], MAW),
  );
  const tail = [
    tube(
      [
        [0, 0.02, 0, 0.032],
        [0, -0.14, -0.035, 0.023],
        [0, -0.28, -0.03, 0.018],
        [0, -0.31, -0.03, 0],
      ],
      5,
      FLESH,
    ),
    tube(
      [
        [0, 0.01, -0.03, 0.018],
        [0.02, -0.14, -0.06, 0.014],
        [0, -0.27, -0.06, 0.009],
        [-0.04, -0.38, -0.02, 0],
      ],
      5,
      FLESH,
    ),
  ];
  const legs = fourLegs(
    leg(RAT.fore, [0.052, 0.026, 0.015], flank, FLESH, 0.035),
    leg(RAT.hind, [0.095, 0.035, 0.016], flank, FLESH, 0.06),
  );
  return {
    looks: [haunches, chest, head, jaw, ...tail, ...legs],
    skeleton: quadruped(RAT),
    manner: prowling(RAT, 0.15, [0.9, 10 / 30], [2.8, 8 / 30]),
    radius: 0.3,
    height: 0.6,
    gore: BLOOD,
    portrait: { turn: 130, focus: [0, 0.33, 0.28, 0.18] },
  };
}

const BOAR: Build = {
  height: 0.58,
  fore: { socket: [0.15, 0.26, -0.1], upper: 0.19, lower: 0.2, ankle: 0.11 },
  hind: { socket: [0.14, -0.38, -0.05], upper: 0.22, lower: 0.2, ankle: 0.15 },
  neck: [0, 0.42, 0.02],
  jaw: [0, 0.18, -0.15],
  tail: [0, -0.56, 0.1],
  tailLength: 0.1,
};

export function boar(): Species<BeastHandle> {
  const fur = coat(0x281c16, 0x58382a, 0x74503a, 0x6a5240);
  const flank = coat(0x4e3426, 0x644432);
  const dark = mottled(0x1e1612, 0x382820);
  const bristles = (from: number, top: number, fall: number): Mesh =>
    repeat(5, (at) =>
      spike(
        [0, from - 0.085 * at, top - fall * at - 0.04],
        [0, from - 0.085 * at - 0.08, top - fall * at + 0.11],
        0.035,
        dark,
        0.06,
      ),
    );
  const haunches = tube(
    [
      [0, -0.6, 0, 0],
      [0, -0.53, 0, 0.14, 0.16],
      [0, -0.36, 0, 0.21, 0.22],
      [0, -0.14, 0, 0.225, 0.25],
      [0, 0.05, 0.01, 0.22, 0.26],
      [0, 0.15, 0, 0],
    ],
    8,
    fur,
  );
  const chest = tube(
    [
      [0, -0.15, 0, 0],
      [0, 0, 0.01, 0.228, 0.268],
      [0, 0.22, 0.04, 0.245, 0.31],
      [0, 0.42, 0.03, 0.2, 0.25],
      [0, 0.52, 0, 0],
    ],
    8,
    fur,
  );
  const head = join(
    tube(
      [
        [0, -0.1, 0, 0],
        [0, 0, 0, 0.19, 0.23],
        [0, 0.16, -0.03, 0.155, 0.18],
        [0, 0.3, -0.09, 0.09, 0.095],
        [0, 0.46, -0.14, 0.062],
        [0, 0.47, -0.14, 0],
      ],
      8,
      fur,
    ),
    lump([0, 0.465, -0.14], [0.068, 0.025, 0.062], FLESH, 8),
    paired(
      lump([0.025, 0.487, -0.138], 0.013, HOLLOW, 4),
      spike([0.12, 0.09, 0.11], [0.22, 0.07, 0.28], 0.06, dark, 0.025),
      lump([0.1, 0.245, 0.005], 0.016, glowing(0xff7020), 4),
    ),
  );
  const jaw = join(
    tube(
      [
        [0, -0.05, 0, 0],
        [0, 0, 0, 0.1, 0.06],
        [0, 0.24, -0.06, 0.045, 0.025],
        [0, 0.26, -0.06, 0],
      ],
      6,
      flank,
    ),
    lump([0, 0.14, -0.01], [0.04, 0.1, 0.02], MAW),
    paired(
      tube(
        [
          [0.045, 0.16, -0.04, 0.02],
          [0.105, 0.21, 0, 0.02],
          [0.13, 0.23, 0.07, 0.013],
          [0.115, 0.2, 0.14, 0],
        ],
        5,
        BONE,
      ),
    ),
  );
  const tail = [
    tube(
      [
        [0, 0.02, 0, 0.02],
        [0, -0.1, 0, 0.013],
      ],
      4,
      flank,
    ),
    tube(
      [
        [0, 0, 0, 0.013],
        [0, -0.04, -0.1, 0.025],
        [0, -0.04, -0.18, 0],
      ],
      4,
      dark,
    ),
  ];
  const legs = fourLegs(
    leg(BOAR.fore, [0.14, 0.062, 0.036], flank, dark, 0.045),
    leg(BOAR.hind, [0.17, 0.068, 0.035], flank, dark, 0.045),
  );
  return {
    looks: [
      join(haunches, bristles(-0.04, 0.25, 0.016)),
      join(chest, bristles(0.4, 0.33, 0.006)),
      head,
      jaw,
      ...tail,
      ...legs,
    ],
    skeleton: quadruped(BOAR),
    manner: prowling(BOAR, 0.24, [1.1, 17 / 30], [3.6, 12 / 30]),
    radius: 0.48,
    height: 0.96,
    gore: BLOOD,
    portrait: { turn: 130, focus: [0, 0.62, 0.6, 0.33] },
  };
}
// biome-ignore-end format: each row of knots reads from tail to nose
