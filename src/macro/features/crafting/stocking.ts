// Keeps up the stock of what the settings' list of consumables names.
import type { Item } from "../../../bot/index.ts";
import type { Step } from "../../feature.ts";
import type { Macro } from "../../macro.ts";
import { Packs } from "../loot/packs.ts";
import type { Consumable } from "../settings/lists.ts";
import { Settings } from "../settings/state.ts";
import { isPea, RECIPES, SPLITTING_TOOL, sortOfComponent } from "./recipes.ts";
import { type Parts, Workshop } from "./workshop.ts";

export type Urgency = "Critical" | "Normal" | "Idle";

const IDLE_COUNTS = {
  "health kit": "IdleCraftCount_HealthKits",
  "stamina kit": "IdleCraftCount_StamKits",
  "mana kit": "IdleCraftCount_ManaKits",
  "health food": "IdleCraftCount_HealthFood",
  "stamina food": "IdleCraftCount_StamFood",
  "mana food": "IdleCraftCount_ManaFood",
} as const;

/** Something on the list whose parts may be at hand, and how many of it there are. */
type Stock = { readonly count: number } & (
  | { readonly kind: "pea"; readonly parts: Parts }
  | { readonly kind: keyof typeof IDLE_COUNTS; readonly name: string }
);

function isMade(kind: Consumable["kind"]): kind is keyof typeof IDLE_COUNTS {
  return kind in IDLE_COUNTS;
}

export class Stocking {
  readonly #macro: Macro;
  readonly #packs: Packs;
  readonly #workshop: Workshop;
  #counted = { revision: -1, list: [] as readonly Consumable[], stocks: [] as readonly Stock[] };

  constructor(macro: Macro) {
    this.#macro = macro;
    this.#packs = macro.stateOf(Packs);
    this.#workshop = macro.stateOf(Workshop);
  }

  propose(urgency: Urgency): Step | undefined {
    const list = this.#macro.stateOf(Settings).lists.consumables;
    if (list.length === 0) return undefined;
    const { revision } = this.#packs;
    if (revision !== this.#counted.revision || list !== this.#counted.list)
      this.#counted = { revision, list, stocks: [...this.#peas(list), ...this.#supplies(list)] };
    for (const stock of this.#counted.stocks) {
      const act = stock.count < this.#wanted(stock, urgency) && this.#actFor(stock);
      if (act && this.#packs.room > 0) return { ...act, why: `You have ${stock.count} left` };
    }
    return undefined;
  }

  #wanted({ kind }: Stock, urgency: Urgency): number {
    const { options } = this.#macro;
    if (kind === "pea")
      return options.get("SplitPeas") ? options.get(`SpellCompMin-${urgency}`) : 0;
    if (!options.get("AutoCraftItems") || urgency === "Critical") return 0;
    return urgency === "Idle" ? options.get(IDLE_COUNTS[kind]) : 1;
  }

  #actFor(stock: Stock): Omit<Step, "why"> | undefined {
    if (stock.kind !== "pea") return this.#making(stock.name);
    const { parts } = stock;
    if (!this.#workshop.mayTry(parts)) return undefined;
    return this.#workshop.act(`Splitting ${parts.target.name}`, parts);
  }

  /** It, or else a part for it if the rest are at hand. */
  #making(name: string): Omit<Step, "why"> | undefined {
    const workshop = this.#workshop;
    for (const recipe of RECIPES) {
      if (recipe.product !== name || !workshop.hasSkill(recipe.skill, recipe.difficulty)) continue;
      const [tool, target] = [this.#itemNamed(recipe.tool), this.#itemNamed(recipe.target)];
      if (!tool || (target && !workshop.mayTry({ tool, target }))) continue;
      const act = target
        ? workshop.act(`Making ${name}`, { tool, target })
        : this.#making(recipe.target);
      if (act) return act;
    }
    return undefined;
  }

  #itemNamed(name: string): Item | undefined {
    return this.#packs.carried.find((item) => item.name === name);
  }

  /** Peas are money too, so only those that are listed are split. */
  #peas(list: readonly Consumable[]): Stock[] {
    const tool = this.#itemNamed(SPLITTING_TOOL);
    if (!tool) return [];
    const isListed = (sort: string): boolean =>
      list.some(
        ({ kind, name }) =>
          kind === "all peas" || (kind === "pea" && sortOfComponent(name) === sort),
      );
    return this.#packs.carried.filter(isPea).flatMap((target): Stock[] => {
      const sort = sortOfComponent(target.name);
      if (!isListed(sort)) return [];
      const count = this.#packs.count(
        (item) =>
          item.objectClass === "SpellComponent" &&
          !isPea(item) &&
          sortOfComponent(item.name) === sort,
      );
      return [{ kind: "pea", count, parts: { tool, target } }];
    });
  }

  #supplies(list: readonly Consumable[]): Stock[] {
    return list.flatMap(({ kind, name }) => {
      if (!isMade(kind) || !RECIPES.some(({ product }) => product === name)) return [];
      return { kind, name, count: this.#packs.count((item) => item.name === name) };
    });
  }
}
