import { having, number } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";

/** What the server keeps for the character's interface. The bars are in `shortcuts`. */
export class PreferencesCalls extends Calls {
  /** How many `/fillcomps` keeps in stock, by the class of a component's item. */
  get wantedComponents(): ReadonlyMap<number, number> {
    return new Map(this.gameIfAny?.options.wantedComponents);
  }

  /** A bit for each school and level that the spellbook shows. */
  get spellbookFilters(): number {
    return this.gameIfAny?.options.spellbookFilters ?? 0;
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
    wantComponents: {
      component: having("something with a classId", { classId: number }),
      amount: number,
    },
    setSpellbookFilters: { filters: number },
    save: {},
  },
});
