import type { CombineOptions } from "../../../game/features/salvage/feature.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options, optionsWith, thing } from "../../calls/arguments.ts";
import { listOf, number, optional } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";
import { type Item, itemsOf } from "../inventory/views.ts";

export class SalvageCalls extends Calls {
  /** Gives the bags. */
  async salvage(items: readonly Identified[], options: Cancellable = {}): Promise<Item[]> {
    const game = this.game;
    const ids = items.map(({ id }) => id);
    return itemsOf(game, await game.salvage.breakDown(ids, this.limit(options)));
  }

  /** Pours bags of one material together. What overfills a bag is lost, so it allows only `mostLost`. */
  async combine(bags: readonly Identified[], options: CombineOptions = {}): Promise<Item[]> {
    const game = this.game;
    const ids = bags.map(({ id }) => id);
    return itemsOf(game, await game.salvage.combine(ids, this.limit(options)));
  }
}

export const salvage = feature({
  calls: SalvageCalls,
  checks: {
    salvage: { items: listOf(thing), options },
    combine: { bags: listOf(thing), options: optionsWith({ mostLost: optional(number) }) },
  },
});
