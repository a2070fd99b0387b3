import { ItemType, ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import type { IncomingOf } from "../../incoming.ts";
import { nameOf, stackSizeOf } from "../../things.ts";

export type Terms = Pick<IncomingOf<"Vendor">, "buys" | "buyRate" | "sellRate">;

/** Promissory notes change hands at the same rates everywhere. */
const NOTE_RATES = { sellRate: 1.15, buyRate: 1 };
/** Keeps a product that single precision has put just past a whole number from costing one more. */
const ROUNDING = 0.1;

function ratesFor(terms: Terms, { itemType }: WeenieDescription): typeof NOTE_RATES {
  return itemType === ItemType.promissoryNote ? NOTE_RATES : terms;
}

function unitValueOf(weenie: WeenieDescription): number {
  return (weenie.value ?? 0) / stackSizeOf(weenie);
}

function times(rate: number, value: number): number {
  return Math.fround(Math.fround(rate) * value);
}

/** What the vendor asks for so many. Each stack that they make is priced, and rounded up, apart. */
export function askingPrice(terms: Terms, weenie: WeenieDescription, amount = 1): number {
  const { sellRate } = ratesFor(terms, weenie);
  const priceOf = (count: number): number =>
    count && Math.max(1, Math.ceil(times(sellRate, unitValueOf(weenie) * count) - ROUNDING));
  const perStack = weenie.maximumStackSize || 1;
  return Math.floor(amount / perStack) * priceOf(perStack) + priceOf(amount % perStack);
}

/** What the vendor pays for so many of a stack. By default, for all of it. */
export function offeredPrice(
  terms: Terms,
  weenie: WeenieDescription,
  amount = stackSizeOf(weenie),
): number {
  const { buyRate } = ratesFor(terms, weenie);
  return Math.max(
    1,
    Math.floor(times(buyRate, Math.round(unitValueOf(weenie) * amount)) + ROUNDING),
  );
}

/** A stack's burden is that of all of it. */
export function burdenOfSome(weenie: WeenieDescription, amount: number): number {
  return Math.round(((weenie.burden ?? 0) / stackSizeOf(weenie)) * amount);
}

/** Why the vendor will not buy it. Undefined if it will. */
export function objectionTo({ buys }: Terms, weenie: WeenieDescription): string | undefined {
  const { itemType, flags, value } = weenie;
  const name = nameOf(weenie);
  if (!(buys.itemTypes & itemType)) return `This vendor does not deal in things like ${name}.`;
  if (flags & ObjectFlag.retained) return `${name} is marked as one to keep.`;
  if (!value) return `${name} is worth nothing.`;
  if (itemType === ItemType.promissoryNote) return undefined;
  if (unitValueOf(weenie) < buys.leastValue) return `${name} is too cheap for this vendor.`;
  const isTooDear = buys.greatestValue >= 0 && unitValueOf(weenie) > buys.greatestValue;
  return isTooDear ? `${name} is too valuable for this vendor.` : undefined;
}
