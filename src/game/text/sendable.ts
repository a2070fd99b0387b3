import { encode } from "../../codec/codec.ts";
import { paddedText } from "../../codec/text.ts";
import { GameError } from "../waiting.ts";

function canBeSent(text: string): boolean {
  try {
    encode(paddedText, text);
    return true;
  } catch {
    return false;
  }
}

function sizeProblem(text: string, what: string, longest: number): string | undefined {
  if (text.trim() === "") return `${what} cannot be empty.`;
  return text.length > longest ? `${what} can have at most ${longest} characters.` : undefined;
}

/** Why the protocol cannot carry the text. Undefined if it can. */
export function textProblem(text: string, what: string, longest: number): string | undefined {
  const problem = sizeProblem(text, what, longest);
  if (problem) return problem;
  if (canBeSent(text)) return undefined;
  const culprit = [...text].find((character) => !canBeSent(character));
  return `${what} cannot hold "${culprit}": the game has Western European letters only.`;
}

/**
 * The text as it is sent, or a GameError while whoever wrote it can still be told. Some keyboards
 * type an accent apart from its letter, and the game has only the joined forms.
 */
export function sendable(typed: string, what: string, longest: number): string {
  const text = typed.normalize();
  const problem = textProblem(text, what, longest);
  if (problem) throw new GameError(problem);
  return text;
}

export const LONGEST_NAME = 32;

export function sendableName(typed: string, what = "A name"): string {
  return sendable(typed.trim().replace(/\s+/g, " "), what, LONGEST_NAME);
}

/** A server marks what an Olthoi says with a sign after the name, and finds nobody by that. */
export function unmarked(name: string): string {
  return name.replace(/[&^]$/, "");
}

/** Servers mark their staff with a plus sign, which is no part of the name. */
export function plainName(name: string): string {
  return unmarked(name.normalize().trim()).replace(/^\+/, "").toLowerCase();
}

export function isSameName(a: string, b: string): boolean {
  return plainName(a) === plainName(b);
}

const LONGEST_LINE = 1000;

export function sendableLine(typed: string, longest = LONGEST_LINE): string {
  return sendable(typed.trim(), "A chat line", longest);
}

/** For a chat room, whose lines are UTF-16 and so hold any script. An emoji counts as two. */
export function wideLine(typed: string, longest = LONGEST_LINE): string {
  const text = typed.trim().normalize();
  const problem = sizeProblem(text, "A chat line", longest);
  if (problem) throw new GameError(problem);
  if (/\p{Cs}/u.test(text)) throw new GameError("A chat line cannot hold half of a character.");
  return text;
}
