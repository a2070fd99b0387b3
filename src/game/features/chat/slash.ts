import { ChannelId } from "../../../protocol/messages/constants/social.ts";
import { WeenieErrorCode } from "../../../protocol/messages/wording/weenie-errors.ts";
import {
  type Correspondents,
  choose,
  command,
  type SlashCommand,
  switched,
} from "../../slash/command.ts";
import { type Channel, isRoom, labelOf } from "../../text/channels.ts";
import { GameError } from "../../waiting.ts";
import type { Addressed } from "./addressing.ts";
import { listen, listeners, type StaffChannel, staffChannels } from "./channels.ts";
import { emote, isAway, sayOn, setAway, setAwayMessage, speak } from "./commands.ts";
import type { Context } from "./feature.ts";
import { poseNames } from "./poses.ts";
import { addressIn, sendTell } from "./tells.ts";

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
  "speak to one player, or to an NPC in view",
  (rest, game) => addressIn(game, rest),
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
  const plain = command<Context>(`${names} <message>`, `speak to ${hearers}`, (text, game) =>
    sayOn(game, to, text),
  );
  return { ...plain, takesAnyText: isRoom(to) };
}

function roomNamed(typed: string): Channel {
  const rooms = {
    general: "general",
    trade: "trade",
    lfg: "lookingForGroup",
    roleplay: "roleplay",
    allegiance: "allegiance",
    society: "society",
  } as const;
  return choose(rooms, typed.replace(/^soc$/i, "society"));
}

function staffChannelNamed(typed: string): StaffChannel {
  const names = Object.keys(ChannelId) as StaffChannel[];
  return choose(Object.fromEntries(names.map((name) => [name, name])), typed);
}

const ENDURANCE = `Besides health and stamina, endurance gives:
- attacks that cost less stamina, down to half;
- a chance, up to 75%, that an evasion costs none, if that defence is trained.
With strength, it also gives:
- quicker healing, up to about twice as quick;
- resistance to drains and harms, up to half;
- natural protection from each kind of damage, up to half. A stronger spell replaces that, and does not add to it.`;

export const slash: readonly SlashCommand<Context>[] = [
  command("say|s <message>", "speak to those around you", (text, game) => speak(game, text)),
  TELL,
  REPLY,
  tell("retell|rt <message>", "tell the same player again", (text, _, { lastTold }) => [
    lastTold ?? refuse("You have sent no tell yet."),
    text,
  ]),
  tell("pr <message>", "tell the vassal who last used /p", (text, _, { lastVassal }) => [
    lastVassal ?? refuse("No vassal has spoken to you as their patron yet."),
    text,
  ]),
  tell("mr <message>", "tell the follower who last used /m", (text, _, { lastFollower }) => [
    lastFollower ?? refuse("Nobody has spoken to you as their monarch yet."),
    text,
  ]),
  command("emote|e|em|me <action>", "show what you do", (text, game) => emote(game, text)),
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
  command(
    "join <channel>",
    "listen to general, trade, lfg, roleplay, allegiance or society",
    (name, game) => listen(game, roomNamed(name), true),
  ),
  command("leave <channel>", "stop listening to one of those", (name, game) =>
    listen(game, roomNamed(name), false),
  ),
  command("channel <channel> <message>", "speak on a staff channel", (rest, game) => {
    const [name, ...words] = rest.split(" ");
    sayOn(game, staffChannelNamed(name), words.join(" "));
  }),
  command("on <channel>", "listen to a staff channel", (name, game) =>
    listen(game, staffChannelNamed(name), true),
  ),
  command("off <channel>", "stop listening to one", (name, game) =>
    listen(game, staffChannelNamed(name), false),
  ),
  command("index", "list the staff channels open to you", (_, game) => staffChannels(game)),
  command("clist <channel>", "list who is on one", (name, game) =>
    listeners(game, staffChannelNamed(name)),
  ),
  command("afk [on|off]", "mark yourself as away, or back", (word, game) => {
    const away = switched(word, isAway(game));
    setAway(game, away);
    return away ? "You are marked as away." : "You are no longer marked as away.";
  }),
  command("afk msg [message]", "set what tellers hear while you are away", (text, game) => {
    setAwayMessage(game, text);
    return `While you are away, tellers will hear ${text ? `"${text}"` : "the usual message"}.`;
  }),
  command("endurance", "explain what endurance does", () => ENDURANCE),
  command("speaker", "is retired", () => "Speakers are now officers. See /help allegiance"),
];
