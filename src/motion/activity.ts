import { clamp } from "../geometry/scalar.ts";
import { length, scale, type Vec3, vec3 } from "../geometry/vector.ts";
import { type Command, STATE } from "./commands.ts";

/** What an object is doing. Speeds multiply the motion table's; negative is back or left. */
export interface Activity {
  readonly stance: Command;
  readonly state: Command;
  readonly speed: number;
  readonly sidestep: number;
  readonly turn: number;
}

/** Where a creature is trying to go: 1 is a key held down, for forward or right. */
export interface Steering {
  readonly forward: number;
  readonly strafe: number;
  readonly turn: number;
  readonly walk: boolean;
}

/** Metres a second at speed 1. Retail takes these as given when a creature leaves the ground. */
export const WALK_SPEED = 3.12;
export const RUN_SPEED = 4;
export const SIDESTEP_SPEED = 1.25;

const SLOWEST_GAIT = 0.5;
const BACKWARDS_PACE = 0.65;
/** A sidestep covers half of what a walk does. */
const SIDESTEP_PACE = WALK_SPEED / 2 / SIDESTEP_SPEED;
const FASTEST_SIDESTEP = 3;
const RUNNING_TURN_PACE = 1.5;

/** Every order begins and ends with one of these, and there are few stances. */
const standings = new Map<Command, Activity>();

export function standing(stance: Command): Activity {
  const known = standings.get(stance);
  if (known) return known;
  const activity = { stance, state: STATE.ready, speed: 1, sidestep: 0, turn: 0 };
  standings.set(stance, activity);
  return activity;
}

export function coversGround({ state, sidestep }: Activity): boolean {
  return state === STATE.walk || state === STATE.run || sidestep !== 0;
}

export function isLocomotion(activity: Activity): boolean {
  return coversGround(activity) || activity.turn !== 0;
}

/** The gait that looks right at a velocity in a creature's own axes. None for a shuffle. */
export function gaitFor(stance: Command, { x, y }: Vec3): Activity | undefined {
  if (x * x + y * y < SLOWEST_GAIT ** 2) return undefined;
  const still = standing(stance);
  if (Math.abs(x) > Math.abs(y)) {
    return { ...still, sidestep: clamp(x / SIDESTEP_SPEED, -FASTEST_SIDESTEP, FASTEST_SIDESTEP) };
  }
  return y > WALK_SPEED
    ? { ...still, state: STATE.run, speed: y / RUN_SPEED }
    : { ...still, state: STATE.walk, speed: y / WALK_SPEED };
}

export function steered(stance: Command, steering: Steering, runRate: number): Activity {
  const { forward, strafe, turn, walk } = steering;
  const rate = walk ? 1 : runRate;
  const gait = walk || forward < 0 ? STATE.walk : STATE.run;
  const pace = forward < 0 ? forward * BACKWARDS_PACE : forward;
  return {
    stance,
    state: forward === 0 ? STATE.ready : gait,
    speed: forward === 0 ? 1 : pace * rate,
    sidestep: clamp(strafe * SIDESTEP_PACE * rate, -FASTEST_SIDESTEP, FASTEST_SIDESTEP),
    turn: walk ? turn : turn * RUNNING_TURN_PACE,
  };
}

/** The velocity, in its own axes, that a creature takes into the air. No faster than its run. */
export function momentum({ state, speed, sidestep }: Activity, runRate: number): Vec3 {
  const velocity = vec3(sidestep * SIDESTEP_SPEED);
  if (state === STATE.walk) velocity.y = speed * WALK_SPEED;
  if (state === STATE.run) velocity.y = speed * RUN_SPEED;
  const fastest = RUN_SPEED * runRate;
  return length(velocity) > fastest ? scale(velocity, fastest / length(velocity)) : velocity;
}
