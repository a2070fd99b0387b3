import { ChatType } from "../../protocol/messages/constants/chat.ts";
import type { GameEvent } from "../../protocol/messages/events.ts";
import type { ServerMessage } from "../../protocol/messages/server.ts";
import { describeWeenieError } from "../../protocol/messages/wording/weenie-errors.ts";

export interface ChatLine {
  readonly kind: "speech" | "tell" | "emote" | "channel" | "system";
  /** Empty for a line from the server or the game itself. */
  readonly sender: string;
  readonly text: string;
  /** The server's number for this sort of line, which decides its colour. */
  readonly chatType: number;
}

export function systemLine(text: string, chatType: number = ChatType.system): ChatLine {
  return { kind: "system", sender: "", text: text.trimEnd(), chatType };
}

/** The line that a message puts in the chat log, if any. */
export function lineOf(message: ServerMessage): ChatLine | undefined {
  switch (message.type) {
    case "HearSpeech":
    case "HearRangedSpeech":
      return spoken("speech", message, message.chatType);
    case "HearEmote":
    case "HearSoulEmote":
      return spoken("emote", message, ChatType.emote);
    case "SystemChat":
      return systemLine(message.text, message.chatType);
    case "PlayerKilled":
      return systemLine(message.text, ChatType.combat);
    case "GameEvent":
      return lineOfEvent(message.event);
    default:
      return undefined;
  }
}

function spoken(
  kind: ChatLine["kind"],
  { sender, text }: { sender: string; text: string },
  chatType: number,
): ChatLine {
  return { kind, sender, text, chatType };
}

function lineOfEvent(event: GameEvent): ChatLine | undefined {
  switch (event.type) {
    case "HearTell":
      return spoken("tell", event, event.chatType);
    case "HearChannel":
      return spoken("channel", event, ChatType.channel);
    case "Popup":
    case "Notice":
    case "Died":
    case "Killed":
      return systemLine(event.text);
    case "UseDone":
    case "WeenieError":
      return errorLine(describeWeenieError(event.code));
    case "WeenieErrorWithText":
      return errorLine(describeWeenieError(event.code, event.text));
    default:
      return undefined;
  }
}

function errorLine(words: string | undefined): ChatLine | undefined {
  return words === undefined ? undefined : systemLine(words);
}
