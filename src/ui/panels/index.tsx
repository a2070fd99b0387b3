import type { ComponentChild } from "preact";
import type { WindowDefinition } from "../kit/windows.ts";

/** The windows that the player opens. */
export const PANELS: readonly WindowDefinition[] = [];

/** The windows that the game's state opens, such as a vendor's. */
export function GamePanels(): ComponentChild {
  return null;
}
