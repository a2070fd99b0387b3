import type { Seconds } from "../geometry/scalar.ts";

export function clock(): Seconds {
  return performance.now() / 1000;
}

/** Runs `frame` at every refresh, and about thirty times a second while the tab is hidden. */
export function runFrames(frame: (dt: Seconds, isVisible: boolean) => void): void {
  let last = clock();
  let timer: Worker | undefined;

  function run(now: Seconds, isVisible: boolean): void {
    const dt = now - last;
    last = Math.max(last, now);
    frame(dt, isVisible);
  }

  function refresh(milliseconds: number): void {
    requestAnimationFrame(refresh);
    run(milliseconds / 1000, true);
  }

  function followVisibility(): void {
    timer?.terminate();
    timer = undefined;
    if (!document.hidden) return;
    timer = new Worker(new URL("./workers/timer.worker.ts", import.meta.url), { type: "module" });
    timer.onmessage = () => run(clock(), false);
  }

  requestAnimationFrame(refresh);
  document.addEventListener("visibilitychange", followVisibility);
  followVisibility();
}
