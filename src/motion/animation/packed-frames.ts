// Poses are packed as an animation's frames are. As objects, a human's would be 340 scattered ones.
import { FLOATS_PER_FRAME } from "../../dat/records/models/animation.ts";
import { type Frame, frame } from "../../geometry/frame.ts";

interface Frames {
  readonly partCount: number;
  readonly partFrames: Float32Array;
}

/** How far to blend, from 0 to 1. As an argument it would be boxed for every object. */
export interface Blend {
  readonly share: number;
}

export function packFrames(
  frames: readonly Frame[],
  out: Float32Array = new Float32Array(frames.length * FLOATS_PER_FRAME),
): Float32Array {
  for (const [index, { origin, orientation }] of frames.entries()) {
    const { w, x, y, z } = orientation;
    out.set([origin.x, origin.y, origin.z, w, x, y, z], index * FLOATS_PER_FRAME);
  }
  return out;
}

export function unpackFrame(packed: Float32Array, index: number, out = frame()): Frame {
  const at = index * FLOATS_PER_FRAME;
  const { origin, orientation } = out;
  origin.x = packed[at];
  origin.y = packed[at + 1];
  origin.z = packed[at + 2];
  orientation.w = packed[at + 3];
  orientation.x = packed[at + 4];
  orientation.y = packed[at + 5];
  orientation.z = packed[at + 6];
  return out;
}

/** Poses `parts` between a frame of one animation and a frame of another. One that lacks a part leaves it to the other. */
export function blendFrames(
  first: Frames,
  firstFrame: number,
  second: Frames,
  secondFrame: number,
  blend: Blend,
  parts: Float32Array,
): void {
  const from = first.partFrames;
  const to = second.partFrames;
  const firstSize = first.partCount * FLOATS_PER_FRAME;
  const secondSize = second.partCount * FLOATS_PER_FRAME;
  const a = firstFrame * firstSize;
  const b = secondFrame * secondSize;
  if (firstSize > secondSize) blendRun(from, a, from, a, firstSize, blend, parts);
  if (secondSize > firstSize) blendRun(to, b, to, b, secondSize, blend, parts);
  blendRun(from, a, to, b, Math.min(firstSize, secondSize), blend, parts);
}

export function blendTowards(goal: Float32Array, blend: Blend, parts: Float32Array): void {
  blendRun(parts, 0, goal, 0, parts.length, blend, parts);
}

/** Blends so many floats of each, from their starts. Much of a crowd's time goes here, so it is written out. */
function blendRun(
  from: Float32Array,
  fromStart: number,
  to: Float32Array,
  toStart: number,
  floats: number,
  { share }: Blend,
  out: Float32Array,
): void {
  const end = Math.min(floats, out.length);
  for (let at = 0; at < end; at += FLOATS_PER_FRAME) {
    const a = fromStart + at;
    const b = toStart + at;
    out[at] = from[a] + (to[b] - from[a]) * share;
    out[at + 1] = from[a + 1] + (to[b + 1] - from[a + 1]) * share;
    out[at + 2] = from[a + 2] + (to[b + 2] - from[a + 2]) * share;
    let w = from[a + 3];
    let x = from[a + 4];
    let y = from[a + 5];
    let z = from[a + 6];
    const isShorterWay = w * to[b + 3] + x * to[b + 4] + y * to[b + 5] + z * to[b + 6] >= 0;
    const toward = isShorterWay ? share : -share;
    w += to[b + 3] * toward - w * share;
    x += to[b + 4] * toward - x * share;
    y += to[b + 5] * toward - y * share;
    z += to[b + 6] * toward - z * share;
    const shrink = 1 / Math.sqrt(w * w + x * x + y * y + z * z);
    const isSound = shrink > 0 && shrink < Infinity;
    out[at + 3] = isSound ? w * shrink : 1;
    out[at + 4] = isSound ? x * shrink : 0;
    out[at + 5] = isSound ? y * shrink : 0;
    out[at + 6] = isSound ? z * shrink : 0;
  }
}
