import { combine, type Frame, frame, toParent } from "../../../geometry/frame.ts";
import { rotate } from "../../../geometry/quaternion.ts";
import { DEGREE, type Seconds } from "../../../geometry/scalar.ts";
import { lerp, UP, vec3 } from "../../../geometry/vector.ts";
import { sound } from "../effects/script.ts";
import { sprite } from "../effects/sprites.ts";
import { glowing, mottled, painted } from "../gear/materials.ts";
import { mottle } from "../paint/noise.ts";
import { blend, ease, ink, ramp } from "../paint/texel.ts";
import { footfall } from "../rigging/footfall.ts";
import { type Limb, reach, rotationOf } from "../rigging/joints.ts";
import {
  cued,
  FOOTSTEP,
  keyed,
  type Posture,
  STRIKE,
  type Take,
  toAndFro,
} from "../rigging/take.ts";
import { pointAt } from "../shapes/hull.ts";
import { join, type Mesh, mirrored, paired } from "../shapes/mesh.ts";
import { lump } from "../shapes/primitives.ts";
import { spike, tube } from "../shapes/tube.ts";
import type { Manner, Species } from "./species.ts";

/**
 * - forelegs: the first pair's feet, from where they rest, with "outward" for "right".
 * - stride: its phase, then the metres forward and the radians round that a planted foot covers.
 * - state: how high feet are lifted, how wide the fangs are in degrees, and how far the legs have curled.
 */
type Handle = "body" | "bodyTurn" | "abdomen" | "forelegs" | "stride" | "state";
type Change = Partial<Posture<Handle>>;

const LEG: Limb = { upper: 0.5, lower: 0.68, points: 1 };
/** Degrees from straight ahead, and metres out to the foot. */
const LEGS = [
  [26, 0.95],
  [64, 0.86],
  [104, 0.84],
  [142, 0.95],
];
const DUTY = 0.5;
const TURN_SPEED = 3;

function leg(posture: Posture<Handle>, body: Frame, pair: number, side: number): Frame[] {
  const [phase, metres, radians] = posture.stride;
  const [lift, , curl] = posture.state;
  const [degrees, spread] = LEGS[pair];
  const { ahead, swung } = footfall(phase + (pair + (side + 1) / 2) / 2 + pair * 0.06, DUTY);
  const at = (angle: number, out: number, z: number) =>
    vec3(out * Math.sin(angle), out * Math.cos(angle), z);
  const bearing = side * degrees * DEGREE;
  const [x, y, z] = pair === 0 ? posture.forelegs : [0, 0, 0];
  const foot = at(bearing + radians * ahead, spread, z + lift * Math.sin(Math.PI * swung));
  const planted = vec3(foot.x + side * x, foot.y + y + metres * ahead, foot.z);
  const goal = lerp(planted, toParent(body, at(bearing, 0.12, -0.55)), curl);
  const bend = rotate(body.orientation, lerp(UP, at(bearing, 1, -0.5), curl));
  const [thigh, shin] = reach(LEG, toParent(body, at(bearing, 0.15, 0)), goal, bend);
  return [thigh, shin];
}

function arrange(posture: Posture<Handle>): Frame[] {
  const body = frame(pointAt(posture.body), rotationOf(posture.bodyTurn));
  const [, gape] = posture.state;
  const fang = (side: number) =>
    combine(
      body,
      frame(vec3(side * 0.055, 0.27, -0.01), rotationOf([-gape, -side * gape * 0.5, 0])),
    );
  return [
    body,
    combine(body, frame(vec3(0, -0.16, 0.03), rotationOf(posture.abdomen))),
    fang(1),
    fang(-1),
    ...LEGS.flatMap((_, pair) => [1, -1].flatMap((side) => leg(posture, body, pair, side))),
  ];
}

const RESTING: Posture<Handle> = {
  body: [0, 0, 0.36],
  bodyTurn: [0, 0, 0],
  abdomen: [8, 0, 0],
  forelegs: [0, 0, 0],
  stride: [0, 0, 0],
  state: [0, 0, 0],
};
const REARED: Posture<Handle> = {
  ...RESTING,
  body: [0, -0.04, 0.44],
  bodyTurn: [-16, 0, 0],
  abdomen: [26, 0, 0],
  forelegs: [0, -0.1, 0.55],
  state: [0, 25, 0],
};

function scuttling(from: Posture<Handle>, seconds: Seconds, speed: number, turn = 0): Take<Handle> {
  return {
    seconds,
    travel: speed ? (progress) => progress * speed * seconds : undefined,
    cues: [
      [0, FOOTSTEP],
      [0.5, FOOTSTEP],
    ],
    posture: (progress) => ({
      ...from,
      abdomen: [
        from.abdomen[0] + 2 * Math.sin(4 * Math.PI * progress),
        0,
        5 * Math.sin(2 * Math.PI * progress),
      ],
      stride: [progress, speed * seconds * DUTY, turn * seconds * DUTY],
      state: [0.13, from.state[1], 0],
    }),
  };
}

const LOOMING: Change = {
  body: [0, -0.16, 0.56],
  bodyTurn: [-38, 0, 0],
  abdomen: [44, 0, 0],
  forelegs: [0.14, -0.35, 1.2],
  state: [0, 60, 0],
};

function pouncing(height: number): Take<Handle> {
  const take = keyed(REARED, [
    [0.32, LOOMING],
    [
      0.47,
      {
        body: [0, 0.3, 0.44 + 0.16 * height],
        bodyTurn: [-8 - 18 * height, 0, 0],
        abdomen: [22 + 10 * height, 0, 0],
        forelegs: [-0.24, 0.42, 0.6 + 0.55 * height],
      },
    ],
    [0.58, { state: [0, -12, 0] }],
    [1, REARED],
  ]);
  return cued(take, [0.25, sound("attack")], [0.48, STRIKE]);
}

const MANNER: Manner<Handle> = {
  calm: keyed(RESTING, [
    [1, { body: [0.015, 0, 0.34], abdomen: [12, 0, 4] }],
    ...toAndFro<Handle>(1.2, 0.16, 2, [
      { forelegs: [0, 0.03, 0.14], state: [0, 16, 0] },
      { forelegs: [0, 0, 0], state: [0, 0, 0] },
    ]),
    [3, RESTING],
  ]),
  wary: keyed(REARED, [
    [0.5, { body: [0, -0.06, 0.47], forelegs: [0.07, -0.14, 0.72], state: [0, 42, 0] }],
    [1, REARED],
  ]),
  walk: scuttling(RESTING, 16 / 30, 1.1),
  run: scuttling({ ...RESTING, body: [0, 0, 0.32] }, 8 / 30, 3.2),
  turn: (from) => scuttling(from, 0.3, 0, TURN_SPEED),
  turnSpeed: TURN_SPEED,
  attacks: [1, 0, -1].map(pouncing),
  flinch: (from) =>
    keyed(from, [
      [0.1, { body: [0.04, -0.18, 0.28], bodyTurn: [-6, 10, 8] }],
      [0.4, from],
    ]),
  roar: (from) =>
    cued(
      keyed(from, [
        [0.3, LOOMING],
        [1.1, { forelegs: [0.3, -0.4, 1.1] }],
        [1.5, from],
      ]),
      [0.1, sound("specialAttack")],
    ),
  death: (from) =>
    cued(
      keyed(from, [
        [0.2, LOOMING],
        [
          0.5,
          {
            body: [0, 0, 0.85],
            bodyTurn: [0, 95, 0],
            abdomen: [0, 0, 0],
            forelegs: [0, 0, 0.3],
            state: [0, 40, 0.8],
          },
        ],
        [0.75, { body: [0.1, 0, 0.27], bodyTurn: [0, 176, 0], abdomen: [-14, 0, 0] }],
        [0.95, { state: [0, 40, 0.72] }],
        [1.4, { state: [0, 0, 1] }],
      ]),
      [0.04, sound("death")],
      [0.72, sound("thump")],
    ),
};

const SHELL = ramp(0x1e1826, 0x4a3c56);
const AMBER = ink(0xe8882c);

function looks(): Mesh[] {
  const chitin = mottled(0x282030, 0x4a3c56);
  const patterned = painted((u, v) => {
    const side = Math.abs(u - 0.5);
    const chevron =
      ease(0.55, 0.7, (v * 5 + side * 7) % 1) * ease(0.2, 0.13, side + 0.2 * Math.abs(v - 0.45));
    return blend(SHELL(mottle(u * 2, v, 13)), AMBER, chevron);
  }, 64);
  const banded = painted((u, v) =>
    blend(SHELL(mottle(u, v * 2, 14)), AMBER, 0.8 * ease(0.07, 0.04, Math.abs(v - 0.12))),
  );
  const eye = glowing(0x90ff40);
  const thorax = join(
    tube(
      [
        [0, -0.22, 0, 0],
        [0, -0.14, 0, 0.14, 0.1],
        [0, 0.02, 0.01, 0.2, 0.13],
        [0, 0.17, 0.03, 0.14, 0.115],
        [0, 0.27, 0.02, 0.1, 0.08],
        [0, 0.3, 0.02, 0],
      ],
      8,
      chitin,
    ),
    paired(
      lump([0.036, 0.275, 0.065], 0.027, eye),
      lump([0.088, 0.24, 0.075], 0.017, eye, 4),
      lump([0.05, 0.225, 0.115], 0.014, eye, 4),
    ),
  );
  const abdomen = tube(
    [
      [0, 0.02, 0, 0],
      [0, -0.07, 0.02, 0.16],
      [0, -0.22, 0.05, 0.28, 0.25],
      [0, -0.42, 0.05, 0.3, 0.26],
      [0, -0.6, 0.01, 0.18],
      [0, -0.72, -0.04, 0],
    ],
    10,
    patterned,
  );
  const fang = join(
    lump([0, 0.02, -0.03], [0.042, 0.045, 0.065], chitin),
    spike([0, 0.035, -0.07], [-0.025, 0.02, -0.2], 0.022, glowing(0xe8c8a0, 0.2)),
  );
  const thigh = tube(
    [
      [0, 0, 0.04, 0],
      [0, 0, 0, 0.042],
      [0, 0, -0.2, 0.046],
      [0, 0, -LEG.upper, 0.032],
      [0, 0, -LEG.upper - 0.04, 0],
    ],
    5,
    banded,
  );
  const shin = tube(
    [
      [0, 0, 0.05, 0],
      [0, 0, 0, 0.04],
      [0, 0.045, -0.34, 0.026],
      [0, 0, -LEG.lower, 0],
    ],
    5,
    banded,
  );
  return [thorax, abdomen, fang, mirrored(fang), ...LEGS.flatMap(() => [thigh, shin, thigh, shin])];
}

export function spider(): Species<Handle> {
  const portrait = { turn: 165, tip: 35, focus: [0, -0.1, 0.4, 0.65] } as const;
  const gore = sprite("drop", 0x78b428);
  return {
    looks: looks(),
    skeleton: arrange,
    manner: MANNER,
    radius: 0.5,
    height: 1,
    gore,
    portrait,
  };
}
