import { checkShortcut } from "../../../game/features/inventory/shortcuts.ts";
import { SHORTCUT_COUNT } from "../../../game/features/options/state.ts";
import { checkIndex } from "../../../game/waiting.ts";
import { thing } from "../../calls/arguments.ts";
import { number, optional } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

/** What the server keeps on the player's bars. Places and bars count from 0. */
export class ShortcutsCalls extends Calls {
  /** The id of the object at each of the 18 places. */
  get all(): (number | undefined)[] {
    const { shortcuts } = this.game.options;
    return Array.from({ length: SHORTCUT_COUNT }, (_, place) => shortcuts.get(place));
  }

  /** The ids of the spells on each of the eight bars. */
  get spellBars(): number[][] {
    return this.game.options.spellBars.map((spells) => [...spells]);
  }

  /** To something that the bot carries, or to the bot itself. */
  set(place: number, object: Identified): void {
    this.game.options.setShortcut(place, checkShortcut(this.game, object.id));
  }

  clear(place: number): void {
    checkIndex(place, SHORTCUT_COUNT, "shortcut");
    this.game.options.clearShortcut(place);
  }

  /** By default, at the bar's end. */
  addSpell(bar: number, spell: Identified, place?: number): void {
    this.game.options.addToSpellBar(bar, spell.id, place);
  }

  removeSpell(bar: number, spell: Identified): void {
    this.game.options.removeFromSpellBar(bar, spell.id);
  }
}

export const shortcuts = feature({
  calls: ShortcutsCalls,
  group: "shortcuts",
  checks: {
    set: { place: number, object: thing },
    clear: { place: number },
    addSpell: { bar: number, spell: thing, place: optional(number) },
    removeSpell: { bar: number, spell: thing },
  },
});
