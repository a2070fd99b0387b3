import { type Codec, convert, type Infer } from "../../../codec/codec.ts";
import { array } from "../../../codec/collections.ts";
import { flagged, lengthOf, sized, unflagged } from "../../../codec/fields.ts";
import { bool32, f64, i32, u8, u16, u32 } from "../../../codec/numbers.ts";
import { positionLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import type { Cases } from "../../../codec/variant.ts";
import { listOf, tableOf } from "../wire/collections.ts";
import { constant } from "../wire/fields.ts";
import { wireText } from "../wire/text.ts";

const HAS_TIME_SWORN = 0x4;

const monarch = struct({
  id: u32,
  pendingExperience: u32,
  experiencePassedUp: u32,
  /** 0x1 is online, and 0x10 passes experience up. */
  flags: u32,
  gender: u8,
  heritage: u8,
  rank: u16,
  level: flagged("flags", 0x8, u32),
  loyalty: u16,
  leadership: u16,
  timeSworn: flagged("flags", HAS_TIME_SWORN, struct({ online: i32, total: i32 })),
  timeOnline: unflagged("flags", HAS_TIME_SWORN, f64),
  name: wireText,
});

const member = struct({ patronId: u32, ...monarch.fields });

/** The monarch comes first, and alone has no patron on the wire. Here that patron is zero. */
function members(count: number): Codec<Infer<typeof member>[]> {
  if (count === 0) return array(member, 0);
  return convert(
    struct({ head: monarch, rest: array(member, count - 1) }),
    ({ head, rest }) => [{ patronId: 0, ...head }, ...rest],
    ([head, ...rest]) => ({ head, rest }),
  );
}

const broadcasts = struct({ lastTime: u32, today: u32 });

const allegiance = struct({
  totalMembers: u32,
  totalVassals: u32,
  memberCount: lengthOf("members", u16),
  version: constant(u16, 11),
  officers: tableOf(u32, 0x100),
  officerTitles: listOf(wireText),
  monarchBroadcasts: broadcasts,
  speakerBroadcasts: broadcasts,
  greeting: wireText,
  greetingSetBy: wireText,
  chatRoom: u32,
  hometown: positionLayout,
  name: wireText,
  namedTime: u32,
  locked: bool32,
  approvedVassalId: u32,
  members: sized(members),
});

export const allegianceEvents = {
  AllegianceUpdateAborted: [0x0003, { code: u32 }],
  Allegiance: [0x0020, { rank: u32, allegiance }],
  AllegianceUpdateDone: [0x01c8, { code: u32 }],
  AllegianceMemberOnline: [0x027a, { playerId: u32, online: bool32 }],
  AllegianceOfMember: [0x027c, { playerId: u32, allegiance }],
} satisfies Cases;

const name = wireText;

/** The greeting is what the game calls the message of the day. */
export const allegianceActions = {
  SwearAllegiance: [0x001d, { playerId: u32 }],
  BreakAllegiance: [0x001e, { playerId: u32 }],
  WatchAllegiance: [0x001f, { on: bool32 }],
  QueryAllegianceName: [0x0030, {}],
  ClearAllegianceName: [0x0031, {}],
  SetAllegianceName: [0x0033, { name }],
  SetOfficer: [0x003b, { name, level: u32 }],
  SetOfficerTitle: [0x003c, { level: u32, title: wireText }],
  ListOfficerTitles: [0x003d, {}],
  ClearOfficerTitles: [0x003e, {}],
  ManageAllegianceLock: [0x003f, { command: u32 }],
  ApproveVassal: [0x0040, { name }],
  GagInAllegianceChat: [0x0041, { name, on: bool32 }],
  ManageAllegianceHouse: [0x0042, { command: u32 }],
  SetAllegianceGreeting: [0x0254, { text: wireText }],
  QueryAllegianceGreeting: [0x0255, {}],
  ClearAllegianceGreeting: [0x0256, {}],
  BootFromAllegiance: [0x0277, { name, wholeAccount: bool32 }],
  QueryAllegianceOfMember: [0x027b, { name }],
  BootFromAllegianceChat: [0x02a0, { name, reason: wireText }],
  BanFromAllegiance: [0x02a1, { name }],
  LiftAllegianceBan: [0x02a2, { name }],
  ListAllegianceBans: [0x02a3, {}],
  RemoveOfficer: [0x02a5, { name }],
  ListOfficers: [0x02a6, {}],
  ClearOfficers: [0x02a7, {}],
} satisfies Cases;
