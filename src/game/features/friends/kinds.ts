import { ChatType } from "../../../protocol/messages/constants/chat.ts";

/** The kinds of line that a server will hold back, with their labels. */
export const SILENCEABLE = {
  speech: "Speech",
  tell: "Tells",
  emote: "Emotes",
  combat: "Combat",
  combatSelf: "Your blows",
  combatEnemy: "Enemy blows",
  magic: "Magic",
  spellcasting: "Spell words",
  recall: "Recalls",
  allegiance: "Allegiance",
  fellowship: "Fellowship",
  appraisal: "Appraisals",
  craft: "Crafts",
  salvaging: "Salvaging",
} as const;

export type LineKind = keyof typeof SILENCEABLE;

export const LINE_KINDS = Object.keys(SILENCEABLE) as readonly LineKind[];

/** `chatTypes` has a bit for each ChatType. */
export function kindsIn(chatTypes: number): LineKind[] {
  return LINE_KINDS.filter((kind) => chatTypes & (1 << ChatType[kind]));
}

/** With no kind, the number that stands for all of them. */
export function chatTypeOfKind(kind: LineKind | undefined): number {
  return ChatType[kind ?? "allChannels"];
}
