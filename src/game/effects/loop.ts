import { type Animation, FLOATS_PER_FRAME } from "../../dat/records/models/animation.ts";
import { HookDirection } from "../../dat/records/models/animation-hook.ts";
import { length } from "../../geometry/vector.ts";
import { type Clip, type MotionSet, type Reel, reelOf } from "../../motion/animation/motion-set.ts";
import { unpackFrame } from "../../motion/animation/packed-frames.ts";
import { rateOf } from "../../motion/animation/playlist.ts";

/** What a static repeats: its frames in the order of play, with the hooks that run in that order. */
export interface Loop extends Reel {
  readonly framesPerSecond: number;
  /** The furthest that it takes any part from the origin. */
  readonly spread: number;
}

const DEFAULT_FRAME_RATE = 30;

export function loopOfAnimation(animation: Animation | undefined): Loop | undefined {
  if (!animation?.frameCount) return undefined;
  const last = animation.frameCount - 1;
  return loopOf({ reel: reelOf(animation), first: 0, last, framesPerSecond: DEFAULT_FRAME_RATE });
}

/** Of its default state. Only a cycle's last clip repeats, and a static is long past the others. */
export function loopOfTable(motions: MotionSet): Loop | undefined {
  const stance = motions.defaultStance;
  const clip = motions.cycle(stance, motions.restingState(stance))?.clips.at(-1);
  return clip && loopOf(clip);
}

function loopOf(clip: Clip): Loop {
  const { reel, first, last } = clip;
  const { partCount } = reel;
  const rate = rateOf(clip, 1);
  const frames = Array.from({ length: last - first + 1 }, (_, played) =>
    rate < 0 ? last - played : first + played,
  );
  const size = partCount * FLOATS_PER_FRAME;
  const partFrames = new Float32Array(frames.length * size);
  for (const [played, frame] of frames.entries()) {
    partFrames.set(reel.partFrames.subarray(frame * size, (frame + 1) * size), played * size);
  }
  const otherWay = rate < 0 ? HookDirection.Forward : HookDirection.Backward;
  const hooks = frames.map((at) => reel.hooks[at].filter((hook) => hook.direction !== otherWay));
  let spread = 0;
  for (let index = 0; index < frames.length * partCount; index++) {
    spread = Math.max(spread, length(unpackFrame(partFrames, index).origin));
  }
  const framesPerSecond = Math.abs(rate);
  return { partCount, partFrames, strides: undefined, hooks, framesPerSecond, spread };
}
