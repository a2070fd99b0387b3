import { type Animation, AnimationFlag } from "../../../dat/records/models/animation.ts";
import type { AnimationHook } from "../../../dat/records/models/animation-hook.ts";
import { type Frame, frame } from "../../../geometry/frame.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { FRAMES_PER_SECOND, packFrames } from "../compile/animation.ts";
import type { RecordSet } from "../record-set.ts";
import type { Posture, Take } from "./take.ts";

/** Gives the frame of each of a creature's parts. */
export type Skeleton<Handle extends string> = (posture: Posture<Handle>) => Frame[];

/** The take's very end is left out: it is the first frame of whatever follows. */
export function sampled<Handle extends string>(
  records: RecordSet,
  { seconds, posture, travel, cues = [], unjointed = (parts) => parts }: Take<Handle>,
  skeleton: Skeleton<Handle>,
): Animation {
  const frameCount = Math.round(seconds * FRAMES_PER_SECOND);
  const moments = Array.from({ length: frameCount }, (_, index) => index / frameCount);
  const poses = moments.map((progress) => unjointed(skeleton(posture(progress)), progress));
  const hooks = moments.map((): AnimationHook[] => []);
  for (const [at, effect] of cues) hooks[Math.floor(at * frameCount)].push(effect(records));
  const strides = travel && moments.map((at) => travel(at + 1 / frameCount) - travel(at));
  return {
    flags: cues.length > 0 ? AnimationFlag.HasHooks : 0,
    partCount: poses[0].length,
    frameCount,
    rootFrames: strides && packFrames(strides.map((metres) => frame(vec3(0, metres, 0)))),
    poses: { partFrames: packFrames(poses.flat()), hooks },
  };
}
