import { thing } from "../../calls/arguments.ts";
import { having, number, optional } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

/** What the server keeps for the character's interface. Places and bars count from 0. */
export class PreferencesCalls extends Calls {
  /** Object ids, by place. */
  get shortcuts(): ReadonlyMap<number, number> {
    return new Map(this.gameIfAny?.options.shortcuts);
  }

  /** Spell ids, for each of the eight bars. */
  get spellBars(): number[][] {
    return this.gameIfAny?.options.spellBars.map((bar) => [...bar]) ?? [];
  }

  /** How many `/fillcomps` keeps in stock, by the class of a component's item. */
  get wantedComponents(): ReadonlyMap<number, number> {
    return new Map(this.gameIfAny?.options.wantedComponents);
  }

  /** A bit for each school and level that the spellbook shows. */
  get spellbookFilters(): number {
    return this.gameIfAny?.options.spellbookFilters ?? 0;
  }

  setShortcut(place: number, item: Identified): void {
    this.game.options.setShortcut(place, item.id);
  }

  clearShortcut(place: number): void {
    this.game.options.clearShortcut(place);
  }

  /** At the end, by default. */
  addToSpellBar(bar: number, spell: Identified, place?: number): void {
    this.game.options.addToSpellBar(bar, spell.id, place);
  }

  removeFromSpellBar(bar: number, spell: Identified): void {
    this.game.options.removeFromSpellBar(bar, spell.id);
  }

  wantComponents(component: { readonly classId: number }, amount: number): void {
    this.game.options.wantComponents(component.classId, amount);
  }

  setSpellbookFilters(filters: number): void {
    this.game.options.setSpellbookFilters(filters);
  }

  /** Sends them all at once, with the options. Each change is sent anyway, as it is made. */
  save(): void {
    this.game.options.save();
  }
}

export const preferences = feature({
  calls: PreferencesCalls,
  group: "preferences",
  checks: {
    setShortcut: { place: number, item: thing },
    clearShortcut: { place: number },
    addToSpellBar: { bar: number, spell: thing, place: optional(number) },
    removeFromSpellBar: { bar: number, spell: thing },
    wantComponents: {
      component: having("something with a classId", { classId: number }),
      amount: number,
    },
    setSpellbookFilters: { filters: number },
    save: {},
  },
});
