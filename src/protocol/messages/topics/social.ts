// Friends, fellowships and contracts.
import { trailing } from "../../../codec/codec.ts";
import { array } from "../../../codec/collections.ts";
import { bool32, f64, i32, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import type { Cases } from "../../../codec/variant.ts";
import { keyedTableOf, listOf, tableOf } from "../wire/collections.ts";
import { wireText } from "../wire/text.ts";

const friend = struct({
  id: u32,
  online: bool32,
  appearsOffline: bool32,
  name: wireText,
  friendIds: listOf(u32),
  friendOfIds: listOf(u32),
});

const vitals = struct({ health: u32, stamina: u32, mana: u32 });

const fellow = struct({
  pendingExperience: u32,
  pendingLuminance: u32,
  level: u32,
  maximum: vitals,
  current: vitals,
  /** Any bit means yes, and servers differ in which they set. */
  sharesLoot: u32,
  name: wireText,
});

const lock = struct({ flags: u32, age: f64, time: u32, renewals: u32 });

const fellowship = struct({
  members: tableOf(fellow, 16),
  name: wireText,
  leaderId: u32,
  sharesExperience: bool32,
  sharesEvenly: bool32,
  open: bool32,
  locked: bool32,
  /** When each former member left. */
  departed: tableOf(i32, 32),
  locks: trailing(keyedTableOf(wireText, lock, 32)),
});

const contract = struct({
  version: u32,
  id: u32,
  stage: u32,
  secondsUntilDone: f64,
  secondsUntilRepeat: f64,
});

export const socialEvents = {
  /** `change` is 0 for the whole list, 1 for added, 2 for removed and 4 for logged in or out. */
  Friends: [0x0021, { friends: listOf(friend), change: u32 }],
  FellowLeft: [0x00a3, { playerId: u32 }],
  FellowDismissed: [0x00a4, { playerId: u32 }],
  FellowUpdatesDone: [0x01c9, {}],
  FellowStatisticsDone: [0x01ca, {}],
  /** ACE sends no body if the fellowship has just ended. */
  Fellowship: [0x02be, { fellowship: trailing(fellowship) }],
  FellowshipDisbanded: [0x02bf, {}],
  Fellow: [0x02c0, { playerId: u32, fellow, change: u32 }],
  Contracts: [0x0314, { contracts: tableOf(contract, 32) }],
  /** Retail's servers added twelve bytes of uninitialised memory. */
  Contract: [0x0315, { contract, remove: bool32, show: bool32, unused: trailing(array(u32, 3)) }],
} satisfies Cases;

export const socialActions = {
  RemoveFriend: [0x0017, { playerId: u32 }],
  AddFriend: [0x0018, { name: wireText }],
  ClearFriends: [0x0025, {}],
  CreateFellowship: [0x00a2, { name: wireText, sharesExperience: bool32 }],
  LeaveFellowship: [0x00a3, { disband: bool32 }],
  DismissFellow: [0x00a4, { playerId: u32 }],
  RecruitFellow: [0x00a5, { playerId: u32 }],
  WatchFellowship: [0x00a6, { on: bool32 }],
  SetFellowshipLeader: [0x0290, { playerId: u32 }],
  SetFellowshipOpen: [0x0291, { open: bool32 }],
  AbandonContract: [0x0316, { contractId: u32 }],
} satisfies Cases;
