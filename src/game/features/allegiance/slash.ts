// The running of an allegiance. The server answers each of these in chat.
import { SharingCommand } from "../../../protocol/messages/constants/housing.ts";
import { ChannelId } from "../../../protocol/messages/constants/social.ts";
import type { ActionOf } from "../../../protocol/messages/message.ts";
import {
  askingFirst,
  choose,
  command,
  flagsAndRest,
  onOrOff,
  type SlashCommand,
} from "../../slash/command.ts";
import { bare, naming } from "../../slash/plain-actions.ts";
import { GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";

function levelAndRest(typed: string): [level: number, rest: string] {
  const [, level, rest] = /^([123]) +(.+)$/s.exec(typed) ?? [];
  if (!level) throw new GameError("Give an officer's level, from 1 to 3, and then the rest.");
  return [Number(level), rest];
}

function expulsion(typed: string): ActionOf<"BootFromAllegiance"> {
  const [flags, name] = flagsAndRest(typed);
  if (!name || flags.some((flag) => flag !== "account")) {
    throw new GameError("Write it as: /allegiance boot [-account] <name>");
  }
  return { type: "BootFromAllegiance", name, wholeAccount: flags.length > 0 };
}

const LOCK_COMMANDS = { off: 1, on: 2, toggle: 3, check: 4 };
const BYPASS_COMMANDS: Readonly<Record<string, number>> = { "": 5, clear: 6 };
const SHARING_COMMANDS = {
  "": SharingCommand.report,
  "guest open": SharingCommand.guests.open,
  "guest close": SharingCommand.guests.close,
  "storage open": SharingCommand.storage.open,
  "storage close": SharingCommand.storage.close,
};

export const slash: readonly SlashCommand<Context>[] = [
  naming("allegiance info", "show a member's place", "QueryAllegianceOfMember"),
  command("allegiance broadcast|allegiance br|ab <message>", "speak to every member", (text) => ({
    type: "TalkOnChannel",
    channel: ChannelId.allegianceBroadcast,
    text,
  })),
  askingFirst(
    "Expel",
    (rest) => {
      const { name, wholeAccount } = expulsion(rest);
      return `Expel ${name}${wholeAccount ? " and all their characters" : ""} from the allegiance?`;
    },
    command(
      "allegiance boot <name>",
      "expel a member, or with -account all their characters",
      expulsion,
    ),
  ),
  askingFirst(
    "Ban",
    (name) => (name ? `Ban ${name}? A member is also expelled.` : undefined),
    naming("allegiance ban add", "ban a player", "BanFromAllegiance"),
  ),
  naming("allegiance ban remove", "lift a ban", "LiftAllegianceBan"),
  bare("allegiance ban list", "list the bans", "ListAllegianceBans"),
  command("allegiance chat <on|off>", "listen to allegiance chat", (word, { options }) =>
    options.set("hearAllegiance", onOrOff(word)),
  ),
  command("allegiance chat kick <name>, [reason]", "put a member out of it", (rest) => {
    const [name, reason = ""] = rest.split(/\s*,\s*(.*)/s);
    return { type: "BootFromAllegianceChat", name, reason };
  }),
  command("allegiance chat gag <name>", "gag a member there", (name) => ({
    type: "GagInAllegianceChat",
    name,
    on: true,
  })),
  command("allegiance chat ungag <name>", "lift the gag", (name) => ({
    type: "GagInAllegianceChat",
    name,
    on: false,
  })),
  bare("allegiance motd|motd", "show the message of the day", "QueryAllegianceGreeting"),
  command("allegiance motd set|motd set <message>", "set it", (text) => ({
    type: "SetAllegianceGreeting",
    text,
  })),
  askingFirst(
    "Clear",
    "Clear the allegiance's message of the day?",
    bare("allegiance motd clear|motd clear", "clear it", "ClearAllegianceGreeting"),
  ),
  bare("allegiance name", "show the allegiance's name", "QueryAllegianceName"),
  naming("allegiance name set", "set it", "SetAllegianceName"),
  askingFirst(
    "Clear",
    "Clear the allegiance's name?",
    bare("allegiance name clear", "clear it", "ClearAllegianceName"),
  ),
  bare("allegiance officer|allegiance officer list", "list the officers", "ListOfficers"),
  command("allegiance officer add|allegiance officer set <level> <name>", "appoint one", (rest) => {
    const [level, name] = levelAndRest(rest);
    return { type: "SetOfficer", name, level };
  }),
  naming("allegiance officer remove", "dismiss one", "RemoveOfficer"),
  askingFirst(
    "Dismiss all",
    "Dismiss all the allegiance's officers?",
    bare("allegiance officer clear", "dismiss them all", "ClearOfficers"),
  ),
  bare("allegiance title|allegiance title list", "list the officers' titles", "ListOfficerTitles"),
  command("allegiance title set <level> <title>", "set one", (rest) => {
    const [level, title] = levelAndRest(rest);
    return { type: "SetOfficerTitle", level, title };
  }),
  askingFirst(
    "Clear",
    "Clear all the officers' titles?",
    bare("allegiance title clear", "clear them", "ClearOfficerTitles"),
  ),
  command("allegiance lock [on|off|toggle|check]", "keep new vassals out", (word) => ({
    type: "ManageAllegianceLock",
    command: choose(LOCK_COMMANDS, word || "check"),
  })),
  command("allegiance lock bypass [name|clear]", "let one past the lock", (name) =>
    Object.hasOwn(BYPASS_COMMANDS, name.toLowerCase())
      ? { type: "ManageAllegianceLock", command: BYPASS_COMMANDS[name.toLowerCase()] }
      : { type: "ApproveVassal", name },
  ),
  command("allegiance house [guest|storage open|close]", "share the monarch's house", (words) => ({
    type: "ManageAllegianceHouse",
    command: choose(SHARING_COMMANDS, words),
  })),
];
