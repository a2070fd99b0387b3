import { BLOOD } from "../effects/wounds.ts";
import { BONE, glowing } from "../gear/materials.ts";
import { join, paired, repeat } from "../shapes/mesh.ts";
import { lump } from "../shapes/primitives.ts";
import { spike, tube } from "../shapes/tube.ts";
import { coat, FLESH, fourLegs, leg, MAW } from "./beast-parts.ts";
import { prowling } from "./prowling.ts";
import { type BeastHandle, type Build, quadruped } from "./quadruped.ts";
import type { Species } from "./species.ts";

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
