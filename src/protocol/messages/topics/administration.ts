import { bool32, u32 } from "../../../codec/numbers.ts";
import { positionLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import type { Cases } from "../../../codec/variant.ts";
import { listOf } from "../wire/collections.ts";
import { wireText } from "../wire/text.ts";

const roster = { context: u32, rows: listOf(struct({ name: wireText, accountId: u32 })) };

const plugin = { name: wireText, author: wireText, email: wireText, webPage: wireText };

export const administrationMessages = {
  /** Up to 6 sets a fog, or clears it. From 101 to 124 plays a sound instead. */
  SetAtmosphere: [0xea60, { effect: u32 }],
  /** The retail client reads this and does nothing. */
  PlayerVisualDescription: [0xf630, { text: wireText }],
  AccountRoster: [0xf7ca, roster],
  PlayerRoster: [0xf7cb, roster],
} satisfies Cases;

export const administrationEvents = {
  QueryPlugins: [0x02ae, { context: u32 }],
  QueryPlugin: [0x02b1, { context: u32, name: wireText }],
  PluginReport: [0x02b3, { ...plugin, note: wireText }],
} satisfies Cases;

export const administrationActions = {
  AdvocateTeleport: [0x00d6, { name: wireText, destination: positionLayout }],
  ReportAbuse: [0x0140, { name: wireText, status: u32, complaint: wireText }],
  ListPlugins: [0x02af, { context: u32, plugins: wireText }],
  DescribePlugin: [0x02b2, { context: u32, found: bool32, ...plugin }],
} satisfies Cases;

/** The few requests in the world that are not wrapped as game actions. */
export const controlRequests = {
  /** Asks again for an object that a message named but no CreateObject described. */
  RequestObject: [0xf6ea, { objectId: u32 }],
  QueryServerVersion: [0xf7cc, {}],
  FriendsCommand: [0xf7cd, { command: u32, name: wireText }],
  /** A player restoring their own character leaves both strings empty. */
  RestoreCharacter: [0xf7d9, { characterId: u32, name: wireText, account: wireText }],
} satisfies Cases;
