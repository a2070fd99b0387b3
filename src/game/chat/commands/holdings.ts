// The running of an allegiance and of a house. The server answers each of these in chat.
import type { GameAction } from "../../../protocol/messages/actions.ts";
import type { ActionOf } from "../../../protocol/messages/message.ts";
import { GameError } from "../../waiting.ts";
import {
  askingFirst,
  choose,
  command,
  flagsAndRest,
  isAll,
  onOrOff,
  type SlashCommand,
} from "./command.ts";

type Bare = { [Action in GameAction as Action["type"]]: keyof Action };
type Taking<Fields> = {
  [Type in keyof Bare]: Bare[Type] extends Fields | "type" ? Type : never;
}[keyof Bare];

function bare(names: string, help: string, type: Taking<never>): SlashCommand {
  return command(names, help, () => ({ type }) as GameAction);
}

function naming(
  names: string,
  help: string,
  type: Exclude<Taking<"name">, Taking<never>>,
): SlashCommand {
  return command(`${names} <name>`, help, (name) => ({ type, name }));
}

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
  "": 1,
  "guest open": 2,
  "guest close": 3,
  "storage open": 4,
  "storage close": 5,
};

export const ALLEGIANCE_COMMANDS: readonly SlashCommand[] = [
  naming("allegiance info", "show a member's place", "QueryAllegianceOfMember"),
  command("allegiance broadcast|ab <message>", "speak to every member", (text, { chat }) =>
    chat.sayOn("allegianceBroadcast", text),
  ),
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

export const HOUSE_COMMANDS: readonly SlashCommand[] = [
  command("house open", "let anyone in", () => ({ type: "SetHouseOpen", open: true })),
  command("house close", "let only guests in", () => ({ type: "SetHouseOpen", open: false })),
  naming("house guest add", "add a guest", "AddGuest"),
  naming("house guest remove", "remove one", "RemoveGuest"),
  askingFirst(
    "Remove all",
    "Remove all your house's guests?",
    bare("house guest remove_all", "remove them all", "ClearGuests"),
  ),
  bare("house guest list", "list them", "ListGuests"),
  command("house guest add_allegiance", "let your allegiance in", () => ({
    type: "SetAllegianceGuests",
    allowed: true,
  })),
  command("house guest remove_allegiance", "keep it out", () => ({
    type: "SetAllegianceGuests",
    allowed: false,
  })),
  command("house storage add <name>", "let a guest use the chests", (name) => ({
    type: "SetGuestStorage",
    name,
    allowed: true,
  })),
  command("house storage remove <name>", "stop them", (name) => ({
    type: "SetGuestStorage",
    name,
    allowed: false,
  })),
  bare("house storage add_all", "let every guest use them", "AllowAllStorage"),
  askingFirst(
    "Stop all",
    "Stop every guest from using your chests?",
    bare("house storage remove_all", "stop every guest", "ForbidAllStorage"),
  ),
  command("house storage add_allegiance", "let your allegiance use them", () => ({
    type: "SetAllegianceStorage",
    allowed: true,
  })),
  command("house storage remove_allegiance", "stop it", () => ({
    type: "SetAllegianceStorage",
    allowed: false,
  })),
  command("house boot <name>", "put a visitor out, or -all", (name) =>
    isAll(name) ? { type: "BootAllGuests" } : { type: "BootGuest", name },
  ),
  command("house hooks <on|off>", "show the hooks", (word) => ({
    type: "ShowHooks",
    visible: onOrOff(word),
  })),
  command("house available|hslist <kind>", "count the houses for sale", (kind) => ({
    type: "ListHousesForSale",
    kind: choose({ cottage: 1, villa: 2, mansion: 3, apartment: 4 }, kind),
  })),
];
