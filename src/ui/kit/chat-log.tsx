import type { ComponentChild } from "preact";
import { isRoom } from "../../game/text/channels.ts";
import { ChatType } from "../../protocol/messages/constants/chat.ts";
import type { LoggedLine } from "../page.ts";

const ROOM_COLOUR = "#b4dcf0";
const USUAL_COLOUR = "#80ff7f";

/** Retail's. */
const TYPES_BY_COLOUR: Readonly<Record<string, readonly (keyof typeof ChatType)[]>> = {
  "#ffffff": ["speech"],
  "#ffff3f": ["tell", "social", "fellowship", "adminTell"],
  "#d2d264": ["outgoingTell", "outgoingSocial"],
  "#ff7fff": ["system"],
  "#ff3f3f": ["combat", "combatEnemy", "help"],
  "#f57572": ["combatSelf"],
  "#3fbfff": ["magic", "spellcasting"],
  "#ff9696": ["channel", "outgoingChannel"],
  "#d2d2c8": ["emote"],
  "#3fdcdc": ["advancement"],
  "#ee921e": ["allegiance"],
  [ROOM_COLOUR]: ["abuse"],
};

const COLOURS: ReadonlyMap<number, string> = new Map(
  Object.entries(TYPES_BY_COLOUR).flatMap(([colour, types]) =>
    types.map((type) => [ChatType[type], colour] as const),
  ),
);

function colourOf({ chatType, channel }: LoggedLine): string {
  if (channel && isRoom(channel) && chatType === ChatType.channel) return ROOM_COLOUR;
  return COLOURS.get(chatType) ?? USUAL_COLOUR;
}

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short", hourCycle: "h23" });

function wordsOf({ wording, sender, isFromPlayer }: LoggedLine): ComponentChild {
  const at = isFromPlayer
    ? wording.indexOf(sender, wording.startsWith("[") ? wording.indexOf("]") : 0)
    : -1;
  if (at < 0) return wording;
  return (
    <>
      {wording.slice(0, at)}
      <button type="button" tabIndex={-1} data-sender={sender} data-tip="Send a tell">
        {sender}
      </button>
      {wording.slice(at + sender.length)}
    </>
  );
}

/** Given the very same node again, Preact does no work on it, so a long log stays cheap. */
const drawn = new WeakMap<LoggedLine, ComponentChild>();

function nodeOf(line: LoggedLine): ComponentChild {
  if (!drawn.has(line)) {
    drawn.set(
      line,
      <p key={line.serial} style={{ color: colourOf(line) }} data-time={CLOCK.format(line.time)}>
        {wordsOf(line)}
      </p>,
    );
  }
  return drawn.get(line);
}

export interface ChatLogProps {
  readonly lines: readonly LoggedLine[];
  readonly showsTimes?: boolean;
}

export function ChatLog({ lines, showsTimes }: ChatLogProps): ComponentChild {
  return (
    <div role="log" aria-label="Chat log" class={showsTimes ? "timed" : ""}>
      <div>{lines.map(nodeOf)}</div>
    </div>
  );
}
