// The server names motion commands by their 16-bit index. The client gives whole 32-bit ids, except
// in its queued actions.
import { type Codec, convert, type Infer } from "../../../codec/codec.ts";
import { array } from "../../../codec/collections.ts";
import { dependent, flagged, padding } from "../../../codec/fields.ts";
import { f32, u8, u16, u32 } from "../../../codec/numbers.ts";
import { cellLayout } from "../../../codec/spatial.ts";
import { type Dependent, struct } from "../../../codec/struct.ts";
import { variant } from "../../../codec/variant.ts";
import { type Masked, masked, optional } from "../wire/masked.ts";

/** A motion that plays once, such as a wave or a swing. */
export interface QueuedAction {
  command: number;
  /** Counts in 15 bits. */
  sequence: number;
  /** The object's own client began it. */
  autonomous: boolean;
  speed: number;
}

const AUTONOMOUS = 0x8000;

const queuedAction: Codec<QueuedAction> = convert(
  struct({ command: u16, stamp: u16, speed: f32 }),
  ({ command, stamp, speed }) => ({
    command,
    sequence: stamp & ~AUTONOMOUS,
    autonomous: stamp >= AUTONOMOUS,
    speed,
  }),
  ({ command, sequence, autonomous, speed }) => ({
    command,
    stamp: (sequence & ~AUTONOMOUS) | (autonomous ? AUTONOMOUS : 0),
    speed,
  }),
);

const MOST_ACTIONS = 0x1f;

/** The number of actions is five bits of the mask, from bit `shift` up. */
function queuedActions(shift: number): Dependent<QueuedAction[], Masked, false> {
  return dependent(({ mask }: Masked) => array(queuedAction, (mask >> shift) & MOST_ACTIONS));
}

/** The controls that a player holds. An absent field has its default. */
export const RawMotion = masked(
  {
    holdKey: optional(0x1, u32),
    stance: optional(0x2, u32),
    forward: optional(0x4, u32),
    forwardHoldKey: optional(0x8, u32),
    forwardSpeed: optional(0x10, f32),
    sidestep: optional(0x20, u32),
    sidestepHoldKey: optional(0x40, u32),
    sidestepSpeed: optional(0x80, f32),
    turn: optional(0x100, u32),
    turnHoldKey: optional(0x200, u32),
    turnSpeed: optional(0x400, f32),
    actions: queuedActions(11),
  },
  { bits: MOST_ACTIONS << 11, of: ({ actions }) => actions.length << 11 },
);
export type RawMotion = Infer<typeof RawMotion>;

/** What an object is doing, with walking or running already decided. */
export const MotionState = masked(
  {
    stance: optional(0x1, u16),
    forward: optional(0x2, u16),
    sidestep: optional(0x8, u16),
    turn: optional(0x20, u16),
    forwardSpeed: optional(0x4, f32),
    sidestepSpeed: optional(0x10, f32),
    turnSpeed: optional(0x40, f32),
    actions: queuedActions(7),
    padding,
  },
  { bits: MOST_ACTIONS << 7, of: ({ actions }) => actions.length << 7 },
);
export type MotionState = Infer<typeof MotionState>;

/** `flags` holds MoveToFlag bits. Headings are in degrees. */
const moveTo = {
  destination: struct({ cell: cellLayout, x: f32, y: f32, z: f32 }),
  parameters: struct({
    flags: u32,
    distanceToObject: f32,
    minimumDistance: f32,
    failDistance: f32,
    speed: f32,
    walkRunThreshold: f32,
    heading: f32,
  }),
  runRate: f32,
};

const turnTo = { parameters: struct({ flags: u32, speed: f32, heading: f32 }) };

/** `flags` holds MovementFlag bits. */
const header = { flags: u8, stance: u16 };

/** An order for an object: hold a motion state, go somewhere, or turn. */
export const Movement = variant(u8, {
  State: [0, { ...header, state: MotionState, stickToId: flagged("flags", 0x1, u32) }],
  MoveToObject: [6, { ...header, targetId: u32, ...moveTo }],
  MoveToPosition: [7, { ...header, ...moveTo }],
  TurnToObject: [8, { ...header, targetId: u32, heading: f32, ...turnTo }],
  TurnToHeading: [9, { ...header, ...turnTo }],
});
export type Movement = Infer<typeof Movement>;
