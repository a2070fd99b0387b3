import { BooleanId } from "../../../protocol/messages/constants/properties.ts";
import { ChannelId } from "../../../protocol/messages/constants/social.ts";
import { WeenieErrorCode } from "../../../protocol/messages/wording/weenie-errors.ts";
import {
  type Correspondents,
  choose,
  command,
  onOrOff,
  type SlashCommand,
} from "../../slash/command.ts";
import { type Channel, labelOf, ROOMS } from "../../text/channels.ts";
import { GameError } from "../../waiting.ts";
import { type Addressed, addressed } from "./addressing.ts";
import { knows, sayOn, sendTell, speak } from "./commands.ts";
import type { Context } from "./feature.ts";
import { poseNames } from "./poses.ts";

function tell(
  form: string,
  help: string,
  address: (rest: string, game: Context, latest: Correspondents) => Addressed,
): SlashCommand<Context> {
  const plain = command<Context>(form, help, (rest, game, latest) => {
    const [name, text] = address(rest, game, latest);
    return sendTell(game, name, text).catch((error) => {
      const isMisread = error.code === WeenieErrorCode.nobodyOfThatName && name.includes(" ");
      if (isMisread) game.tell(`The name was read as "${name}": a comma ends it.`);
      throw error;
    });
  });
  return { ...plain, delivers: true };
}

function refuse(why: string): never {
  throw new GameError(why);
}

export const TELL = tell(
  "tell|t|send|whisper|w <name>, <message>",
  "speak to one player",
  (rest, game) => addressed(rest, (name) => knows(game, name)),
);

export const REPLY = tell(
  "reply|r|rp <message>",
  "answer the last tell",
  (text, _, { lastTeller }) => [lastTeller ?? refuse("Nobody has sent you a tell yet."), text],
);

function channel(
  names: string,
  to: Channel,
  hearers = `the ${labelOf(to)} channel`,
): SlashCommand<Context> {
  return command(`${names} <message>`, `speak to ${hearers}`, (text, game) =>
    sayOn(game, to, text),
  );
}

const { olthoi: _, lookingForGroup: lfg, ...JOINABLE } = ROOMS;

function listen(names: string, help: string, on: boolean): SlashCommand<Context> {
  return command(`${names} <channel>`, help, (name, { options }) =>
    options.set(choose({ ...JOINABLE, lfg }, name), on),
  );
}

export const slash: readonly SlashCommand<Context>[] = [
  command("say|s <message>", "speak to those around you", (text, game) => speak(game, text)),
  TELL,
  REPLY,
  tell("retell|rt <message>", "tell the same player again", (text, _, { lastTold }) => [
    lastTold ?? refuse("You have sent no tell yet."),
    text,
  ]),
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
  command("channel <channel> <message>", "speak on a staff channel", (rest, game) => {
    const [name, ...words] = rest.split(" ");
    const channels = Object.fromEntries(Object.keys(ChannelId).map((key) => [key, key as Channel]));
    sayOn(game, choose(channels, name), words.join(" "));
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
];
