import { BLOOD } from "../effects/wounds.ts";
import { BONE, glowing, HOLLOW, mottled } from "../gear/materials.ts";
import { join, paired, repeat } from "../shapes/mesh.ts";
import { lump } from "../shapes/primitives.ts";
import { spike, tube } from "../shapes/tube.ts";
import { coat, fourLegs, leg, MAW } from "./beast-parts.ts";
import { prowling } from "./prowling.ts";
import { type BeastHandle, type Build, quadruped } from "./quadruped.ts";
import type { Species } from "./species.ts";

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
