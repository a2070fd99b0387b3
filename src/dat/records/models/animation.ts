import { f32Array } from "../../../codec/bulk.ts";
import type { Codec, Infer } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { dependent, flagged } from "../../../codec/fields.ts";
import { u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { AnimationHook } from "./animation-hook.ts";

export const AnimationFlag = {
  HasRootFrames: 0x1,
  /** Only a hint: every frame has a list of hooks. */
  HasHooks: 0x2,
} as const;

/** A packed frame is x, y, z of its origin, then w, x, y, z of its orientation. */
export const FLOATS_PER_FRAME = 7;
const FRAME_SIZE = FLOATS_PER_FRAME * Float32Array.BYTES_PER_ELEMENT;
const HOOK_COUNT_SIZE = 4;

export interface Poses {
  /** Packed and relative to the object. Part p of frame f is frame number f * partCount + p. */
  partFrames: Float32Array;
  /** Each frame's hooks. */
  hooks: AnimationHook[][];
}

type Counts = { partCount: number; frameCount: number };

const Hooks = list(u32, AnimationHook);

/** The file has each frame's parts and then its hooks; the value gathers all the parts in one array. */
function poses({ partCount, frameCount }: Counts): Codec<Poses> {
  const poseSize = partCount * FRAME_SIZE;
  const floats = frameCount * partCount * FLOATS_PER_FRAME;
  return {
    read(reader) {
      reader.expect(frameCount, poseSize + HOOK_COUNT_SIZE);
      const partFrames = new Float32Array(floats);
      const stored = new Uint8Array(partFrames.buffer);
      const hooks: AnimationHook[][] = [];
      for (let frame = 0; frame < frameCount; frame++) {
        stored.set(reader.take(poseSize), frame * poseSize);
        hooks.push(Hooks.read(reader));
      }
      return { partFrames, hooks };
    },
    write(writer, { partFrames, hooks }) {
      if (partFrames.length !== floats || hooks.length !== frameCount) {
        writer.fail(`does not hold ${frameCount} frames of ${partCount} parts`);
      }
      for (let frame = 0; frame < frameCount; frame++) {
        writer.put(
          new Uint8Array(partFrames.buffer, partFrames.byteOffset + frame * poseSize, poseSize),
        );
        Hooks.write(writer, hooks[frame]);
      }
    },
  };
}

/** Key frames with no timing: a motion table gives the rate. */
export const Animation = struct({
  flags: u32,
  partCount: u32,
  frameCount: u32,
  /** Packed: how the object itself moves at each frame. */
  rootFrames: flagged(
    "flags",
    AnimationFlag.HasRootFrames,
    dependent(({ frameCount }: Counts) => f32Array(frameCount * FLOATS_PER_FRAME)),
  ),
  poses: dependent(poses),
});
export type Animation = Infer<typeof Animation>;
