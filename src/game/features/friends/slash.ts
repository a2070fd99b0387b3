import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import {
  askingFirst,
  type Correspondents,
  choose,
  command,
  flagsAndRest,
  isAll,
  type Outcome,
  onOrOff,
  type SlashCommand,
} from "../../slash/command.ts";
import { GameError } from "../../waiting.ts";
import { add, clear, filter, remove, squelch } from "./commands.ts";
import type { Context } from "./feature.ts";
import { kindsIn, LINE_KINDS } from "./kinds.ts";
import type { Squelched } from "./state.ts";

const CHAT_TYPES = {
  ...Object.fromEntries(LINE_KINDS.map((kind) => [kind, ChatType[kind]])),
  all: ChatType.allChannels,
};

/** Retail spells them -combat_self and -assessment. */
function chatTypeNamed(typed: string): number {
  return choose(CHAT_TYPES, typed.replace(/^-|_/g, "").replace(/^assessment$/i, "appraisal"));
}

function described({ name, wholeAccount, kinds }: Squelched): string {
  if (wholeAccount) return `${name} (whole account)`;
  return kinds.length < LINE_KINDS.length ? `${name} (${kinds.join(", ")})` : name;
}

function squelchAsTyped(on: boolean, rest: string, game: Context, latest: Correspondents): Outcome {
  const { friends } = game;
  if (!rest) return `Squelched: ${friends.squelched.map(described).join(", ") || "nobody"}.`;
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
  const filtered = kindsIn(game.friends.filteredTypes);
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
  command("friends old", "ask for the list that was kept before 2006", (_, { outbox }) =>
    outbox.send({ type: "FriendsCommand", command: 0, name: "" }),
  ),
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
  command(
    "filter [kind]",
    "stop hearing a kind of line, such as spellcasting, or all",
    (kind, game) => filterAsTyped(true, kind, game),
  ),
  command("unfilter [kind]", "hear that kind again", (kind, game) =>
    filterAsTyped(false, kind, game),
  ),
  command("chat <on|off>", "hear speech, or stop hearing it", (word, game) =>
    filter(game, ChatType.speech, !onOrOff(word)),
  ),
  command("notell <on|off>", "refuse all tells, or take them again", (word, game) =>
    filter(game, ChatType.tell, onOrOff(word)),
  ),
  command(
    "messagetypes|message_types|msgtypes|msg_types",
    "list the kinds of line for /squelch and /filter",
    () => `Kinds of line: ${LINE_KINDS.join(", ")}.`,
  ),
];
