import type { Game } from "../../../game/game.ts";
import { filterOn } from "../../calls/arguments.ts";
import { flag, number, optional } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import { type Filter, matching } from "../../views.ts";

export interface ActiveSpell {
  readonly spellId: number;
  readonly name: string;
  readonly beneficial: boolean;
  /** Infinity for an item's. */
  readonly secondsLeft: number;
}

function activeSpells({ enchantments, assets }: Game): ActiveSpell[] {
  return enchantments.inEffect.map((each) => ({
    spellId: each.spellId,
    name: assets.tables.spells.get(each.spellId)?.name ?? `Spell ${each.spellId}`,
    beneficial: each.isBeneficial,
    secondsLeft: enchantments.secondsLeft(each),
  }));
}

export class EnchantmentsCalls extends Calls {
  /** 1 without a penalty, and 0.95 after one death. */
  get vitae(): number {
    return this.game.enchantments.vitae;
  }

  /** The spells on it that count, without those that a stronger one overshadows. */
  enchantments(filter?: Filter<ActiveSpell>): ActiveSpell[] {
    return matching(activeSpells(this.game), filter);
  }
}

const enchantmentFilter = filterOn<ActiveSpell>({
  spellId: number,
  beneficial: flag,
  secondsLeft: number,
});

export const enchantments = feature({
  calls: EnchantmentsCalls,
  checks: {
    enchantments: { filter: optional(enchantmentFilter) },
  },
});
