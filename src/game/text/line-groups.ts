// The sorts of line that a chat window can show or hide. They are retail's, with one for the rest.
import { ChatType } from "../../protocol/messages/constants/chat.ts";
import type { Channel } from "./channels.ts";
import type { ChatLine } from "./chat-line.ts";

/** `retail` has a bit for each type of text, as the retail client's saved filters have. */
export const LINE_GROUPS = {
  nearby: { label: "Nearby", retail: 0x1004n },
  tells: { label: "Tells", retail: 0x18n },
  fellowship: { label: "Fellowship", retail: 0x8_0000n },
  allegiance: { label: "Allegiance", retail: 0x4_0c00n },
  general: { label: "General", retail: 0x800_0000n },
  trade: { label: "Trade", retail: 0x1000_0000n },
  lookingForGroup: { label: "LFG", retail: 0x2000_0000n },
  roleplay: { label: "Roleplay", retail: 0x4000_0000n },
  society: { label: "Society", retail: 0x1_0000_0000n },
  otherChannels: { label: "Other channels", retail: 0xc300n },
  combat: { label: "Combat", retail: 0x60_0040n },
  magic: { label: "Magic", retail: 0x2_0080n },
  gameplay: { label: "Gameplay", retail: 0x8391_2021n },
  notices: { label: "Notices", retail: 0x400_0000n },
} as const;

export type LineGroup = keyof typeof LINE_GROUPS;

export const ALL_GROUPS = Object.keys(LINE_GROUPS) as readonly LineGroup[];

const BY_CHANNEL: Partial<Record<Channel, LineGroup>> = {
  general: "general",
  trade: "trade",
  lookingForGroup: "lookingForGroup",
  roleplay: "roleplay",
  society: "society",
};

const BY_TYPE: ReadonlyMap<number, LineGroup | undefined> = new Map(
  Object.values(ChatType).map((type) => [type, groupsIn(1n << BigInt(type))[0]]),
);

/** The groups that one of retail's filters lets through, in whole or in part. */
export function groupsIn(retailFilter: bigint): LineGroup[] {
  return ALL_GROUPS.filter((group) => LINE_GROUPS[group].retail & retailFilter);
}

export function groupOf({ kind, channel, chatType, prominence }: ChatLine): LineGroup {
  if (prominence === "notice") return "notices";
  const group = (channel && BY_CHANNEL[channel]) ?? BY_TYPE.get(chatType) ?? "gameplay";
  // ACE gives its answer to an unknown command the help channel's type.
  return group === "otherChannels" && kind !== "channel" ? "gameplay" : group;
}
