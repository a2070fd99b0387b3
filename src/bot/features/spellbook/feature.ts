import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing } from "../../calls/arguments.ts";
import { number, optional } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Filter, Identified } from "../../views.ts";
import { type KnownSpell, knownSpells, spellFilter } from "./views.ts";

export type { KnownSpell };

export class SpellbookCalls extends Calls {
  spells(filter?: Filter<KnownSpell>): KnownSpell[] {
    return knownSpells(this.game, filter);
  }

  /** Takes it out of the spellbook for good. */
  async forgetSpell(spell: Identified, options: Cancellable = {}): Promise<void> {
    await this.game.spellbook.forget(spell.id, this.limit(options));
  }

  /** How many of a component `/fillcomps` keeps in stock. Zero takes it off the list. */
  wantComponents(classId: number, amount: number): void {
    this.game.options.wantComponents(classId, amount);
  }

  /** Which schools and levels the player's spellbook shows, as the server's bits. */
  setSpellbookFilters(bits: number): void {
    this.game.options.setSpellbookFilters(bits);
  }
}

export const spellbook = feature({
  calls: SpellbookCalls,
  checks: {
    forgetSpell: { spell: thing, options },
    wantComponents: { classId: number, amount: number },
    setSpellbookFilters: { bits: number },
    spells: { filter: optional(spellFilter) },
  },
});
