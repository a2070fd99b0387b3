// Where the name ends in "/tell Bob Smith, hello". A name may have spaces, and "Bob" may be someone
// else, so a line that could mean either is refused.

import { LONGEST_NAME } from "../../text/sendable.ts";
import { GameError } from "../../waiting.ts";

export type Addressed = [name: string, text: string];

/** Words that open a line and take a comma. In lower case, they are no part of a name. */
const GREETING =
  /^(hello|hi|hiya|hey|thanks|thank you|thx|ty|sorry|please|ok|okay|yes|yeah|sure|lol)( there)?$/;

const NAME = /^\+?[\p{L}\p{M}\d'’ -]+[&^]?$/u;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;

function isGreeting(words: readonly string[]): boolean {
  return GREETING.test(words.join(" ").replace(/[.,!?]+$/, ""));
}

/** How many words of those before the first comma are the name. Undefined if they cannot be one. */
function lengthBeforeComma(head: string[], isKnown: (name: string) => boolean): number | undefined {
  if (head.length === 1 || isKnown(head.join(" "))) return head.length;
  const greetingAt = head.findIndex((_, at) => at > 0 && isGreeting(head.slice(at)));
  const name = head.slice(0, greetingAt < 0 ? undefined : greetingAt);
  const spelled = name.join(" ");
  return NAME.test(spelled) && spelled.length <= LONGEST_NAME ? name.length : undefined;
}

function lengthWithoutComma(
  words: string[],
  isKnown: (name: string) => boolean,
): number | undefined {
  const lengths = words.slice(0, LONGEST_NAME / 2).map((_, at) => at + 1);
  const known = lengths.filter((length) => isKnown(words.slice(0, length).join(" ")));
  const [length = 1] = known;
  const next = words[length] ?? "";
  if (known.length > 1) return undefined;
  if (isGreeting([known.length > 0 ? next.toLowerCase() : next])) return length;
  return !CAPITALISED.test(next) && (known.length > 0 || words.length <= 2) ? length : undefined;
}

/** `isKnown` says whether the player has met someone of that name. */
export function addressed(typed: string, isKnown: (name: string) => boolean): Addressed {
  const head = /^([^,]*),/.exec(typed)?.[1].trim().split(/\s+/);
  const length =
    (head && lengthBeforeComma(head, isKnown)) ?? lengthWithoutComma(typed.split(/\s+/), isKnown);
  if (length === undefined) {
    throw new GameError("Put a comma after the name, since a name may have spaces in it.");
  }
  const [, name, text] = new RegExp(`^((?:[^\\s,]+\\s*){${length}}),?(.*)$`, "s").exec(typed) ?? [];
  if (!text?.trim()) throw new GameError("Write it as: /tell <name>, <message>");
  return [name.trim(), text.trim()];
}
