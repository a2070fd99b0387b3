// A server seldom puts the reason for a refusal in the refusal. It comes apart, before or after.

import { ChatType } from "../protocol/messages/constants/chat.ts";
import { ACE_SAYS } from "../protocol/messages/wording/ace-wording.ts";
import { describeWeenieError, isFailure } from "../protocol/messages/wording/weenie-errors.ts";
import type { Incoming, IncomingOf } from "./incoming.ts";

export interface Complaint {
  /** Undefined for a code that the chat log leaves out. */
  readonly text: string | undefined;
  readonly code?: number;
}

/** The messages that carry one of the server's error codes. */
export const CODED_MESSAGES = [
  "AllegianceUpdateDone",
  "ItemMoveRefused",
  "TradeFailed",
  "UseDone",
  "WeenieError",
  "WeenieErrorWithText",
] as const;

function isCoded(message: Incoming): message is IncomingOf<(typeof CODED_MESSAGES)[number]> {
  return CODED_MESSAGES.some((type) => type === message.type);
}

export function complaintIn(message: Incoming): Complaint | undefined {
  if (message.type === "Notice" || message.type === "AlternativeNotice") {
    return ACE_SAYS.goodNotice.test(message.text) ? undefined : { text: message.text };
  }
  if (!isCoded(message) || !isFailure(message.code)) return undefined;
  const text = describeWeenieError(message.code, "text" in message ? message.text : "");
  return { text, code: message.code };
}

/** What goes on beside the character's turns, and is complained of at any time. */
export type Topic = "attack" | "trade" | "fellowship";

const TOPICS: Readonly<Record<Topic, { codes: readonly number[]; notice?: RegExp }>> = {
  // Gave up the chase, misfired, out of range.
  attack: { codes: [0x003d, 0x03f9, 0x0550], notice: ACE_SAYS.aboutAttacking },
  // Too far, timed out, not at peace, incomplete, changed.
  trade: { codes: [0x044e, 0x0452, 0x0455, 0x0456, 0x0457], notice: ACE_SAYS.aboutTrading },
  // Full, declined.
  fellowship: { codes: [0x041e, 0x04db] },
};

export function topicOf({ code, text = "" }: Complaint): Topic | undefined {
  return (Object.keys(TOPICS) as Topic[]).find((topic) =>
    code === undefined ? TOPICS[topic].notice?.test(text) : TOPICS[topic].codes.includes(code),
  );
}

const REMARKS: readonly number[] = [
  ChatType.broadcast,
  ChatType.system,
  ChatType.advancement,
  ChatType.fellowship,
];

/** A line from the server that may explain a refusal, but is no sign of one. */
export function remarkIn(message: Incoming): string | undefined {
  const isRemark = message.type === "SystemChat" && REMARKS.includes(message.chatType);
  return isRemark ? message.text.trim() : undefined;
}
