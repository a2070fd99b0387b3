import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing } from "../../calls/arguments.ts";
import { optional } from "../../calls/checks.ts";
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
}

export const spellbook = feature({
  calls: SpellbookCalls,
  checks: {
    forgetSpell: { spell: thing, options },
    spells: { filter: optional(spellFilter) },
  },
});
