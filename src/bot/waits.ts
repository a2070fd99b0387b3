import { type Cancellable, GameError } from "../game/waiting.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { BotEvents } from "./bot-events.ts";
import type { BotState } from "./state.ts";

export interface WaitOptions extends Cancellable {
  /** In seconds. By default, 60. It may be Infinity. */
  readonly timeout?: Seconds | undefined;
}

export const USUAL_TIMEOUT: Seconds = 60;
/** A longer timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function timeUp(timeout: Seconds): GameError {
  const message = `What the bot was waiting for did not come in ${timeout} s.`;
  return new GameError(message, { reason: "timeout" });
}

/** Waits for an event that may come between connections, when no game keeps the time. */
export async function eventAcrossConnections<Name extends keyof BotEvents>(
  { events, connection }: BotState,
  name: Name,
  where: (detail: BotEvents[Name]) => boolean,
  { timeout = USUAL_TIMEOUT, signal }: WaitOptions,
): Promise<BotEvents[Name]> {
  const stopper = new AbortController();
  const stop = (): void => stopper.abort(signal?.reason);
  signal?.throwIfAborted();
  signal?.addEventListener("abort", stop);
  const delay = Math.min(timeout * 1000, LONGEST_TIMER_MS);
  const timer =
    timeout < Infinity ? setTimeout(() => stopper.abort(timeUp(timeout)), delay) : undefined;
  let stopListening: (() => void) | undefined;
  try {
    return await new Promise((resolve, reject) => {
      stopListening = events.on(name, (detail) => {
        try {
          if (where(detail)) resolve(detail);
        } catch (error) {
          reject(error);
        }
      });
      connection.whenOver(stopper.signal).catch(reject);
    });
  } finally {
    stopListening?.();
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    stopper.abort();
  }
}
