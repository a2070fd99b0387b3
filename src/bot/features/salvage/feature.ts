import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing } from "../../calls/arguments.ts";
import { listOf } from "../../calls/checks.ts";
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
}

export const salvage = feature({
  calls: SalvageCalls,
  checks: {
    salvage: { items: listOf(thing), options },
  },
});
