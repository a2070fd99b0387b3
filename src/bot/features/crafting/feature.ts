import { findingsOf } from "../../../game/features/appraisal/findings.ts";
import type { Estimate } from "../../../game/features/crafting/estimate.ts";
import type { CraftOptions } from "../../../game/features/crafting/recipes.ts";
import type { Outcome } from "../../../game/features/crafting/state.ts";
import { objectFor } from "../../../game/things.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options, optionsWith, thing } from "../../calls/arguments.ts";
import { number, optional } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";
import { type Item, itemsOf } from "../inventory/views.ts";

export interface CraftOutcome extends Omit<Outcome, "made"> {
  readonly made: readonly Item[];
}

export class CraftingCalls extends Calls {
  /** Tinkers, dyes, cooks or the like. It declines a chance below `leastChance`, which is 1 by default. */
  async apply(
    tool: Identified,
    target: Identified,
    options: CraftOptions = {},
  ): Promise<CraftOutcome> {
    const game = this.game;
    const outcome = await game.crafting.craft(tool.id, target.id, this.limit(options));
    return { ...outcome, made: itemsOf(game, outcome.made) };
  }

  /** A tinker's chance by ACE's rules, with nothing at risk. */
  async estimate(bag: Identified, item: Identified, options: Cancellable = {}): Promise<Estimate> {
    const game = this.game;
    const { properties } = findingsOf(await game.appraisal.appraise(item.id, this.limit(options)));
    return game.crafting.estimate(objectFor(game, bag.id).weenie, properties);
  }

  /** Destroys the item, and gives how much mana the empty stone took from it. */
  async drain(stone: Identified, item: Identified, options: Cancellable = {}): Promise<number> {
    return this.game.crafting.drain(stone.id, item.id, this.limit(options));
  }

  /** An item, or the bot itself for all that it wears. Gives how much mana went in. Destroys no item. */
  async recharge(
    stone: Identified,
    target: Identified,
    options: Cancellable = {},
  ): Promise<number> {
    return this.game.crafting.recharge(stone.id, target.id, this.limit(options));
  }

  /** From 0 to 1, or undefined for an item that holds none. */
  async manaLeftIn(item: Identified, options: Cancellable = {}): Promise<number | undefined> {
    return this.game.crafting.manaLeftIn(item.id, this.limit(options));
  }
}

export const crafting = feature({
  calls: CraftingCalls,
  group: "crafting",
  checks: {
    apply: { tool: thing, target: thing, options: optionsWith({ leastChance: optional(number) }) },
    estimate: { bag: thing, item: thing, options },
    drain: { stone: thing, item: thing, options },
    recharge: { stone: thing, target: thing, options },
    manaLeftIn: { item: thing, options },
  },
});
