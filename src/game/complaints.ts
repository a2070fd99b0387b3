// A server seldom puts the reason for a refusal in the refusal. It comes apart, before or after.
import { ChatType } from "../protocol/messages/constants/chat.ts";
import { describeWeenieError, isFailure } from "../protocol/messages/wording/weenie-errors.ts";
import type { News } from "./news.ts";

export interface Complaint {
  /** Undefined for a code that the chat log leaves out. */
  readonly text: string | undefined;
  readonly code?: number;
}

/** All of ACE's other notices say why something cannot be done. */
const GOOD_NOTICE = /^You have (been|learned)|accepted the offer$|being traded$|Exhausted!$/;

export function complaintIn(news: News): Complaint | undefined {
  switch (news.type) {
    case "Notice":
    case "AlternativeNotice":
      return GOOD_NOTICE.test(news.text) ? undefined : { text: news.text };
    case "ItemMoveRefused":
    case "TradeFailed":
    case "UseDone":
    case "WeenieError":
    case "WeenieErrorWithText": {
      if (!isFailure(news.code)) return undefined;
      const text = describeWeenieError(news.code, "text" in news ? news.text : "");
      return { text, code: news.code };
    }
    default:
      return undefined;
  }
}

const REMARKS: readonly number[] = [
  ChatType.broadcast,
  ChatType.system,
  ChatType.advancement,
  ChatType.fellowship,
];

/** A line from the server that may explain a refusal, but is no sign of one. */
export function remarkIn(news: News): string | undefined {
  const isRemark = news.type === "SystemChat" && REMARKS.includes(news.chatType);
  return isRemark ? news.text.trim() : undefined;
}
