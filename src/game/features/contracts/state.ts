import type { Seconds } from "../../../geometry/scalar.ts";
import type { IncomingOf } from "../../incoming.ts";

/** How far the character has got with one contract. The times are on the game's clock. */
export interface Progress {
  readonly id: number;
  /** The server's number for it. */
  readonly stage: number;
  readonly timerEndsAt: Seconds;
  /** Infinity if it can be done only once. */
  readonly repeatsAt: Seconds;
}

export interface Contracts {
  taken: readonly Progress[];
  /** Those that the main screen shows. A server may choose one, and so may the player. */
  trackedIds: readonly number[];
}

/** ACE says "never" with the longest span that it can hold. */
const CENTURY: Seconds = 3.2e9;

export function progressOf(sent: IncomingOf<"Contract">["contract"], now: Seconds): Progress {
  const { id, stage, secondsUntilDone, secondsUntilRepeat } = sent;
  const isTimed = (seconds: Seconds): boolean => seconds > 0 && seconds < CENTURY;
  return {
    id,
    stage,
    timerEndsAt: isTimed(secondsUntilDone) ? now + secondsUntilDone : now,
    repeatsAt: isTimed(secondsUntilRepeat) ? now + secondsUntilRepeat : Infinity,
  };
}
