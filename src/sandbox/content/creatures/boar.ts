import { BLOOD } from "../effects/wounds.ts";
import { BONE, glowing, HOLLOW, mottled } from "../gear/materials.ts";
import { join, type Mesh, paired, repeat } from "../shapes/mesh.ts";
import { lump } from "../shapes/primitives.ts";
import { spike, tube } from "../shapes/tube.ts";
import { coat, FLESH, fourLegs, leg, MAW } from "./beast-parts.ts";
import { prowling } from "./prowling.ts";
import { type BeastHandle, type Build, quadruped } from "./quadruped.ts";
import type { Species } from "./species.ts";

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
