// A hidden tab draws nothing, and a window that changes size spoils a measurement.
import type { Seconds } from "../../geometry/scalar.ts";
import { within } from "../deadline.ts";

const PATIENCE: Seconds = 120;

function whenVisible(): Promise<void> {
  return within(PATIENCE, "The tab stayed hidden for two minutes.", async () => {
    while (document.hidden) {
      await new Promise((resolve) =>
        document.addEventListener("visibilitychange", resolve, { once: true }),
      );
    }
  });
}

/** Begins once the tab is visible. The signal is aborted at any of those events. */
export async function unlessSpoiltBy<T>(
  events: readonly ("visibilitychange" | "resize")[],
  measure: (spoilt: AbortSignal) => Promise<T>,
): Promise<T> {
  await whenVisible();
  const spoiling = new AbortController();
  const spoil = (): void => spoiling.abort();
  for (const name of events) addEventListener(name, spoil);
  try {
    return await measure(spoiling.signal);
  } finally {
    for (const name of events) removeEventListener(name, spoil);
  }
}
