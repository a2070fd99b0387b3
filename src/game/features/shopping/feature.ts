import { type ContextOf, feature } from "../../feature.ts";
import type { IncomingOf } from "../../incoming.ts";
import { isInReach } from "../../things.ts";
import { inventory } from "../inventory/feature.ts";
import { options } from "../options/feature.ts";
import { usage } from "../usage/feature.ts";
import { approach, buy, close, proceedsOf, sell } from "./commands.ts";
import { slash } from "./components.ts";
import { COINS, Shopping } from "./state.ts";

const needs = [inventory, options, usage];
export type Context = ContextOf<typeof needs, { shopping: Shopping }>;

/** The vendor that the player is dealing with. Using one opens its stock, and walking off closes it. */
export const shopping = feature({
  name: "shopping",
  needs,
  state: (game: ContextOf<typeof needs>) => new Shopping(game),
  hears: { Vendor: showStock },
  advance(game) {
    const { vendor } = game.shopping;
    if (!vendor) return;
    const object = game.objects.get(vendor.id);
    if (!object || !isInReach(game, object)) close(game);
  },
  commands: { approach, buy, sell, proceedsOf, close },
  slash,
});

function showStock({ shopping }: Context, message: IncomingOf<"Vendor">): void {
  // A deal ends with the stock sent afresh, which must not open a shop that was closed meanwhile.
  if (shopping.isDealing && !shopping.vendor) return;
  const { vendorId: id, buys, buyRate, sellRate, stock } = message;
  const wares = stock.map(({ objectId, weenie, supply }) => ({
    id: objectId,
    weenie,
    supply: supply < 0 ? Infinity : supply,
  }));
  const currency = message.currency.classId ? message.currency : COINS;
  shopping.vendor = { id, buys, buyRate, sellRate, wares, currency };
}
