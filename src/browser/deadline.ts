import type { Seconds } from "../geometry/scalar.ts";

/**
 * Gives what `work` gives, unless the time runs out or `cancel` is aborted first. It then rejects at
 * once, with the words of `lateness` or the signal's reason, and aborts the signal that `work` has.
 */
export function within<Result>(
  patience: Seconds,
  lateness: string,
  work: (signal: AbortSignal) => Promise<Result>,
  cancel?: AbortSignal,
): Promise<Result> {
  const stop = new AbortController();
  const giveUp = (): void => stop.abort(cancel?.aborted ? cancel.reason : new Error(lateness));
  const timer = setTimeout(giveUp, patience * 1000);
  cancel?.addEventListener("abort", giveUp);
  return new Promise<Result>((resolve, reject) => {
    cancel?.throwIfAborted();
    stop.signal.addEventListener("abort", () => reject(stop.signal.reason));
    work(stop.signal).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", giveUp);
  });
}
