/** SIGHUP is the terminal's window being closed. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Resolves when the user stops the program. Later signals are ignored, because npm passes on a Ctrl-C
 * that the terminal has already delivered, and that must not cut the logout short.
 */
export function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve());
  });
}
