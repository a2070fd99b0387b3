import { canHaveShortcut, checkShortcut } from "../../../game/features/inventory/shortcuts.ts";
import { SHORTCUT_COUNT } from "../../../game/features/options/state.ts";
import type { Game } from "../../../game/game.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { GameError } from "../../../game/waiting.ts";
import { aimAt, operate } from "../../items/gestures.ts";
import { attempt } from "../../kit/attempt.ts";
import type { Page } from "../../page.ts";
import { SpellBarChoice } from "../casting/spell-bar-choice.ts";
import { selectedIn } from "../selection/keys.ts";

export const SHORTCUTS_IN_A_ROW = 9;

/** `index` counts from 0. */
export function shortcutAction(index: number): `shortcut${number}` {
  return `shortcut${index + 1}`;
}

export function setShortcut(game: Game, index: number, id: number): void {
  game.options.setShortcut(index, checkShortcut(game, id));
}

export function forgetShortcut(page: Page, itemId: number): void {
  void attempt(page, ({ options }) => {
    for (const [index, id] of options.shortcuts) if (id === itemId) options.clearShortcut(index);
  });
}

/** A server keeps a shortcut after its item has gone. */
export function itemAtShortcut(game: Game, index: number): GameObject | undefined {
  const id = game.options.shortcuts.get(index) ?? 0;
  return canHaveShortcut(game, id) ? game.objects.get(id) : undefined;
}

export const SHORTCUT_PLACES = Array.from({ length: SHORTCUT_COUNT }, (_, index) => index);

export function makeShortcut(game: Game): void {
  const free = SHORTCUT_PLACES.find((index) => !itemAtShortcut(game, index));
  if (free === undefined) throw new GameError("Your shortcut bars are full.");
  setShortcut(game, free, selectedIn(game).id);
}

export function operateShortcut(game: Game, page: Page, index: number): void {
  const item = itemAtShortcut(game, index);
  if (!item) return;
  if (item.id !== game.playerId) operate(page, item.id);
  // One's own shortcut is the target of a kit that waits for one, or else of the next spell.
  else if (!aimAt(page, item.id)) game.selection.select(item.id);
}

/** Whether a place's plain key casts, and so does not work the shortcut under it. */
export function keyCasts({ combat, options }: Game, page: Page, index: number): boolean {
  const { bar } = page.stateOf(SpellBarChoice);
  return combat.mode === "magic" && index < options.spellBars[bar.value].length;
}
