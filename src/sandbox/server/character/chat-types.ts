// Sets of kinds of chat, as squelches and filters hold them: a bit for each ChatType.
import { ChatType } from "../../../protocol/messages/constants/chat.ts";

export const ALL_CHAT = 0xffff_ffff;

// biome-ignore format: a plain list
const SILENCEABLE = ([
  "speech", "tell", "combat", "magic", "emote", "appraisal", "spellcasting", "allegiance",
  "fellowship", "combatEnemy", "combatSelf", "recall", "craft", "salvaging",
] as const).reduce((bits, name) => bits | (1 << ChatType[name]), 0);

export function canBeSilenced(chatType: number): boolean {
  return (
    chatType === ChatType.allChannels || (chatType < 32 && ((1 << chatType) & SILENCEABLE) !== 0)
  );
}

export function covers(chatTypes: number, chatType: number): boolean {
  if (chatType === ChatType.allChannels) return chatTypes === ALL_CHAT;
  return canBeSilenced(chatType) && (chatTypes & (1 << chatType)) !== 0;
}

export function switched(chatTypes: number, chatType: number, on: boolean): number {
  const bits = chatType === ChatType.allChannels ? SILENCEABLE : 1 << chatType;
  const result = (on ? chatTypes | bits : chatTypes & ~bits) & SILENCEABLE;
  return result === SILENCEABLE ? ALL_CHAT : result;
}
