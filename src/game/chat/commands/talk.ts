import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { BooleanId } from "../../../protocol/messages/constants/properties.ts";
import { ChannelId } from "../../../protocol/messages/constants/social.ts";
import type { Game } from "../../game.ts";
import { GameError } from "../../waiting.ts";
import { type Channel, labelOf, ROOMS } from "../channels.ts";
import { poseNames } from "../poses.ts";
import {
  choose,
  command,
  nameAndRest,
  type Outcome,
  onOrOff,
  type SlashCommand,
} from "./command.ts";

function tell({ chat }: Game, name: string | undefined, text: string, otherwise: string): Outcome {
  if (name && text) return chat.addressTo(name, text);
  throw new GameError(otherwise);
}

function channel(names: string, to: Channel, hearers = `the ${labelOf(to)} channel`): SlashCommand {
  return command(`${names} <message>`, `speak to ${hearers}`, (text, { chat }) =>
    chat.sayOn(to, text),
  );
}

const { olthoi: _, lookingForGroup: lfg, ...JOINABLE } = ROOMS;

function listen(names: string, help: string, on: boolean): SlashCommand {
  return command(`${names} <channel>`, help, (name, { options }) =>
    options.set(choose({ ...JOINABLE, lfg }, name), on),
  );
}

function squelch(name: string, help: string, on: boolean): SlashCommand {
  return command(`${name} [-account] [-reply] [name]`, help, (rest, { friends, chat }) => {
    const words = rest.split(" ");
    const named = words.filter((word) => !word.startsWith("-")).join(" ");
    const who = words.includes("-reply") ? chat.lastTeller : named;
    if (!who)
      return `Squelched: ${friends.squelched.map((each) => each.name).join(", ") || "nobody"}.`;
    return friends.squelch(who, on, { wholeAccount: words.includes("-account") || undefined });
  });
}

function filter(name: string, help: string, on: boolean): SlashCommand {
  return command(`${name} <kind>`, help, (kind, { friends }) =>
    friends.filter(choose(ChatType, kind.replace(/^-/, "")), on),
  );
}

function listFriends({ friends }: Game, onlyOnline: boolean): string {
  const listed = friends.all.filter(({ online }) => online || !onlyOnline);
  const names = listed.map(({ name, online }) => (online ? `${name} (online)` : name));
  return `Friends: ${names.join(", ") || "none"}.`;
}

export const TALK_COMMANDS: readonly SlashCommand[] = [
  command("say|s <message>", "speak to those around you", (text) => ({ type: "Talk", text })),
  command("tell|t|send|whisper|w <name>, <message>", "speak to one player", (rest, game) =>
    tell(game, ...nameAndRest(rest), "Write it as: /tell <name>, <message>"),
  ),
  command("reply|r|rp <message>", "answer the last tell", (text, game) =>
    tell(game, game.chat.lastTeller, text, "Nobody has sent you a tell yet."),
  ),
  command("retell|rt <message>", "tell the same player again", (text, game) =>
    tell(game, game.chat.lastTold, text, "You have sent no tell yet."),
  ),
  command("emote|e|em|me <action>", "show what you do", (text) => ({ type: "Emote", text })),
  command("emotes", "list the poses, which you type as *wave*", (_, game) =>
    poseNames(game).join(", "),
  ),
  channel("fellowship|f|fellow|fellows|g|group|party", "fellowship", "your fellowship"),
  channel("a|guild|gu", "allegiance", "your allegiance"),
  channel("patron|p", "patron", "your patron"),
  channel("vassals|v|vassal", "vassals", "your vassals"),
  channel("monarch|m", "monarch", "your monarch"),
  channel("covassals|c|covassal|co-vassals", "covassals", "your patron's vassals"),
  channel("general|cg", "general"),
  channel("trade|ct", "trade"),
  channel("lfg|clfg", "lookingForGroup"),
  channel("roleplay|crp", "roleplay"),
  channel("society|soc", "society", "your society"),
  channel("olthoi|o", "olthoi"),
  listen("join", "listen to general, trade, lfg, roleplay, allegiance or society", true),
  listen("leave", "stop listening to one of those", false),
  command("channel <channel> <message>", "speak on a staff channel", (rest, { chat }) => {
    const [name, ...words] = rest.split(" ");
    const channels = Object.fromEntries(Object.keys(ChannelId).map((key) => [key, key as Channel]));
    chat.sayOn(choose(channels, name), words.join(" "));
  }),
  command("on <channel>", "listen to a staff channel", (name) => ({
    type: "JoinChannel",
    channel: choose(ChannelId, name),
  })),
  command("off <channel>", "stop listening to one", (name) => ({
    type: "LeaveChannel",
    channel: choose(ChannelId, name),
  })),
  command("index", "list the staff channels open to you", () => ({ type: "ListChannels" })),
  command("clist <channel>", "list who is on one", (name) => ({
    type: "ListChannelListeners",
    channel: choose(ChannelId, name),
  })),
  command("afk [on|off]", "mark yourself as away, or back", (word, game) => {
    const isAway = game.character.properties.booleans.get(BooleanId.away);
    const away = word ? onOrOff(word) : !isAway;
    game.act({ type: "SetAway", away });
    return away ? "You are marked as away." : "You are no longer marked as away.";
  }),
  command("afk msg <message>", "set what tellers hear while you are away", (text) => ({
    type: "SetAwayMessage",
    text,
  })),
  command("friends", "list your friends", (_, game) => listFriends(game, false)),
  command("friends online", "list those who are online", (_, game) => listFriends(game, true)),
  command("friends add|friends_add <name>", "add a friend", (name, { friends }) =>
    friends.add(name),
  ),
  command("friends remove|friends_remove <name>", "remove one, or -all", (name, { friends }) =>
    name === "-all" ? friends.clear() : friends.remove(name),
  ),
  squelch("squelch", "stop hearing a player, or list those you do not hear", true),
  squelch("unsquelch", "hear a player again", false),
  filter("filter", "stop hearing a kind of line, such as spellcasting", true),
  filter("unfilter", "hear that kind again", false),
];
