import type { Infer } from "../../../codec/codec.ts";
import { list, map } from "../../../codec/collections.ts";
import { f32, f64, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { AnimationHook } from "../models/animation-hook.ts";

/** A visual effect: hooks, each at its time in seconds. */
export const PhysicsScript = struct({
  steps: list(u32, struct({ time: f64, hook: AnimationHook })),
});
export type PhysicsScript = Infer<typeof PhysicsScript>;

export const PhysicsScriptTable = struct({
  /** By type of effect. Retail plays the first whose intensity is at least the one asked for. */
  effects: map(u32, u32, list(u32, struct({ intensity: f32, script: u32 }))),
});
export type PhysicsScriptTable = Infer<typeof PhysicsScriptTable>;
