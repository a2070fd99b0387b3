import { capitalised } from "../../common/text.ts";
import { ChatType } from "../../protocol/messages/constants/chat.ts";
import type { OptionName } from "../../protocol/messages/constants/options.ts";
import { ChannelId, RoomKind } from "../../protocol/messages/constants/social.ts";

/** Rooms are joined with an option. The other channels follow from a fellowship, oath or post. */
export const ROOMS = {
  general: "hearGeneral",
  trade: "hearTrade",
  lookingForGroup: "hearLookingForGroup",
  roleplay: "hearRoleplay",
  allegiance: "hearAllegiance",
  society: "hearSociety",
  olthoi: undefined,
} as const satisfies Record<string, OptionName | undefined>;

export type ChatRoomName = keyof typeof ROOMS;
export type Channel = ChatRoomName | keyof typeof ChannelId;

export function isRoom(channel: string): channel is ChatRoomName {
  return Object.hasOwn(ROOMS, channel);
}

export function channelNumbered(id: number): Channel {
  const names = Object.keys(ChannelId) as (keyof typeof ChannelId)[];
  return names.find((name) => ChannelId[name] === id) ?? "help";
}

/** Each society has a kind of its own, and a character is in one at most. */
export function roomOfKind(kind: number): ChatRoomName {
  return (
    (Object.keys(ROOMS) as ChatRoomName[]).find((name) => RoomKind[name] === kind) ?? "society"
  );
}

const LABELS: Partial<Record<Channel, string>> = {
  lookingForGroup: "LFG",
  covassals: "Co-vassals",
  allegianceBroadcast: "Allegiance",
  fellowshipBroadcast: "Fellowship",
};

export function labelOf(channel: Channel): string {
  return LABELS[channel] ?? capitalised(channel);
}

const CHAT_TYPES: Partial<Record<Channel, number>> = {
  fellowship: ChatType.fellowship,
  fellowshipBroadcast: ChatType.fellowship,
  allegiance: ChatType.allegiance,
  allegianceBroadcast: ChatType.allegiance,
  vassals: ChatType.social,
  patron: ChatType.social,
  monarch: ChatType.social,
  covassals: ChatType.social,
  abuse: ChatType.abuse,
  help: ChatType.help,
};

export function chatTypeOf(channel: Channel): number {
  return CHAT_TYPES[channel] ?? ChatType.channel;
}
