import type { Item } from "../../../bot/index.ts";
import type { Macro } from "../../macro.ts";
import { Packs } from "../loot/packs.ts";
import { Belongings } from "../magic/belongings.ts";
import { Magic } from "../magic/magic.ts";
import { type Arrowhead, arrowheadFor, typeOfShafts } from "./arrowheads.ts";
import { type Parts, Workshop } from "./workshop.ts";

/** Ammunition that the character could make now, and then shoot. */
export interface Batch extends Arrowhead, Parts {
  readonly ammunitionType: number;
}

const [FLETCHING, MISSILE_WEAPONS] = [37, 47];

function batchesAmong(items: readonly Item[]): Batch[] {
  const heads = items.filter(({ name }) => name.endsWith("Arrowheads"));
  if (heads.length === 0) return [];
  return items.flatMap((target) => {
    const ammunitionType = typeOfShafts(target);
    if (!ammunitionType) return [];
    return heads.flatMap((tool) => {
      const arrowhead = arrowheadFor(tool, target);
      return arrowhead ? { ...arrowhead, tool, target, ammunitionType } : [];
    });
  });
}

export class Fletching {
  readonly #macro: Macro;
  #listed = { among: [] as readonly Item[], batches: [] as readonly Batch[] };

  constructor(macro: Macro) {
    this.#macro = macro;
  }

  batchesFor({ ammunitionType }: Item): Batch[] {
    const macro = this.#macro;
    const { items } = macro.stateOf(Belongings);
    if (this.#listed.among !== items) this.#listed = { among: items, batches: batchesAmong(items) };
    const batches = this.#listed.batches.filter(
      (batch) => batch.ammunitionType === ammunitionType && this.#mayMake(batch),
    );
    return batches.length > 0 && macro.stateOf(Packs).room > 0 ? batches : [];
  }

  #mayMake(batch: Batch): boolean {
    const { options } = this.#macro;
    const [workshop, magic] = [this.#macro.stateOf(Workshop), this.#macro.stateOf(Magic)];
    const { difficulty, costBit, needs } = batch;
    if (costBit & ~options.get("UseSpecialAmmo") || !workshop.mayTry(batch)) return false;
    const least = difficulty + options.get("ArrowheadFletchDiffExcessThreshold");
    const fletching = magic.skill(FLETCHING);
    if (!fletching || !workshop.hasSkill(FLETCHING, least)) return false;
    if (needs.isForSpecialist && fletching.training !== "specialised") return false;
    const missile = magic.skill(MISSILE_WEAPONS)?.base ?? 0;
    return fletching.base >= needs.fletching && missile >= needs.missile;
  }
}
