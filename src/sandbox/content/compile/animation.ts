import { FLOATS_PER_FRAME } from "../../../dat/records/models/animation.ts";
import type { AnimationHook } from "../../../dat/records/models/animation-hook.ts";
import type { Frame } from "../../../geometry/frame.ts";
import type { RecordSet } from "../record-set.ts";

/** Retail plays a Setup's default animation at this rate, so all of ours have it. */
export const FRAMES_PER_SECOND = 30;

interface Keyframe {
  readonly parts: readonly Frame[];
  readonly hooks?: AnimationHook[];
}

export function packFrames(frames: readonly Frame[]): Float32Array {
  const floats = new Float32Array(frames.length * FLOATS_PER_FRAME);
  frames.forEach(({ origin: at, orientation: turn }, i) => {
    floats.set([at.x, at.y, at.z, turn.w, turn.x, turn.y, turn.z], i * FLOATS_PER_FRAME);
  });
  return floats;
}

/** An animation of a thing that stays where it is. */
export function addAnimation(records: RecordSet, keyframes: readonly Keyframe[]): number {
  return records.add("Animation", {
    flags: 0,
    partCount: keyframes[0].parts.length,
    frameCount: keyframes.length,
    poses: {
      partFrames: packFrames(keyframes.flatMap(({ parts }) => parts)),
      hooks: keyframes.map(({ hooks }) => hooks ?? []),
    },
  });
}
