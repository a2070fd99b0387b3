import type { Infer } from "../../../codec/codec.ts";
import { map } from "../../../codec/collections.ts";
import { elements, flagged, lengthOf, padding } from "../../../codec/fields.ts";
import { f32, i32, u8, u32 } from "../../../codec/numbers.ts";
import { vectorLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";

export const MotionRule = {
  ClearsModifiers: 0x1,
  /** Allowed only from the stance's default motion. */
  OnlyFromDefault: 0x2,
} as const;

const MotionFlag = { HasVelocity: 0x1, HasOmega: 0x2 } as const;

/** A stretch of an animation. */
export const Clip = struct({
  animation: u32,
  lowFrame: i32,
  /** -1 is the last frame. */
  highFrame: i32,
  /** Frames a second. Negative plays backwards. */
  frameRate: f32,
});
export type Clip = Infer<typeof Clip>;

/** What one motion plays, which may be nothing, and how it moves the object meanwhile. */
export const MotionData = struct({
  clipCount: lengthOf("clips", u8),
  rules: u8,
  flags: u8,
  padding,
  clips: elements(Clip),
  velocity: flagged("flags", MotionFlag.HasVelocity, vectorLayout),
  omega: flagged("flags", MotionFlag.HasOmega, vectorLayout),
});
export type MotionData = Infer<typeof MotionData>;

const Motions = map(u32, u32, MotionData);

/** The key of cycles, modifiers and links. Unsigned, as the maps' keys are. */
export function motionKey(stance: number, motion: number): number {
  return ((stance << 16) | (motion & 0xffffff)) >>> 0;
}

export const MotionTable = struct({
  defaultStance: u32,
  /** By whole stance: the motion that it rests in. */
  stanceDefaults: map(u32, u32, u32),
  cycles: Motions,
  modifiers: Motions,
  /** By the key of the motion being left, then by the whole command of the one being entered. */
  links: map(u32, u32, Motions),
});
export type MotionTable = Infer<typeof MotionTable>;
