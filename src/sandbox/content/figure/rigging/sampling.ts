import { type Animation, AnimationFlag } from "../../../../dat/records/models/animation.ts";
import {
  type AnimationHook,
  HookDirection,
} from "../../../../dat/records/models/animation-hook.ts";
import { type Frame, frame } from "../../../../geometry/frame.ts";
import { vec3 } from "../../../../geometry/vector.ts";
import type { Cue, Posture, Take } from "./take.ts";

/** Gives the frame of each of a creature's parts. */
export type Skeleton<Handle extends string> = (posture: Posture<Handle>) => Frame[];

export const FRAMES_PER_SECOND = 30;

const FOOTSTEP_SOUND = 0x37;
/** The whole body, to a hook that names a part. */
const NO_PART = 0xffffffff;

const HOOKS: Readonly<Record<Cue["kind"], AnimationHook>> = {
  footstep: { type: "SoundTable", direction: HookDirection.Both, sound: FOOTSTEP_SOUND },
  strike: {
    type: "Attack",
    direction: HookDirection.Forward,
    part: NO_PART,
    left: { x: -Math.SQRT1_2, y: Math.SQRT1_2 },
    right: { x: Math.SQRT1_2, y: Math.SQRT1_2 },
    radius: 1.2,
    height: 1,
  },
};

function packed(frames: readonly Frame[]): Float32Array {
  return new Float32Array(
    frames.flatMap(({ origin: at, orientation: { w, x, y, z } }) => [at.x, at.y, at.z, w, x, y, z]),
  );
}

/** The take's very end is left out: it is the first frame of whatever follows. */
export function sampled<Handle extends string>(
  { seconds, posture, travel, cues = [] }: Take<Handle>,
  skeleton: Skeleton<Handle>,
): Animation {
  const frameCount = Math.round(seconds * FRAMES_PER_SECOND);
  const moments = Array.from({ length: frameCount }, (_, index) => index / frameCount);
  const poses = moments.map((progress) => skeleton(posture(progress)));
  const hooks = moments.map((): AnimationHook[] => []);
  for (const { at, kind } of cues) hooks[Math.floor(at * frameCount)].push(HOOKS[kind]);
  const strides = travel && moments.map((at) => travel(at + 1 / frameCount) - travel(at));
  return {
    flags: cues.length > 0 ? AnimationFlag.HasHooks : 0,
    partCount: poses[0].length,
    frameCount,
    rootFrames: strides && packed(strides.map((metres) => frame(vec3(0, metres, 0)))),
    poses: { partFrames: packed(poses.flat()), hooks },
  };
}
