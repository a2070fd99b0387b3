import { optional } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Filter } from "../../views.ts";
import { type KnownSpell, knownSpells, spellFilter } from "./views.ts";

export type { KnownSpell };

export class SpellbookCalls extends Calls {
  spells(filter?: Filter<KnownSpell>): KnownSpell[] {
    return knownSpells(this.game, filter);
  }
}

export const spellbook = feature({
  calls: SpellbookCalls,
  checks: {
    spells: { filter: optional(spellFilter) },
  },
});
