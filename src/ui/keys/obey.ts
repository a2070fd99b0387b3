// What a key, a button on the main screen or a click in the world does.
import type { Page } from "../page.ts";

export function obey(page: Page, action: string): void {
  page.features.keys.actions[action].press?.(page);
}

/** Escape: undoes one thing at a time. */
export function backOut(page: Page): void {
  const game = page.watch.current.peek();
  if (page.isBare.peek()) page.isBare.value = false;
  else if (page.windows.closeFront() || !game) return;
  else page.features.lastAnswer((feature) => feature.escape?.(game))?.();
}

export type Gesture = "select" | "use" | "examine";

/** `id` is what was under the pointer, in the world or on the radar. */
export function pointAt(page: Page, id: number | undefined, gesture: Gesture): void {
  if (id === undefined && gesture !== "select") return;
  page.watch.current.peek()?.selection.select(id);
  if (gesture !== "select") obey(page, gesture);
}
