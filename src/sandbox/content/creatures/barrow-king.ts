import { frame } from "../../../geometry/frame.ts";
import { scale } from "../../../geometry/vector.ts";
import { flash, puff } from "../effects/bursts.ts";
import type { Emitter } from "../effects/emitter.ts";
import { emit, hook, sound } from "../effects/script.ts";
import { sprite } from "../effects/sprites.ts";
import { GATHERING, HURLING } from "../figure/human/casting.ts";
import { lunging, slash } from "../figure/human/fighting.ts";
import {
  arrange,
  type Handle,
  type HumanPosture,
  type HumanTake,
  PARTS,
} from "../figure/human/skeleton.ts";
import { AT_EASE, SWORD_READY } from "../figure/human/stances.ts";
import { blade } from "../gear/arms.ts";
import { inHand } from "../gear/grips.ts";
import { BONE, GOLD, glowing, mottled, painted } from "../gear/materials.ts";
import { circlet } from "../gear/treasure.ts";
import { mottle } from "../paint/noise.ts";
import { blend, ease, ink, ramp } from "../paint/texel.ts";
import { cued, keyed, STRIKE } from "../rigging/take.ts";
import {
  join,
  type Mesh,
  mirrored,
  moved,
  paired,
  repeat,
  rotated,
  stretched,
  tilted,
} from "../shapes/mesh.ts";
import { lump, plate } from "../shapes/primitives.ts";
import { spike, tube } from "../shapes/tube.ts";
import { claw, longBone, skull } from "./skeleton.ts";
import type { Species } from "./species.ts";
import { undead } from "./undead.ts";

const SIZE = 1.32;
const COLD = 0x58c8ff;
const VERDIGRIS = ramp(0x1c2428, 0x3c5458, 0x5c8478);

function looks(): Mesh[] {
  const fire = glowing(COLD);
  const velvet = mottled(0x38101c, 0x78202c, 3);
  const bronze = painted((u, v) => {
    const lames = ease(0.8, 1, (v * 4) % 1);
    const gilding = ease(0.05, 0.03, Math.abs(v - 0.06)) + ease(0.05, 0.03, Math.abs(v - 0.9));
    return blend(VERDIGRIS(0.2 + 0.8 * mottle(u, v, 15) - 0.5 * lames), ink(0xc09838), gilding);
  }, 64);
  const tatter = (width: number, drop: number): Mesh =>
    plate(
      [
        [-width, 0],
        [-width * 1.2, -drop * 0.85],
        [-width * 0.4, -drop * 0.72],
        [width * 0.1, -drop],
        [width * 0.6, -drop * 0.76],
        [width * 1.2, -drop * 0.92],
        [width, 0],
      ],
      [0, 0.02, -drop / 3],
      velvet,
    );

  const waist = join(
    tube(
      [
        [0, 0, -0.2, 0.23, 0.16],
        [0, 0, 0, 0.185, 0.13],
        [0, 0, 0.12, 0.14, 0.1],
        [0, 0, 0.15, 0],
      ],
      10,
      bronze,
    ),
    tube(
      [
        [0, 0, -0.05, 0],
        [0, 0, -0.2, 0.23, 0.16],
      ],
      10,
      velvet,
    ),
    moved(tilted(tatter(0.08, 0.6), "x", 12), [0, 0.135, 0.04]),
    lump([0, 0.13, 0.06], [0.055, 0.025, 0.05], GOLD),
  );
  const cloak = repeat(3, (at) =>
    rotated(moved(tilted(tatter(0.1, 1.3), "x", -9), [0, -0.145, 0.44]), 32 * (at - 1)),
  );
  const chest = join(
    tube(
      [
        [0, 0, -0.04, 0],
        [0, 0, 0, 0.13, 0.095],
        [0, 0.01, 0.2, 0.19, 0.14],
        [0, 0.01, 0.35, 0.215, 0.145],
        [0, 0, 0.45, 0.15, 0.1],
        [0, 0, 0.46, 0],
      ],
      10,
      bronze,
    ),
    tube(
      [
        [0, -0.02, 0.4, 0.2, 0.15],
        [0, -0.02, 0.47, 0.17, 0.13],
        [0, -0.02, 0.48, 0.06],
      ],
      8,
      mottled(0x585450, 0xb0aaa0, 4),
    ),
    lump([0, 0.15, 0.28], [0.04, 0.02, 0.06], fire, 4),
    cloak,
  );
  const thigh = tube(
    [
      [0, 0, -0.48, 0],
      [0, 0, -0.43, 0.062],
      [0, 0.005, -0.15, 0.092],
      [0, 0, 0.02, 0.08],
    ],
    6,
    bronze,
  );
  const shin = join(
    tube(
      [
        [0, 0, -0.44, 0.058],
        [0, 0, -0.34, 0.048],
        [0, -0.005, -0.14, 0.072],
        [0, 0, 0, 0.068],
        [0, 0, 0.05, 0],
      ],
      6,
      bronze,
    ),
    spike([0, 0.04, -0.02], [0, 0.15, 0.06], 0.04, GOLD),
  );
  const foot = tube(
    [
      [0, -0.08, -0.045, 0],
      [0, -0.05, -0.04, 0.05, 0.045],
      [0, 0.03, -0.03, 0.06, 0.055],
      [0, 0.14, -0.055, 0.055, 0.03],
    ],
    6,
    bronze,
  );
  const toes = tube(
    [
      [0, -0.01, 0.03, 0.055, 0.03],
      [0, 0.12, 0.015, 0],
    ],
    6,
    bronze,
  );
  const upperArm = join(
    longBone(0.3, 0.024),
    tube(
      [
        [0.02, 0, -0.13, 0],
        [0.02, 0, -0.12, 0.095],
        [0.025, 0, -0.02, 0.115],
        [0.01, 0, 0.06, 0.08],
        [0, 0, 0.085, 0],
      ],
      8,
      bronze,
    ),
    ...[-0.045, 0.045].map((y) => spike([0.06, y, 0.03], [0.17, y * 1.4, 0.17], 0.028, BONE)),
  );
  const forearm = tube(
    [
      [0, 0, -0.28, 0],
      [0, 0, -0.26, 0.042],
      [0, 0, -0.04, 0.064],
      [0, 0, 0.02, 0],
    ],
    6,
    bronze,
  );
  const hand = stretched(claw(), [1.3, 1.2, 1.1]);
  const sword = inHand(blade(1.1, 0.06, glowing(0x78b8e0, 0.35), GOLD));
  const horn = tube(
    [
      [0.07, 0, 0.22, 0.028],
      [0.16, -0.01, 0.25, 0.026],
      [0.2, 0.01, 0.34, 0.016],
      [0.17, 0.04, 0.43, 0],
    ],
    5,
    BONE,
  );
  const head = join(skull(fire), moved(circlet(0.09, GOLD, fire), [0, 0, 0.215]), paired(horn));
  const leg = [thigh, shin, foot, toes];
  const all = [
    waist,
    ...leg,
    ...leg,
    chest,
    mirrored(upperArm),
    forearm,
    mirrored(hand),
    upperArm,
    forearm,
    join(hand, sword),
    head,
  ];
  const grown = new Map(all.map((mesh) => [mesh, stretched(mesh, [SIZE, SIZE, SIZE])]));
  return all.map((mesh) => grown.get(mesh) ?? mesh);
}

const BROODING: HumanPosture = {
  ...AT_EASE,
  hips: [0, 0, 0.96],
  headTurn: [8, 0, 0],
  leftHand: [0.14, 0.08, -0.5],
  rightHand: [0.18, 0.22, -0.36],
  rightHandTurn: [-20, 0, 48],
};

const RUBBLE: Emitter = {
  sprite: sprite("shard", 0x8c8880),
  motion: "lobbedTumbling",
  a: [0, 0, 3.2, 0.6],
  b: [0, 0, -9],
  c: [6, 8, 0, 0.8],
  size: [0.2, 0.14],
  life: 0.8,
  from: [0.1, 0.6, "z"],
  rate: { burst: 14 },
};

const SLAM = cued(
  keyed(SWORD_READY, [
    [
      0.55,
      {
        hips: [0, -0.2, 0.95],
        chestTurn: [-16, 0, 0],
        rightHand: [0, 0.06, 0.48],
        rightElbow: [0.5, 1, 0],
        leftHand: [0.3, 0.3, 0],
      },
    ],
    [
      0.75,
      {
        ...lunging(-1),
        hips: [0, -0.04, 0.72],
        chestTurn: [30, 0, 14],
        rightHand: [0.06, 0.52, -0.06],
        rightElbow: [0.4, -0.3, -1],
        rightHandTurn: [56, 0, 0],
      },
    ],
    [1.1, {}],
    [1.6, SWORD_READY],
  ]),
  [0.2, sound("attack")],
  [0.5, sound("swoosh3")],
  [0.72, STRIKE],
  [0.75, sound("smash")],
  [0.75, emit(RUBBLE, [0, 2.2, 0])],
  [0.75, emit(puff(0x8c8478, 8, 1), [0, 2.2, 0.2])],
);

function sweeping(height: number): HumanTake {
  return cued({ ...slash(SWORD_READY, height), seconds: 1.4 }, [0.1, sound("attack")]);
}

const CASTING = cued(
  keyed(SWORD_READY, [
    [0.5, GATHERING],
    [0.9, HURLING],
  ]),
  [0.3, emit(flash(COLD, 1.4, 0.7), undefined, { part: PARTS.indexOf("leftHand") })],
  [0.3, hook({ type: "Luminous", start: 0.6, end: 0, seconds: 0.8 })],
);

export function barrowKing(): Species<Handle> {
  return {
    looks: looks(),
    skeleton: (posture) =>
      arrange(posture).map(({ origin, orientation }) => frame(scale(origin, SIZE), orientation)),
    manner: {
      ...undead(BROODING, SWORD_READY, [SLAM, sweeping(0), sweeping(-1)], SIZE),
      cast: CASTING,
    },
    // Less than it looks, so that it can follow a player through a doorway.
    radius: 0.6,
    height: 2.3,
    gore: sprite("star", COLD),
    portrait: { turn: 165, focus: [0, 0, 2.25, 0.38] },
  };
}
