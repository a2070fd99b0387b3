import { sound } from "../effects/script.ts";
import { sprite } from "../effects/sprites.ts";
import { slash, thrust } from "../figure/human/fighting.ts";
import { arrange, type Handle, type HumanPosture } from "../figure/human/skeleton.ts";
import { AT_EASE, SHIELD_READY } from "../figure/human/stances.ts";
import { blade, buckler } from "../gear/arms.ts";
import { inHand, onForearm } from "../gear/grips.ts";
import { BLACK_IRON, BONE, glowing, mottled } from "../gear/materials.ts";
import { cranium } from "../gear/trophies.ts";
import type { Material } from "../paint/material.ts";
import { cued } from "../rigging/take.ts";
import { join, type Mesh, moved, paired, repeat, stretched } from "../shapes/mesh.ts";
import { lump, plate } from "../shapes/primitives.ts";
import { curve, spike, tube } from "../shapes/tube.ts";
import type { Species } from "./species.ts";
import { undead } from "./undead.ts";

/** Hangs from the origin, with a knob at each end. */
export function longBone(length: number, radius: number, y = 0): Mesh {
  const knob = radius * 1.9;
  return tube(
    [
      [0, y, knob, 0],
      [0, y, 0, knob],
      [0, y, -0.07, radius],
      [0, y, 0.07 - length, radius],
      [0, y, 0.012 - length, knob],
      [0, y, -length - radius, 0],
    ],
    5,
    BONE,
  );
}

function spine(from: number, to: number, y: number): Mesh {
  const steps = 2 * Math.round((to - from) / 0.05);
  return tube(
    curve(steps, (up) => [
      0,
      y,
      from + up * (to - from),
      Math.round(up * steps) % 2 ? 0.027 : 0.017,
    ]),
    4,
    BONE,
  );
}

function ribcage(): Mesh {
  const ribs = repeat(5, (at) => {
    const width = [0.115, 0.14, 0.148, 0.138, 0.105][at];
    const end = at === 0 ? 0.7 : 0.97;
    return tube(
      curve(5, (round) => {
        const angle = Math.PI * round * end;
        return [
          width * Math.sin(angle),
          0.02 - 0.09 * Math.cos(angle),
          0.2 + 0.052 * at - 0.045 * round,
          0.012,
        ];
      }),
      3,
      BONE,
    );
  });
  const collar = tube(
    [
      [0.01, 0.085, 0.385, 0.012],
      [0.1, 0.04, 0.41, 0.012],
      [0.19, 0, 0.4, 0.018],
    ],
    4,
    BONE,
  );
  const shoulderBlade = plate(
    [
      [0.05, 0.38],
      [0.07, 0.25],
      [0.18, 0.4],
    ],
    [0.1, 0.015, 0.35],
    BONE,
  );
  const breastbone = lump([0, 0.108, 0.3], [0.022, 0.012, 0.11], BONE);
  return join(
    spine(-0.03, 0.47, -0.06),
    breastbone,
    paired(ribs, collar, moved(shoulderBlade, [0, -0.07, 0])),
  );
}

export function skull(eyes: Material): Mesh {
  const jaw = tube(
    curve(4, (round) => [
      0.052 * Math.cos(Math.PI * round),
      0.085 * Math.sin(Math.PI * round),
      0.04 - 0.055 * Math.sin(Math.PI * round),
      0.015,
    ]),
    4,
    BONE,
  );
  return join(spine(-0.02, 0.08, -0.035), moved(join(cranium(eyes), jaw), [0, 0, 0.06]));
}

export function claw(): Mesh {
  const fingers = repeat(4, (at) => {
    const y = 0.022 * at - 0.033;
    return tube(
      [
        [0, y / 3, 0, 0.01],
        [0.012, y, -0.085, 0.01],
        [-0.015, y, -0.125, 0.008],
        [-0.035, y, -0.1, 0],
      ],
      3,
      BONE,
    );
  });
  return join(fingers, spike([0, 0.015, -0.01], [-0.015, 0.06, -0.08], 0.012, BONE));
}

function looks(): Mesh[] {
  const rags = mottled(0x38302a, 0x6c5440, 3);
  const rust = mottled(0x6c4830, 0xa09c94);
  const loincloth = plate(
    [
      [-0.085, 0.03],
      [-0.08, -0.2],
      [-0.035, -0.13],
      [0, -0.29],
      [0.04, -0.16],
      [0.08, -0.22],
      [0.085, 0.03],
    ],
    [0, 0.01, -0.03],
    rags,
  );
  const pelvis = join(
    spine(-0.04, 0.12, -0.05),
    paired(lump([0.075, -0.01, 0.025], [0.062, 0.05, 0.07], BONE)),
    tube(
      [
        [0, 0, 0, 0.145, 0.085],
        [0, 0, 0.035, 0.145, 0.085],
      ],
      8,
      rags,
    ),
    moved(loincloth, [0, 0.088, 0]),
    moved(loincloth, [0, -0.088, 0]),
  );
  const foot = repeat(3, (at) =>
    tube(
      [
        [0, -0.05, -0.07, 0],
        [0, 0, -0.025, 0.028],
        [0.028 * (at - 1), 0.125, -0.072, 0.012],
      ],
      4,
      BONE,
    ),
  );
  const toes = repeat(3, (at) =>
    spike([0.028 * (at - 1), -0.005, 0.013], [0.034 * (at - 1), 0.075, 0.005], 0.013, BONE),
  );
  const leg = [
    longBone(0.44, 0.02),
    join(longBone(0.425, 0.017), longBone(0.4, 0.008, -0.03)),
    foot,
    toes,
  ];
  const upperArm = longBone(0.3, 0.016);
  const forearm = join(longBone(0.265, 0.01, 0.014), longBone(0.265, 0.01, -0.014));
  const shield = onForearm(stretched(buckler(0x44503c, 0x6c5c44, BLACK_IRON), [0.72, 0.72, 0.72]));
  const sword = inHand(blade(0.72, 0.036, rust, BLACK_IRON));
  return [
    pelvis,
    ...leg,
    ...leg,
    ribcage(),
    upperArm,
    join(forearm, shield),
    claw(),
    upperArm,
    forearm,
    join(claw(), sword),
    skull(glowing(0xff5020)),
  ];
}

const SLUMPED: HumanPosture = {
  ...AT_EASE,
  hips: [0, -0.02, 0.945],
  chestTurn: [13, 4, 0],
  headTurn: [-6, -12, 0],
  leftHand: [0.08, 0.16, -0.5],
  rightHand: [0.08, 0.16, -0.5],
  rightHandTurn: [22, 0, 0],
};

export function skeleton(): Species<Handle> {
  const blows = [slash(SHIELD_READY, 1), thrust(SHIELD_READY, 0), slash(SHIELD_READY, -1)];
  const attacks = blows.map((take) => cued(take, [0.1, sound("attack")]));
  return {
    looks: looks(),
    skeleton: arrange,
    manner: undead(SLUMPED, SHIELD_READY, attacks),
    radius: 0.45,
    height: 1.8,
    gore: sprite("shard", 0xd8ceb0),
    portrait: { turn: 160, focus: [0, 0.12, 1.55, 0.24] },
  };
}
