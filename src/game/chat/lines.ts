import { ChatType } from "../../protocol/messages/constants/chat.ts";
import { describeWeenieError } from "../../protocol/messages/wording/weenie-errors.ts";
import type { News } from "../news.ts";
import { type Channel, channelNumbered, chatTypeOf, labelOf, roomOfKind } from "./channels.ts";

export interface ChatLine {
  readonly kind: "speech" | "tell" | "emote" | "channel" | "system";
  /** Empty for a line from the server or the game itself, and for the player's own on a channel. */
  readonly sender: string;
  /** The sender's object, where the server names it. */
  readonly senderId?: number;
  readonly text: string;
  /** The server's number for this sort of line, which decides its colour. */
  readonly chatType: number;
  readonly channel?: Channel;
  /** Retail shows a notice briefly over the world, and a popup in a box until it is dismissed. */
  readonly prominence?: "notice" | "popup";
}

export function systemLine(text: string, chatType: number = ChatType.system): ChatLine {
  return { kind: "system", sender: "", text: text.trimEnd(), chatType };
}

/** The whole line as the player reads it. */
export function wordingOf(
  { kind, sender, senderId, text, channel }: ChatLine,
  playerId = 0,
): string {
  const says = sender === "" || senderId === playerId ? "You say" : `${sender} says`;
  switch (kind) {
    case "speech":
      return `${says}, "${text}"`;
    case "channel":
      return `[${labelOf(channel ?? "general")}] ${says}, "${text}"`;
    case "tell":
      return senderId === playerId ? `You think, "${text}"` : `${sender} tells you, "${text}"`;
    case "emote":
      return `${sender}${text.startsWith("'") ? "" : " "}${text}`;
    case "system":
      return text;
    default:
      return kind satisfies never;
  }
}

type Words = Pick<ChatLine, "sender" | "senderId" | "text">;

function spoken(kind: ChatLine["kind"], words: Words, chatType: number): ChatLine {
  const { sender, senderId, text } = words;
  return { kind, sender, text, chatType, ...(senderId && { senderId }) };
}

function onChannel(channel: Channel, words: Words): ChatLine {
  return { ...spoken("channel", words, chatTypeOf(channel)), channel };
}

function errorLine(code: number, text?: string): ChatLine | undefined {
  const words = describeWeenieError(code, text);
  return words === undefined ? undefined : systemLine(words);
}

/** The line that a message of speech or words puts in the chat log, if any. */
export function lineOf(news: News): ChatLine | undefined {
  switch (news.type) {
    case "HearSpeech":
    case "HearRangedSpeech":
      return spoken("speech", news, news.chatType);
    case "HearEmote":
    case "HearSoulEmote":
      return spoken("emote", news, ChatType.emote);
    case "HearTell":
      return spoken("tell", news, news.chatType);
    case "HearChannel":
      return onChannel(channelNumbered(news.channel), news);
    case "RoomChat":
      return news.chat.type === "Heard"
        ? onChannel(roomOfKind(news.chat.line.roomKind), news.chat.line)
        : undefined;
    case "SystemChat":
      return systemLine(news.text, news.chatType);
    case "PlayerKilled":
    case "Died":
    case "Killed":
      return systemLine(news.text, ChatType.combat);
    case "Popup":
    case "AlternativePopup":
      return { ...systemLine(news.text), prominence: "popup" };
    case "Notice":
    case "AlternativeNotice":
      return { ...systemLine(news.text), prominence: "notice" };
    case "ItemMoveRefused":
    case "TradeFailed":
    case "UseDone":
    case "WeenieError":
      return errorLine(news.code);
    case "WeenieErrorWithText":
      return errorLine(news.code, news.text);
    case "Age":
      return systemLine(`${news.name ? `${news.name} has` : "You have"} played for ${news.age}.`);
    case "Channels":
    case "ChannelListeners":
      return systemLine(news.names.join(", ") || "None.");
    case "HouseGuests":
      return systemLine(
        `Guests: ${[...news.guests.values()].map(({ name }) => name).join(", ") || "none"}.`,
      );
    case "HousesForSale":
      return systemLine(`${news.total} of those are for sale.`);
    case "PortalStormBrewing":
    case "PortalStormImminent":
      return systemLine("The crowd here is drawing a portal storm.");
    case "PortalStorm":
      return systemLine("A portal storm sweeps you away.");
    case "PortalStormSubsided":
      return systemLine("The portal storm has passed.");
    default:
      return undefined;
  }
}
