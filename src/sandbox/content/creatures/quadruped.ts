import { combine, type Frame, frame, toParent } from "../../../geometry/frame.ts";
import { compose, rotate } from "../../../geometry/quaternion.ts";
import { lerp, scale, vec3 } from "../../../geometry/vector.ts";
import { type Limb, reach, rotationOf } from "../rigging/joints.ts";
import type { Skeleton } from "../rigging/sampling.ts";
import type { Posture } from "../rigging/take.ts";
import { pointAt, type Xyz } from "../shapes/hull.ts";

export const PAWS = ["leftFore", "rightFore", "leftHind", "rightHind"] as const;

/**
 * Places are from where a part rests, in the beast's own heights, so that one posture serves for
 * beasts of any size. Turns are as `rotationOf` takes them.
 *
 * - spine: the chest's turn from the haunches.
 * - slack: how far the jaw hangs, in degrees; and from 0 to 1, how far the legs have left the ground
 *   to go with the body.
 */
export type BeastHandle =
  "body" | "bodyTurn" | "spine" | "head" | "tail" | "slack" | (typeof PAWS)[number];
export type BeastPosture = Posture<BeastHandle>;

export interface Leg extends Omit<Limb, "points"> {
  /** From the middle of the back. */
  readonly socket: Xyz;
  /** The height of the joint above the paw. */
  readonly ankle: number;
}

/** In metres. The body's origin is the middle of its back, where it bends. */
export interface Build {
  readonly height: number;
  readonly fore: Leg;
  readonly hind: Leg;
  readonly neck: Xyz;
  /** From the neck. */
  readonly jaw: Xyz;
  readonly tail: Xyz;
  /** Of the first of the tail's two lengths. */
  readonly tailLength: number;
}

/** Degrees that a paw curls back for each height that it is lifted. */
const CURL = 260;

/** Haunches, chest, head, jaw, the tail's two lengths, and three parts for each of `PAWS`. */
export function quadruped(build: Build): Skeleton<BeastHandle> {
  const { height } = build;
  const jointAt = (parent: Frame, at: Xyz, turn: Xyz): Frame =>
    combine(parent, frame(pointAt(at), rotationOf(turn)));

  function leg(posture: BeastPosture, at: number, trunk: Frame): Frame[] {
    const { socket, ankle, upper, lower } = at < 2 ? build.fore : build.hind;
    const points = at < 2 ? -1 : 1;
    const x = at % 2 ? socket[0] : -socket[0];
    const step = scale(pointAt(posture[PAWS[at]]), height);
    const [, limp] = posture.slack;
    const planted = vec3(x + step.x, socket[1] + step.y, ankle + step.z);
    const carried = toParent(trunk, vec3(planted.x, planted.y, planted.z - height));
    const root = toParent(trunk, vec3(x, socket[1], socket[2]));
    const bend = rotate(trunk.orientation, vec3(0, points, 0.2));
    const [thigh, shin, end] = reach(
      { upper, lower, points },
      root,
      lerp(planted, carried, limp),
      bend,
    );
    const [pitch, roll, turn] = posture.bodyTurn;
    const curl = rotationOf([Math.min(70, (CURL * step.z) / height), 0, 0]);
    return [
      thigh,
      shin,
      frame(end, compose(rotationOf([pitch * limp, roll * limp, turn * limp]), curl)),
    ];
  }

  return (posture) => {
    const [x, y, z] = posture.body;
    const haunches = frame(scale(vec3(x, y, 1 + z), height), rotationOf(posture.bodyTurn));
    const chest = jointAt(haunches, [0, 0, 0], posture.spine);
    const head = jointAt(chest, build.neck, posture.head);
    const tail = jointAt(haunches, build.tail, posture.tail);
    const [lift, , wag] = posture.tail;
    return [
      haunches,
      chest,
      head,
      jointAt(head, build.jaw, [posture.slack[0], 0, 0]),
      tail,
      jointAt(tail, [0, -build.tailLength, 0], [lift / 3, 0, wag]),
      ...PAWS.flatMap((_, at) => leg(posture, at, at < 2 ? chest : haunches)),
    ];
  };
}
