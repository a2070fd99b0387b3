import type { Infer } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { f32, i32, u32 } from "../../../codec/numbers.ts";
import { frameLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";

/** The rules for scattering one model over the ground. */
export const SceneObject = struct({
  model: u32,
  frame: frameLayout,
  /** The chance of one at each terrain vertex. */
  frequency: f32,
  displaceX: f32,
  displaceY: f32,
  minScale: f32,
  maxScale: f32,
  /** Degrees. */
  maxRotation: f32,
  /** Bounds on the z of the ground's normal. */
  minSlope: f32,
  maxSlope: f32,
  /** Not zero: it faces downhill. */
  align: i32,
  /** Retail never reads this. */
  orient: i32,
  /** Not zero: the server makes it, and a client must not. */
  serverObject: u32,
});
export type SceneObject = Infer<typeof SceneObject>;

export const Scene = struct({ objects: list(u32, SceneObject) });
export type Scene = Infer<typeof Scene>;
