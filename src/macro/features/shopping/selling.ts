import type { Item, OpenVendor } from "../../../bot/index.ts";
import { isSetback, tellSetback } from "../../command-kit/voice.ts";
import type { Macro } from "../../macro.ts";
import { Packs } from "../loot/packs.ts";
import { reasonFor } from "../loot/profile/judge.ts";
import { integerOf, KEY } from "../loot/profile/keys.ts";
import type { Profile } from "../loot/profile/parse.ts";
import { confirmed } from "../loot/safety.ts";
import { Spoils } from "../loot/spoils.ts";
import { Loot } from "../loot/state.ts";
import { surveyAll } from "../loot/survey.ts";
import { pluginOption } from "../plugin-options/state.ts";

export interface Lot {
  readonly item: Item;
  readonly amount: number;
  readonly why: string;
}

export const isNote = ({ objectClass }: Pick<Item, "objectClass">): boolean =>
  objectClass === "TradeNote";

export function wouldBuy({ bot }: Macro, { buys }: OpenVendor, item: Item): boolean {
  const description = bot.describe(item);
  if (!description || !(integerOf(description, KEY.itemType) & buys.itemTypes)) return false;
  const each = item.value / item.amount;
  const isInRange =
    each >= buys.leastValue && (buys.greatestValue < 0 || each <= buys.greatestValue);
  return each > 0 && (isInRange || isNote(item));
}

/** What the loot profile took to be sold. */
export async function markedLots(
  macro: Macro,
  vendor: OpenVendor,
  signal: AbortSignal,
): Promise<Lot[]> {
  const spoils = macro.stateOf(Spoils);
  const marked = spoils.awaiting("sell").filter(({ item }) => wouldBuy(macro, vendor, item));
  return (await spoils.confirm(marked, signal)).map(({ item, mark }) => ({
    item,
    amount: Math.min(item.amount, mark.amount),
    why: mark.why,
  }));
}

/** What a vendor's profile sells. */
export async function profileLots(
  macro: Macro,
  vendor: OpenVendor,
  profile: Profile,
  signal: AbortSignal,
): Promise<Lot[]> {
  const { bot } = macro;
  const loose = macro.stateOf(Packs).loose(pluginOption(macro, "AutoVendor.OnlyFromMainPack"));
  const items = loose.filter((item) => wouldBuy(macro, vendor, item));
  const judged = await surveyAll(bot, profile, items, signal);
  return (await confirmed(bot, profile, judged, "sell", signal)).map(({ item, verdict }) => ({
    item,
    amount: item.amount,
    why: reasonFor(verdict),
  }));
}

/**
 * What has been got since the start. One trade note is as good as another, so as many may go as have
 * been gained, counting those that are `promised` already.
 */
export function gainedOf(spoils: Spoils, lots: readonly Lot[], promised: readonly Lot[]): Lot[] {
  const gained: Lot[] = [];
  for (const lot of lots) {
    const { item } = lot;
    if (!spoils.wasCarriedAtStart(item)) gained.push(lot);
    else if (isNote(item) && item.stackLimit > 1) {
      const going = [...promised, ...gained].filter((each) => each.item.classId === item.classId);
      const amount = going.reduce((left, each) => left - each.amount, spoils.gainOf(item));
      if (amount > 0) gained.push(amount < lot.amount ? { ...lot, amount } : lot);
    }
  }
  return gained;
}

export const COIN_STACK = 25_000;
/** Some servers take no more. */
const MOST_IN_DEAL = 99;

/** How many of these go in the next deal. Its coins must fit before what is sold has made room. */
export function sizeOfDeal(prices: readonly number[], room: number): number {
  let total = 0;
  const tooMany = prices.findIndex((price) => {
    total += price;
    return total > room * COIN_STACK;
  });
  return Math.min(tooMany < 0 ? prices.length : Math.max(tooMany, 1), MOST_IN_DEAL);
}

async function sellTogether(
  macro: Macro,
  vendor: OpenVendor,
  lots: readonly Lot[],
  signal: AbortSignal,
): Promise<void> {
  const amountOf = ({ item }: Lot): number =>
    macro.stateOf(Packs).count(({ id }) => id === item.id);
  const before = lots.map(amountOf);
  try {
    const sales = lots.map(({ item, amount }) => ({ item, amount }));
    await macro.bot.sellAll(sales, vendor, { signal });
  } catch (error) {
    if (!isSetback(error)) throw error;
    tellSetback(macro, error, "");
  }
  // A vendor buys what it can, and passes over the rest.
  for (const { item, amount, why } of lots.filter((lot, at) => amountOf(lot) < before[at]))
    macro.stateOf(Loot).note("sold", { ...item, amount }, why, vendor.name);
}

export async function sell(
  macro: Macro,
  vendor: OpenVendor,
  lots: readonly Lot[],
  signal: AbortSignal,
): Promise<void> {
  const priceOf = ({ item, amount }: Lot): number =>
    (item.value / item.amount) * amount * (isNote(item) ? 1 : vendor.buyRate);
  // The cheapest go first, and make room for the coins that the rest will bring.
  const left = lots.toSorted((a, b) => priceOf(a) - priceOf(b));
  while (left.length > 0 && macro.bot.vendor?.id === vendor.id) {
    const deal = left.splice(0, sizeOfDeal(left.map(priceOf), macro.stateOf(Packs).room));
    await sellTogether(macro, vendor, deal, signal);
    // With no place at all for coins, every other deal would be refused too.
    if (macro.stateOf(Packs).room === 0) return;
  }
}
