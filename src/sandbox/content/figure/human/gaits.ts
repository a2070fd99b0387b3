import { DEGREE, mix, type Seconds } from "../../../../geometry/scalar.ts";
import { RUN_SPEED, SIDESTEP_SPEED, WALK_SPEED } from "../../../../motion/activity.ts";
import { FRAMES_PER_SECOND } from "../../compile/animation.ts";
import { ease } from "../../paint/texel.ts";
import { type Footfall, footfall } from "../../rigging/footfall.ts";
import { blendPostures, FOOTSTEP, keyed, type Triple } from "../../rigging/take.ts";
import { both, type Change, type HumanPosture, type HumanTake, type Side } from "./skeleton.ts";
import { AT_EASE, FOOT_APART } from "./stances.ts";

/** A way of going forward. Lengths are metres and angles degrees. */
export interface Gait {
  readonly speed: number;
  /** For a step with each foot. */
  readonly seconds: Seconds;
  /** The share of that time for which one foot is down. */
  readonly duty: number;
  /** How far ahead of the body a foot lands. */
  readonly landing: number;
  readonly footLift: number;
  /** The heel's lift: on landing, on leaving the ground, and added in mid-swing. */
  readonly heel: Triple;
  readonly hipHeight: number;
  /** How much higher the hips are than usual when over a foot. A runner's are lower. */
  readonly vault: number;
  readonly lean: number;
  readonly twist: number;
  /** The wrist at the back, middle and front of its swing. */
  readonly hand: readonly [Triple, Triple, Triple];
}

export const WALK: Gait = {
  speed: WALK_SPEED,
  seconds: 20 / 30,
  duty: 0.45,
  landing: 0.39,
  footLift: 0.07,
  heel: [-20, 52, 10],
  hipHeight: 0.934,
  vault: 0.03,
  lean: 5,
  twist: 9,
  hand: [
    [0.06, -0.24, -0.46],
    [0.06, 0.03, -0.51],
    [0, 0.3, -0.37],
  ],
};

/** Long in the stride, since a character of any skill plays it at about twice this speed. */
export const RUN: Gait = {
  speed: RUN_SPEED,
  seconds: 28 / 30,
  duty: 0.23,
  landing: 0.32,
  footLift: 0.31,
  heel: [-8, 52, 42],
  hipHeight: 0.93,
  vault: -0.036,
  lean: 13,
  twist: 11,
  hand: [
    [0.07, -0.16, -0.33],
    [0.04, 0.13, -0.35],
    [-0.07, 0.32, -0.11],
  ],
};

/** Radians a second at speed 1, as in retail. */
export const TURN_SPEED = 1.5;

const TAU = 2 * Math.PI;

function heelLift({ heel: [landing, leaving, kick] }: Gait, { planted, swung }: Footfall): number {
  if (swung > 0) return mix(leaving, landing, ease(0, 1, swung)) + kick * arc(swung ** 0.6) ** 2;
  if (planted < 0.2) return landing * (1 - ease(0, 0.2, planted));
  return leaving * Math.max(0, (planted - 0.45) / 0.55) ** 2;
}

function arc(progress: number): number {
  return Math.sin(Math.PI * progress);
}

/** The parabola through three points, at -1, 0 and 1. */
function swing([back, middle, front]: Gait["hand"], at: number): Triple {
  const along = (axis: number): number =>
    middle[axis] +
    (at * (front[axis] - back[axis])) / 2 +
    at * at * ((front[axis] + back[axis]) / 2 - middle[axis]);
  return [along(0), along(1), along(2)];
}

/** Positive while the leg that landed at phase 0 is the one in front. */
function lead(gait: Gait, phase: number): number {
  return Math.sin(TAU * (gait.duty / 2 - phase));
}

function limbs(gait: Gait, side: Side, phase: number): Change {
  const foot = footfall(phase, gait.duty);
  const ahead = gait.landing + (foot.ahead - 0.5) * gait.speed * gait.seconds * gait.duty;
  return {
    [`${side}Foot`]: [FOOT_APART, ahead, gait.footLift * arc(foot.swung ** 0.85)],
    [`${side}FootTurn`]: [heelLift(gait, foot), -5, 7],
    [`${side}Hand`]: swing(gait.hand, -lead(gait, phase)),
  };
}

/** The left foot lands at phase 0, and the right at 0.5. */
function striding(gait: Gait, phase: number): HumanPosture {
  const overLeftFoot = TAU * (phase - gait.duty / 2);
  const twist = gait.twist * lead(gait, phase);
  const list = 2.5 * Math.cos(overLeftFoot);
  return {
    ...AT_EASE,
    hips: [-0.006 * list, 0, gait.hipHeight + gait.vault * Math.cos(2 * overLeftFoot)],
    hipsTurn: [gait.lean / 2, list, -twist],
    chestTurn: [gait.lean / 2, -list, 2 * twist],
    headTurn: [-0.7 * gait.lean, 0, -twist],
    ...limbs(gait, "left", phase),
    ...limbs(gait, "right", phase + 0.5),
  };
}

/** Cycles open as the left foot pushes off, which is how a standing figure gets going. */
function opening(gait: Gait): number {
  return 0.95 * gait.duty;
}

export function gaitCycle(gait: Gait): HumanTake {
  return {
    seconds: gait.seconds,
    posture: (progress) => striding(gait, opening(gait) + progress),
    travel: (progress) => progress * gait.speed * gait.seconds,
    cues: [0.5, 1].map((phase) => [(1 + phase - opening(gait)) % 1, FOOTSTEP]),
  };
}

/**
 * Goes between two postures while the body passes over one planted foot. The postures and the
 * travel follow one curve, so that foot stays where it is.
 */
function pivot(
  [from, to]: readonly [HumanPosture, HumanPosture],
  planted: Side,
  speed: number,
  curve: (progress: number) => number,
): HumanTake {
  const metres = from[`${planted}Foot`][1] - to[`${planted}Foot`][1];
  const free = planted === "left" ? "rightFoot" : "leftFoot";
  return {
    seconds: Math.round(((2 * metres) / speed) * FRAMES_PER_SECOND) / FRAMES_PER_SECOND,
    travel: (progress) => metres * curve(progress),
    posture(progress) {
      const posture = blendPostures(from, to, curve(progress));
      const [x, y, z] = posture[free];
      return { ...posture, [free]: [x, y, z + 0.06 * arc(progress)] };
    },
  };
}

export function starting(ready: HumanPosture, gait: Gait): HumanTake {
  const underWay = striding(gait, opening(gait));
  return pivot([ready, underWay], "left", gait.speed, (progress) => progress ** 2);
}

export function stopping(gait: Gait, ready: HumanPosture): HumanTake {
  const landed = striding(gait, 0.5);
  const take = pivot([landed, ready], "right", gait.speed, (progress) => 1 - (1 - progress) ** 2);
  return { ...take, cues: [[0, FOOTSTEP]] };
}

/** Steps on the spot, each foot going where `place` puts it for a time before or after midway. */
function shuffle(
  base: HumanPosture,
  seconds: Seconds,
  place: (side: Side, early: Seconds) => Change,
): HumanTake {
  const duty = 0.5;
  function foot(side: Side, phase: number): Change {
    const { ahead, swung } = footfall(phase, duty);
    const placed = { ...base, ...place(side, ahead * duty * seconds) };
    const [x, y] = placed[`${side}Foot`];
    const [, splay, toesOut] = placed[`${side}FootTurn`];
    return {
      [`${side}Foot`]: [x, y, 0.05 * arc(swung)],
      [`${side}FootTurn`]: [14 * arc(swung), splay, toesOut],
    };
  }
  return {
    seconds,
    cues: [0.25, 0.75].map((at) => [at, FOOTSTEP]),
    posture: (progress) => ({
      ...base,
      hips: [base.hips[0], base.hips[1], base.hips[2] + 0.008 * Math.cos(2 * TAU * progress)],
      ...foot("left", progress + 0.25),
      ...foot("right", progress + 0.75),
    }),
  };
}

/** 1 for the right side, whose outward is the body's right. */
function sign(side: Side): number {
  return side === "right" ? 1 : -1;
}

export function sidestepping(ready: HumanPosture): HumanTake {
  const { leftHand, rightHand, leftElbow, rightElbow } = ready;
  const square: HumanPosture = {
    ...AT_EASE,
    ...{ leftHand, rightHand, leftElbow, rightElbow },
    hips: [0, -0.02, 0.915],
    chestTurn: [7, 0, 0],
    headTurn: [-5, 0, 0],
  };
  return shuffle(square, 16 / 30, (side, early) => ({
    [`${side}Foot`]: [0.235 + sign(side) * SIDESTEP_SPEED * early, 0, 0],
  }));
}

export function turning(ready: HumanPosture): HumanTake {
  const [x, y, z] = ready.hips;
  return shuffle({ ...ready, hips: [x, y, z - 0.015] }, 24 / 30, (side, early) => {
    const outwards = sign(side) * TURN_SPEED * early;
    const [out, ahead] = ready[`${side}Foot`];
    const [cosine, sine] = [Math.cos(outwards), Math.sin(outwards)];
    return {
      [`${side}Foot`]: [out * cosine + ahead * sine, ahead * cosine - out * sine, 0],
      [`${side}FootTurn`]: [0, 0, ready[`${side}FootTurn`][2] + outwards / DEGREE],
    };
  });
}

const ALOFT: HumanPosture = {
  ...AT_EASE,
  hipsTurn: [4, 0, 0],
  chestTurn: [5, 0, 0],
  leftFoot: [FOOT_APART, 0.16, 0.2],
  rightFoot: [FOOT_APART, -0.26, 0.12],
  leftFootTurn: [22, 0, 7],
  rightFootTurn: [48, 0, 7],
  leftHand: [0.34, 0.02, -0.33],
  rightHand: [0.28, 0.24, -0.22],
};

export const TAKING_OFF: HumanTake = keyed(
  { ...AT_EASE, ...both({ FootTurn: [35, 0, 7], Hand: [0.1, 0.3, -0.25] }), hips: [0, 0, 1.02] },
  [[0.3, ALOFT]],
);

export const FALLING: HumanTake = keyed(ALOFT, [
  [
    0.6,
    {
      leftFoot: [FOOT_APART, 0.08, 0.13],
      rightFoot: [FOOT_APART, -0.16, 0.15],
      leftHand: [0.4, 0.1, -0.22],
      rightHand: [0.38, 0.14, -0.2],
    },
  ],
  [1.2, ALOFT],
]);

export function landing(ready: HumanPosture): HumanTake {
  const [x, y, z] = ready.hips;
  const touching = { ...ready, ...both({ Hand: [0.25, 0.16, -0.36] }) };
  const take = keyed(touching, [
    [0.1, { hips: [x, y - 0.05, z - 0.15], chestTurn: [18, 0, 0] }],
    [0.3, ready],
  ]);
  return { ...take, cues: [[0, FOOTSTEP]] };
}
