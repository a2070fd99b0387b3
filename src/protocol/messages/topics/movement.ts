import { type Codec, convert } from "../../../codec/codec.ts";
import { padding } from "../../../codec/fields.ts";
import { bool8, bool32, f32, u8, u32 } from "../../../codec/numbers.ts";
import { frameLayout, positionLayout, vectorLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import type { Cases } from "../../../codec/variant.ts";
import { Movement, RawMotion } from "../structures/motion.ts";
import { PositionReport } from "../structures/position-report.ts";
import { sequences } from "../wire/fields.ts";

const positionUpdate = {
  objectId: u32,
  report: PositionReport,
  sequences: sequences("instance", "position", "teleport", "forcePosition"),
};

/** `autonomous` marks an echo of what the object's own client reported. */
const movementOrder = { autonomous: bool8, padding, movement: Movement };

/** The player's latest sequences, which show the server what the client had heard when it moved. */
const acknowledged = sequences("instance", "serverControl", "teleport", "forcePosition");

export const movementMessages = {
  UpdatePositionAndMotion: [
    0xf619,
    {
      ...positionUpdate,
      motion: struct({ sequences: sequences("movement", "serverControl"), ...movementOrder }),
    },
  ],
  UpdatePosition: [0xf748, positionUpdate],
  UpdateMotion: [
    0xf74c,
    {
      objectId: u32,
      sequences: sequences("instance", "movement", "serverControl"),
      ...movementOrder,
    },
  ],
  UpdateVector: [
    0xf74e,
    {
      objectId: u32,
      velocity: vectorLayout,
      spin: vectorLayout,
      sequences: sequences("instance", "vector"),
    },
  ],
  /** Moves nothing: an UpdatePosition brings the destination. */
  PlayerTeleport: [0xf751, { sequences: sequences("teleport"), padding }],
  /** ACE can write this, but never sends it, and the retail client would drop it. */
  EchoPosition: [
    0xf753,
    { objectId: u32, frame: frameLayout, sequences: acknowledged, onGround: bool32 },
  ],
} satisfies Cases;

export const travelEvents = {
  PortalStormBrewing: [0x02c9, { extent: f32 }],
  PortalStormImminent: [0x02ca, { extent: f32 }],
  PortalStorm: [0x02cb, {}],
  PortalStormSubsided: [0x02cc, {}],
} satisfies Cases;

const ON_GROUND = 0x1;
const STANDING_JUMP = 0x2;

const footing: Codec<{ onGround: boolean; standingJump: boolean }> = convert(
  u8,
  (bits) => ({ onGround: (bits & ON_GROUND) !== 0, standingJump: (bits & STANDING_JUMP) !== 0 }),
  ({ onGround, standingJump }) => (onGround ? ON_GROUND : 0) | (standingJump ? STANDING_JUMP : 0),
);

const whereabouts = { position: positionLayout, sequences: acknowledged };

export const movementActions = {
  RecallToPlayerKillerLiteArena: [0x0026, {}],
  RecallToPlayerKillerArena: [0x0027, {}],
  RecallToLifestone: [0x0063, {}],
  /** Ends a login or a teleport. ACE ignores positions until it comes. */
  LoginComplete: [0x00a1, {}],
  RecallToHouse: [0x0262, {}],
  RecallToMansion: [0x0278, {}],
  RecallToMarketplace: [0x028d, {}],
  RecallToHometown: [0x02ab, {}],
  /** `velocity` is in the jumper's own frame. ACE reads no further than that. */
  Jump: [0xf61b, { power: f32, velocity: vectorLayout, ...whereabouts }],
  MoveToState: [0xf61c, { motion: RawMotion, ...whereabouts, footing, padding }],
  AutonomousPosition: [0xf753, { ...whereabouts, onGround: bool8, padding }],
  // The rest are for a player whom the server moves.
  StartMotion: [0xf61e, { command: u32, speed: f32, holdKey: u32 }],
  TurnTo: [0xf649, { heading: f32, run: bool32 }],
  StopMotion: [0xf661, { command: u32, holdKey: u32 }],
  SetAutonomy: [0xf752, { level: u32 }],
  RequestJump: [0xf7c9, { power: f32 }],
} satisfies Cases;
