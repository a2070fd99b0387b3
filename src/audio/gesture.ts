import type { Audio } from "./audio.ts";

/** Starts the sound at the player's first click or key, and again if the browser suspends it. */
export function startOnGesture(audio: Audio): void {
  let context: AudioContext | undefined;

  function wake(): void {
    // Some keys, such as Escape, do not count, and a context made then is refused with a warning.
    if (!navigator.userActivation.isActive) return;
    if (!context) {
      context = new AudioContext();
      audio.start(context);
    }
    if (context.state !== "running") void context.resume();
  }

  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(gesture, wake, { capture: true });
  }
  // The start page's button may have been pressed a moment ago.
  wake();
}
