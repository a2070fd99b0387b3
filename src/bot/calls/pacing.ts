// A promise that settles at once gives the host no turn. A loop on one, as on any action of a bot
// that is away, would keep out the ticks, the reconnection and Ctrl-C.

/** After so many calls a timer is set. As many again before it fires are taken for such a loop. */
const STREAK = 100;
const REST_MS = 30;

const callsBy = new WeakMap<object, number>();

function isSpinning(caller: object): boolean {
  const calls = (callsBy.get(caller) ?? 0) + 1;
  callsBy.set(caller, calls);
  if (calls === STREAK) setTimeout(() => callsBy.delete(caller));
  return calls > 2 * STREAK;
}

/** The method runs at once. Only its outcome is held back, and only in such a loop. */
export function paced(method: (...values: never[]) => unknown): typeof method {
  return function (this: object, ...values) {
    let outcome: Promise<unknown>;
    try {
      outcome = method.apply(this, values) as Promise<unknown>;
    } catch (error) {
      outcome = Promise.reject(error);
    }
    if (!isSpinning(this)) return outcome;
    const rest = new Promise((resolve) => setTimeout(resolve, REST_MS));
    return outcome.finally(() => rest);
  };
}
