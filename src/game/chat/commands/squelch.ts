import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import type { Game } from "../../game.ts";
import { GameError } from "../../waiting.ts";
import type { Correspondents } from "../addressing.ts";
import { choose, command, flagsAndRest, type Outcome, type SlashCommand } from "./command.ts";

/** The kinds of line that a server will hold back. */
const KINDS = [
  "speech",
  "tell",
  "emote",
  "combat",
  "combatSelf",
  "combatEnemy",
  "magic",
  "spellcasting",
  "recall",
  "allegiance",
  "fellowship",
  "appraisal",
  "craft",
  "salvaging",
] as const;

const CHAT_TYPES = Object.fromEntries(KINDS.map((kind) => [kind, ChatType[kind]]));

/** Retail spells it -combat_self. */
function chatTypeNamed(typed: string): number {
  return choose(CHAT_TYPES, typed.replace(/^-|_/g, ""));
}

function squelch(on: boolean, rest: string, { friends }: Game, latest: Correspondents): Outcome {
  if (!rest)
    return `Squelched: ${friends.squelched.map(({ name }) => name).join(", ") || "nobody"}.`;
  const [flags, named] = flagsAndRest(rest);
  const kinds = flags.filter((flag) => flag !== "account" && flag !== "reply").map(chatTypeNamed);
  const isReply = flags.includes("reply");
  if (isReply && named) throw new GameError("Give a name or -reply, not both.");
  const who = isReply ? latest.lastTeller : named;
  if (isReply && !who) throw new GameError("Nobody has sent you a tell yet.");
  if (!who) throw new GameError("Name a player. For a kind of line from everyone, use /filter.");
  const wholeAccount = flags.includes("account") || undefined;
  const chatTypes = kinds.length > 0 ? kinds : [undefined];
  return Promise.all(
    chatTypes.map((chatType) => friends.squelch(who, on, { wholeAccount, chatType })),
  );
}

function filter(on: boolean, kind: string, { friends }: Game): Outcome {
  if (kind) return friends.filter(chatTypeNamed(kind), on);
  const filtered = KINDS.filter((each) => friends.isFiltered(ChatType[each]));
  return `Filtered: ${filtered.join(", ") || "nothing"}.`;
}

export const SQUELCH_COMMANDS: readonly SlashCommand[] = [
  command(
    "squelch [-account|-kind] [-reply|name]",
    "stop hearing a player, or one kind such as -tell, or list those you do not hear",
    (...typed) => squelch(true, ...typed),
  ),
  command("unsquelch [-account|-kind] [-reply|name]", "hear a player again", (...typed) =>
    squelch(false, ...typed),
  ),
  command("filter [kind]", "stop hearing a kind of line, such as spellcasting", (kind, game) =>
    filter(true, kind, game),
  ),
  command("unfilter [kind]", "hear that kind again", (kind, game) => filter(false, kind, game)),
];
