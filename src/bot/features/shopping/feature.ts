import type { AmountOptions } from "../../../game/features/inventory/moving.ts";
import { askingPrice } from "../../../game/features/shopping/prices.ts";
import type { Order, Vendor } from "../../../game/features/shopping/state.ts";
import { type Cancellable, GameError } from "../../../game/waiting.ts";
import { options, thing, withAmount } from "../../calls/arguments.ts";
import { either, listOf, text } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import { type Identified, matching } from "../../views.ts";
import { type Goods, goods, type Item, itemsOf } from "../inventory/views.ts";

export interface Ware extends Goods {
  /** For one. */
  readonly price: number;
  /** Infinity if it never runs out. */
  readonly supply: number;
}

function waresOf(vendor: Vendor): Ware[] {
  return vendor.wares.map(({ id, weenie, supply }) => ({
    ...goods(id, weenie),
    price: askingPrice(vendor, weenie),
    supply,
  }));
}

export class ShoppingCalls extends Calls {
  /** Walks to the vendor, and gives what it has for sale. */
  async wares(vendor: Identified, options: Cancellable = {}): Promise<Ware[]> {
    return waresOf(await this.game.shopping.approach(vendor.id, this.limit(options)));
  }

  /** Takes a ware or its name. By default it buys one. Gives the new items. */
  async buy(
    ware: Identified | string,
    from: Identified,
    options: AmountOptions = {},
  ): Promise<Item[]> {
    const game = this.game;
    const { amount, signal } = this.limit(options);
    const choose = (vendor: Vendor): Order[] => {
      const wares = waresOf(vendor);
      const [found] = matching(wares, typeof ware === "string" ? { name: ware } : { id: ware.id });
      if (found) return [{ id: found.id, amount }];
      const names = wares.map(({ name }) => name).join(", ") || "nothing";
      throw new GameError(`The vendor does not have that. It has: ${names}.`);
    };
    return itemsOf(game, await game.shopping.buy(choose, { vendorId: from.id, signal }));
  }

  /** `amount` is of each stack, and by default all of it. Gives what the vendor paid. */
  async sell(
    items: Identified | readonly Identified[],
    to: Identified,
    options: AmountOptions = {},
  ): Promise<number> {
    const { amount, signal } = this.limit(options);
    const lots = [items].flat().map(({ id }) => ({ id, amount }));
    return this.game.shopping.sell(lots, { vendorId: to.id, signal });
  }
}

export const shopping = feature({
  calls: ShoppingCalls,
  checks: {
    wares: { vendor: thing, options },
    buy: { ware: either(thing, text), vendor: thing, options: withAmount },
    sell: { items: either(thing, listOf(thing)), vendor: thing, options: withAmount },
  },
});
