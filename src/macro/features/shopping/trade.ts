// One visit to a vendor: first the selling, and then the buying.

import type { OpenVendor } from "../../../bot/index.ts";
import { isSetback, tellSetback, UB } from "../../command-kit/voice.ts";
import type { Macro } from "../../macro.ts";
import type { Profile } from "../loot/profile/parse.ts";
import { Spoils } from "../loot/spoils.ts";
import { pluginOption } from "../plugin-options/state.ts";
import { Buyer, componentOrders, inBuyingOrder, type Order, profileOrders } from "./buying.ts";
import { gainedOf, isNote, type Lot, markedLots, profileLots, sell } from "./selling.ts";

export interface Terms {
  readonly vendor: OpenVendor;
  /** The vendor's own, where Keep means buy. */
  readonly profile: Profile | undefined;
  /** The player asked for that profile, and for nothing else. Otherwise the vendor was only opened. */
  readonly isOrdered: boolean;
}

async function lotsFor(macro: Macro, terms: Terms, signal: AbortSignal): Promise<Lot[]> {
  const { vendor, profile, isOrdered } = terms;
  const marked = isOrdered ? [] : await markedLots(macro, vendor, signal);
  if (!profile || !pluginOption(macro, "AutoVendor.EnableSelling")) return marked;
  const named = await profileLots(macro, vendor, profile, signal);
  if (isOrdered) return named;
  const unmarked = named.filter(({ item }) => !marked.some((lot) => lot.item.id === item.id));
  const gained = gainedOf(macro.stateOf(Spoils), unmarked, marked);
  const old = unmarked.filter((lot) => !gained.includes(lot));
  if (old.length > 0) {
    const names = [...new Set(old.map(({ item }) => item.fullName))].join(", ");
    macro.tell(`You carried these at the start, so only /ub autovendor sells them: ${names}.`);
  }
  return [...marked, ...gained];
}

async function ordersFor(macro: Macro, terms: Terms, signal: AbortSignal): Promise<Order[]> {
  const { vendor, profile, isOrdered } = terms;
  const buys = profile && pluginOption(macro, "AutoVendor.EnableBuying");
  return inBuyingOrder([
    ...(isOrdered ? [] : componentOrders(macro, vendor)),
    ...(buys ? await profileOrders(macro, vendor, profile, signal) : []),
  ]);
}

function describePlan(lots: readonly Lot[], orders: readonly Order[]): string {
  return [
    `${UB}AutoVendor TEST MODE`,
    ...lots.map(({ item, amount, why }) => `Would sell ${amount} ${item.fullName}: ${why}.`),
    ...orders.map(({ ware, amount, why }) => {
      const count = amount === Infinity ? "all it can of" : amount;
      return `Would buy ${count} ${ware.fullName}: ${why}.`;
    }),
  ].join("\n");
}

export async function trade(macro: Macro, terms: Terms, signal: AbortSignal): Promise<void> {
  const { vendor } = terms;
  /** One deal that is refused does not end the visit. */
  async function attempt(deal: () => Promise<unknown>): Promise<void> {
    // A deal would walk back to a vendor that the player has left.
    if (macro.bot.vendor?.id !== vendor.id) return;
    try {
      await deal();
    } catch (error) {
      if (!isSetback(error)) throw error;
      tellSetback(macro, error, "");
    }
  }

  const lots = await lotsFor(macro, terms, signal);
  if (pluginOption(macro, "AutoVendor.TestMode"))
    return macro.tell(describePlan(lots, await ordersFor(macro, terms, signal)));
  const goods = lots.filter(({ item }) => !isNote(item));
  await sell(macro, vendor, goods, signal);
  const notes = lots.filter(({ item }) => isNote(item));
  const buyer = new Buyer(macro, vendor, notes);
  for (const order of await ordersFor(macro, terms, signal)) {
    await attempt(async () => {
      const { ware, amount } = order;
      const bought = await buyer.fill(order, signal);
      if (bought < amount && amount < Infinity)
        macro.tell(`Of ${amount} ${ware.name}, you could pay for and carry only ${bought}.`);
    });
  }
}
