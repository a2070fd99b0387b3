/** How beasts on four legs move. */
import type { Seconds } from "../../../geometry/scalar.ts";
import { sound } from "../effects/script.ts";
import { footfall } from "../rigging/footfall.ts";
import {
  cued,
  FOOTSTEP,
  keyed,
  STRIKE,
  type Take,
  type Triple,
  toAndFro,
} from "../rigging/take.ts";
import { type BeastHandle, type BeastPosture, type Build, PAWS } from "./quadruped.ts";
import type { Manner } from "./species.ts";

type BeastTake = Take<BeastHandle>;
type Change = Partial<BeastPosture>;

const TAU = 2 * Math.PI;
const NONE: Triple = [0, 0, 0];
const TURN_SPEED = 2.5;

const STANDING: BeastPosture = {
  body: NONE,
  bodyTurn: NONE,
  spine: NONE,
  head: NONE,
  tail: NONE,
  slack: [2, 0, 0],
  leftFore: [0, 0.04, 0],
  rightFore: [0, -0.02, 0],
  leftHind: [0, -0.14, 0],
  rightHind: [0, -0.04, 0],
};

const CROUCHED: BeastPosture = {
  ...STANDING,
  body: [0, -0.04, -0.1],
  bodyTurn: [4, 0, 0],
  head: [6, 0, 0],
  tail: [14, 0, 0],
  slack: [14, 0, 0],
  leftFore: [-0.06, 0.2, 0],
  rightFore: [0.06, 0.06, 0],
};

/** Metres a second, and the time that all four legs take. */
type Pace = readonly [speed: number, seconds: Seconds];

/** `phases` are the moments at which the paws land. */
function paws(
  progress: number,
  phases: readonly number[],
  duty: number,
  lift: number,
  sweep: (paw: number) => Triple,
): Change {
  return Object.fromEntries(
    PAWS.map((paw, at) => {
      const { ahead, swung } = footfall(progress - phases[at], duty);
      const [x, y] = sweep(at);
      return [paw, [x * ahead, y * ahead - (at < 2 ? 0 : 0.06), lift * Math.sin(Math.PI * swung)]];
    }),
  );
}

const DIAGONALS = [0, 0.5, 0.55, 0.05];

function trot({ height }: Build, [speed, seconds]: Pace): BeastTake {
  const duty = 0.55;
  const stride: Triple = [0, (speed * seconds * duty) / height, 0];
  return {
    seconds,
    travel: (progress) => progress * speed * seconds,
    cues: [
      [0, FOOTSTEP],
      [0.5, FOOTSTEP],
    ],
    posture(progress) {
      const sway = Math.sin(TAU * progress);
      const bob = Math.cos(2 * TAU * progress);
      return {
        ...STANDING,
        body: [0, 0, -0.05 - 0.015 * bob],
        bodyTurn: [0, 2 * sway, 3 * sway],
        spine: [0, -3 * sway, -6 * sway],
        head: [6 + 2 * bob, 0, 3 * sway],
        tail: [6, 0, 12 * sway],
        ...paws(progress, DIAGONALS, duty, 0.15, () => stride),
      };
    },
  };
}

/** The forelegs land, the back arches as the hind legs come under it, and they push off. */
function gallop({ height }: Build, [speed, seconds]: Pace): BeastTake {
  const duty = 0.26;
  const stride: Triple = [0, (speed * seconds * duty) / height, 0];
  return {
    seconds,
    travel: (progress) => progress * speed * seconds,
    cues: [
      [0.05, FOOTSTEP],
      [0.55, FOOTSTEP],
    ],
    posture(progress) {
      const dip = Math.cos(TAU * (progress - 0.15));
      const arch = Math.cos(TAU * (progress - 0.45));
      return {
        ...STANDING,
        body: [0, 0, -0.08 + 0.03 * arch],
        bodyTurn: [6 * dip - 7 * arch, 0, 0],
        spine: [14 * arch, 0, 0],
        head: [8 - 6 * dip - 7 * arch, 0, 0],
        tail: [22 + 12 * dip, 0, 0],
        slack: [12, 0, 0],
        ...paws(progress, [0, 0.1, 0.58, 0.5], duty, 0.28, () => stride),
      };
    },
  };
}

function wheeling({ height, fore, hind }: Build, from: BeastPosture): BeastTake {
  const [seconds, duty] = [0.4, 0.5];
  const sweep = (paw: number): Triple => [
    ((paw < 2 ? fore : hind).socket[1] * TURN_SPEED * seconds * duty) / height,
    0,
    0,
  ];
  return {
    seconds,
    posture: (progress) => ({ ...from, ...paws(progress, DIAGONALS, duty, 0.12, sweep) }),
  };
}

function biting(leap: Change, shake: number): BeastTake {
  const [pitch] = leap.head ?? NONE;
  const take = keyed(CROUCHED, [
    [0.3, { body: [0, -0.24, -0.2], head: [-8, 0, 0], slack: [22, 0, 0] }],
    [0.46, { ...leap, slack: [42, 0, 0] }],
    [0.54, { slack: [0, 0, 0], head: [pitch + 8, 0, 0] }],
    [0.66, { head: [pitch, shake, -shake] }],
    [1.1, CROUCHED],
  ]);
  return cued(take, [0.27, sound("attack")], [0.52, STRIKE]);
}

const ATTACKS = [
  biting(
    {
      body: [0, 0.5, 0.3],
      bodyTurn: [-38, 0, 0],
      head: [26, 0, 0],
      leftFore: [0, 0.95, 0.95],
      rightFore: [0, 0.85, 0.85],
      leftHind: [0, 0.2, 0],
      rightHind: [0, 0.3, 0],
    },
    10,
  ),
  biting(
    {
      body: [0, 0.42, -0.02],
      bodyTurn: [-10, 0, 0],
      head: [4, 0, 0],
      leftFore: [0, 0.62, 0.22],
      rightFore: [0, 0.5, 0.1],
    },
    18,
  ),
  biting(
    { body: [0, 0.36, -0.22], bodyTurn: [8, 0, 0], head: [18, 25, 0], leftFore: [-0.06, 0.55, 0] },
    -24,
  ),
];

/** `girth` is its half width in metres, which is how high it lies. */
function dying({ height }: Build, girth: number, from: BeastPosture): BeastTake {
  const lying: Change = {
    body: [0.45, 0, girth / height - 1],
    bodyTurn: [0, 88, 0],
    head: [14, 0, -8],
    tail: [0, 0, 8],
    slack: [16, 1, 0],
    leftFore: [0.2, 0.3, 0.1],
    rightFore: [0, 0, 0.2],
    leftHind: [0.2, -0.3, 0.08],
    rightHind: [0, 0.1, 0.16],
  };
  const take = keyed(from, [
    [
      0.22,
      {
        body: [0, -0.12, 0.04],
        bodyTurn: [-14, -6, 0],
        head: [-28, 0, 0],
        slack: [36, 0, 0],
        leftFore: [0, 0, 0.25],
      },
    ],
    [
      0.55,
      { body: [0.12, 0, -0.3], bodyTurn: [6, 22, 0], head: [10, 0, 0], leftFore: [0, 0.2, 0] },
    ],
    [0.85, lying],
    [1, { leftHind: [0.1, 0.1, 0.3], head: [4, 0, 4] }],
    [1.4, lying],
  ]);
  return cued(take, [0.04, sound("death")], [0.8, sound("thump")]);
}

const CALM = keyed(STANDING, [
  [0.9, { head: [-6, 4, 26], spine: [0, 0, 5], tail: [4, 0, 16] }],
  [1.6, { body: [0, 0, -0.015], tail: [0, 0, -14] }],
  [2.3, { head: [34, 0, -10], spine: [7, 0, -3], tail: [8, 0, 12] }],
  ...toAndFro<BeastHandle>(2.45, 0.15, 2, [{ head: [30, 0, -14] }, { head: [35, 0, -6] }]),
  [4, STANDING],
]);

const WARY = keyed(CROUCHED, [
  [0.5, { body: [0.025, -0.05, -0.13], slack: [22, 0, 0], head: [3, -4, 0], tail: [18, 0, 14] }],
  [1, { body: [-0.025, -0.03, -0.11], slack: [10, 0, 0], head: [7, 4, 0], tail: [18, 0, -14] }],
  [1.4, CROUCHED],
]);

export function prowling(build: Build, girth: number, walk: Pace, run: Pace): Manner<BeastHandle> {
  const howling: Change = {
    body: [0, -0.06, -0.06],
    bodyTurn: [-10, 0, 0],
    head: [-48, 0, 0],
    slack: [24, 0, 0],
  };
  return {
    calm: CALM,
    wary: WARY,
    walk: trot(build, walk),
    run: gallop(build, run),
    turn: (from) => wheeling(build, from),
    turnSpeed: TURN_SPEED,
    attacks: ATTACKS,
    flinch: (from) =>
      keyed(from, [
        [
          0.1,
          { body: [0.05, -0.18, -0.14], spine: [-4, 0, 14], head: [-14, 0, 20], tail: [-20, 0, 0] },
        ],
        [0.4, from],
      ]),
    roar: (from) =>
      cued(
        keyed(from, [
          [0.35, howling],
          [1.4, { slack: [32, 0, 0] }],
          [1.8, from],
        ]),
        [0.2, sound("specialAttack")],
      ),
    death: (from) => dying(build, girth, from),
  };
}
