import type { AnimationHook } from "../../../dat/records/models/animation-hook.ts";
import type { Frame } from "../../../geometry/frame.ts";
import type { RecordSet } from "../record-set.ts";

/** The rate at which retail plays a Setup's default animation. */
export const FRAME_RATE = 30;

interface Keyframe {
  readonly parts: readonly Frame[];
  readonly hooks?: AnimationHook[];
}

/** An animation of a thing that stays where it is. */
export function addAnimation(records: RecordSet, keyframes: readonly Keyframe[]): number {
  const packed = keyframes
    .flatMap(({ parts }) => parts)
    .flatMap(({ origin: at, orientation: turn }) => [
      at.x,
      at.y,
      at.z,
      turn.w,
      turn.x,
      turn.y,
      turn.z,
    ]);
  return records.add("Animation", {
    flags: 0,
    partCount: keyframes[0].parts.length,
    frameCount: keyframes.length,
    poses: {
      partFrames: new Float32Array(packed),
      hooks: keyframes.map(({ hooks }) => hooks ?? []),
    },
  });
}
