import type { Infer } from "../../../codec/codec.ts";
import { padding } from "../../../codec/fields.ts";
import { bool32, f32, u32 } from "../../../codec/numbers.ts";
import { positionLayout, vectorLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import { listOf } from "../wire/collections.ts";
import { measured, sequences } from "../wire/fields.ts";
import { masked, optional } from "../wire/masked.ts";
import { Movement } from "./motion.ts";

export const ObjectSequences = sequences(
  "position",
  "movement",
  "state",
  "vector",
  "teleport",
  "serverControl",
  "forcePosition",
  "appearance",
  "instance",
);
export type ObjectSequences = Infer<typeof ObjectSequences>;

/** An object, and the place on the holder's model where one holds the other. */
const attachment = struct({ objectId: u32, location: u32 });

/** An object's body. One that is carried has no position. */
export const PhysicsDescription = masked({
  /** PhysicsState bits. */
  state: u32,
  motion: optional(0x1_0000, struct({ movement: measured(Movement), autonomous: bool32 })),
  /** The resting pose of an object that has no motion. */
  placement: optional(0x2_0000, u32),
  position: optional(0x8000, positionLayout),
  motionTable: optional(0x2, u32),
  soundTable: optional(0x800, u32),
  scriptTable: optional(0x1000, u32),
  setup: optional(0x1, u32),
  parent: optional(0x20, attachment),
  children: optional(0x40, listOf(attachment)),
  scale: optional(0x80, f32),
  friction: optional(0x100, f32),
  elasticity: optional(0x200, f32),
  translucency: optional(0x4_0000, f32),
  velocity: optional(0x4, vectorLayout),
  acceleration: optional(0x8, vectorLayout),
  spin: optional(0x10, vectorLayout),
  defaultScript: optional(0x2000, u32),
  defaultScriptIntensity: optional(0x4000, f32),
  sequences: ObjectSequences,
  padding,
});
export type PhysicsDescription = Infer<typeof PhysicsDescription>;
