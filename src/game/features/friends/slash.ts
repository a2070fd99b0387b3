import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import {
  askingFirst,
  type Correspondents,
  choose,
  command,
  flagsAndRest,
  isAll,
  type Outcome,
  type SlashCommand,
} from "../../slash/command.ts";
import { GameError } from "../../waiting.ts";
import { add, clear, filter, remove, squelch } from "./commands.ts";
import type { Context } from "./feature.ts";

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

function squelchAsTyped(on: boolean, rest: string, game: Context, latest: Correspondents): Outcome {
  const { friends } = game;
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
    chatTypes.map((chatType) => squelch(game, who, on, { wholeAccount, chatType })),
  );
}

function filterAsTyped(on: boolean, kind: string, game: Context): Outcome {
  if (kind) return filter(game, chatTypeNamed(kind), on);
  const filtered = KINDS.filter((each) => game.friends.isFiltered(ChatType[each]));
  return `Filtered: ${filtered.join(", ") || "nothing"}.`;
}

function list({ friends }: Context, onlyOnline: boolean): string {
  const listed = friends.all.filter(({ online }) => online || !onlyOnline);
  const names = listed.map(({ name, online }) => (online ? `${name} (online)` : name));
  return `Friends: ${names.join(", ") || "none"}.`;
}

export const slash: readonly SlashCommand<Context>[] = [
  command("friends", "list your friends", (_, game) => list(game, false)),
  command("friends online", "list those who are online", (_, game) => list(game, true)),
  command("friends add|friends_add <name>", "add a friend", (name, game) => add(game, name)),
  askingFirst(
    "Remove all",
    (name) => (isAll(name) ? "Remove all your friends?" : undefined),
    command("friends remove|friends_remove <name>", "remove one, or -all", (name, game) =>
      isAll(name) ? clear(game) : remove(game, name),
    ),
  ),
  command(
    "squelch [-account|-kind] [-reply|name]",
    "stop hearing a player, or one kind such as -tell, or list those you do not hear",
    (...typed) => squelchAsTyped(true, ...typed),
  ),
  command("unsquelch [-account|-kind] [-reply|name]", "hear a player again", (...typed) =>
    squelchAsTyped(false, ...typed),
  ),
  command("filter [kind]", "stop hearing a kind of line, such as spellcasting", (kind, game) =>
    filterAsTyped(true, kind, game),
  ),
  command("unfilter [kind]", "hear that kind again", (kind, game) =>
    filterAsTyped(false, kind, game),
  ),
];
