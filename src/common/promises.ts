/** Settles when `earlier` has, which must not reject, unless the signal is aborted first. */
export function after(earlier: Promise<unknown>, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const cancel = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", cancel);
    void earlier.then(() => {
      signal?.removeEventListener("abort", cancel);
      resolve();
    });
  });
}
