import { messageOf } from "../common/errors.ts";

const MOST_REMEMBERED = 100;
const reported = new Set<string>();

/** Tells the player, and gives the console the stack. One that comes every frame is told once. */
export function reportFault(error: unknown, warn: (problem: string) => void): void {
  const text = messageOf(error);
  if (reported.has(text)) return;
  if (reported.size >= MOST_REMEMBERED) reported.clear();
  reported.add(text);
  reportError(error);
  warn(`Something went wrong, and the game has gone on: ${text}`);
}
