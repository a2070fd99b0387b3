// Keys are named by their place on the keyboard, so the same fingers work on any layout.

import type { Game } from "../../game/game.ts";
import { attempt } from "../kit/attempt.ts";
import type { Page } from "../page.ts";

/** Something that a key can do. */
export interface ActionDefinition {
  readonly label: string;
  /** Each a key's code, after any of "Ctrl+", "Alt+" and "Shift+" in that order. */
  readonly keys: readonly string[];
  /** There is none if something else looks out for the key, as the host does for a camera's. */
  readonly press?: ((page: Page) => void) | undefined;
  readonly release?: (page: Page) => void;
}

export function key(
  label: string,
  keys: readonly string[],
  press?: (page: Page) => void,
): ActionDefinition {
  return { label, keys, press };
}

/** A key that gives the game a command. If that is refused, the player is told why. */
export function gameKey(
  label: string,
  keys: readonly string[],
  command: (game: Game, page: Page) => unknown,
): ActionDefinition {
  return key(label, keys, (page) => void attempt(page, (game) => command(game, page)));
}

/** A key that opens a window, perhaps at one of its tabs, and closes it again. */
export function windowKey(
  label: string,
  keys: readonly string[],
  window: string,
  tab?: string,
): ActionDefinition {
  return key(label, keys, ({ windows }) => windows.toggle(window, tab));
}
