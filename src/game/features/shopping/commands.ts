import type { GameAction } from "../../../protocol/messages/actions.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { kindOf, nameOf, objectFor, stackSizeOf } from "../../things.ts";
import { type Cancellable, GameError, untilAtMost } from "../../waiting.ts";
import { amountOf, ownItem } from "../inventory/moving.ts";
import { type Portion, withExactStacks } from "../inventory/parts.ts";
import type { Context } from "./feature.ts";
import { objectionTo, offeredPrice } from "./prices.ts";
import { COINS, merged, type Order, type Vendor } from "./state.ts";

export interface Lot {
  readonly id: number;
  /** How many of a stack. By default, all of it. */
  readonly amount?: number | undefined;
}

export interface DealOptions extends Cancellable {
  /** A vendor to go to first, in the same turn. By default, the one that is open. */
  readonly vendorId?: number | undefined;
}

/** ACE answers the use at once, and shows the stock only when the vendor has turned round. */
const TURNING_PATIENCE = 4;

export function approach(
  game: Context,
  vendorId: number,
  { signal }: Cancellable = {},
): Promise<Vendor> {
  return atVendor(game, { vendorId, signal }, async (vendor) => vendor);
}

/** The orders may be chosen from the stock as it is when their turn comes. Gives what was bought. */
export function buy(
  game: Context,
  wanted: readonly Order[] | ((vendor: Vendor) => readonly Order[]),
  options: DealOptions = {},
): Promise<GameObject[]> {
  return atVendor(game, options, async (vendor) => {
    const { id: vendorId, currency, wares } = vendor;
    const orders = typeof wanted === "function" ? wanted(vendor) : wanted;
    const cost = game.shopping.costOf(orders);
    if (orders.length === 0) throw new GameError("Choose something to buy.");
    if (cost > game.shopping.funds) {
      throw new GameError(
        `That costs ${cost} ${currency.name}, and you have ${game.shopping.funds}.`,
      );
    }
    const items = merged(orders).map(({ id, amount }) => ({ objectId: id, amount }));
    const ordered = wares.filter((ware) => orders.some(({ id }) => id === ware.id));
    const currencyClassId = currency === COINS ? 0 : currency.classId;
    const action = { type: "Buy", vendorId, items, currencyClassId } as const;
    const arrivals = await deal(game, "buy", action, options.signal);
    return arrivals.filter(({ weenie }) =>
      ordered.some((ware) => ware.weenie.classId === weenie.classId),
    );
  });
}

/** Part of a stack is split off first. Gives what the vendor paid. */
export function sell(
  game: Context,
  lots: readonly Lot[],
  options: DealOptions = {},
): Promise<number> {
  const { signal } = options;
  return atVendor(game, options, (vendor) => {
    if (lots.length === 0) throw new GameError("Choose something to sell.");
    const portions = portionsOf(game, lots, vendor);
    return withExactStacks(game, portions, signal, (stacks) => sellStacks(game, stacks, signal));
  });
}

/** What the vendor would pay. Throws a GameError for what it would not take. */
export function proceedsOf(game: Context, lots: readonly Lot[], vendor: Vendor): number {
  return portionsOf(game, lots, vendor).reduce(
    (sum, { item, amount }) => sum + offeredPrice(vendor, item.weenie, amount),
    0,
  );
}

export function close(game: Context): void {
  game.shopping.vendor = undefined;
}

function atVendor<T>(
  game: Context,
  { vendorId, signal }: DealOptions,
  work: (vendor: Vendor) => Promise<T>,
): Promise<T> {
  return game.requests.inTurn({ signal }, async () => {
    if (vendorId !== undefined && game.shopping.vendor?.id !== vendorId)
      await open(game, vendorId, signal);
    return work(game.shopping.present);
  });
}

async function open(game: Context, id: number, signal: AbortSignal | undefined): Promise<void> {
  const object = objectFor(game, id);
  const { weenie } = object;
  if (kindOf(weenie) !== "vendor") throw new GameError(`${nameOf(weenie)} is not a vendor.`);
  await game.usage.askToUse({ type: "Use", objectId: id }, object, signal);
  await untilAtMost(game, TURNING_PATIENCE, () => game.shopping.vendor?.id === id, signal);
  if (game.shopping.vendor?.id === id) return;
  throw new GameError(`${nameOf(weenie)} will not deal with you now.`, { reason: "refused" });
}

function portionsOf(game: Context, lots: readonly Lot[], vendor: Vendor): Portion[] {
  const distinct = new Map(lots.map((lot) => [lot.id, lot]));
  return [...distinct.values()].map((lot) => portionOf(game, lot, vendor));
}

function portionOf(game: Context, { id, amount }: Lot, vendor: Vendor): Portion {
  const item = ownItem(game, id);
  const isFull = game.inventory.itemsIn(id).length > 0;
  const objection = isFull
    ? `Empty ${nameOf(item.weenie)} first.`
    : objectionTo(vendor, item.weenie);
  if (objection) throw new GameError(objection);
  return { item, amount: amountOf(item, amount) };
}

async function sellStacks(
  game: Context,
  stacks: readonly GameObject[],
  signal: AbortSignal | undefined,
): Promise<number> {
  const { inventory } = game;
  const items = stacks.map(({ id, weenie }) => ({ objectId: id, amount: stackSizeOf(weenie) }));
  const before = inventory.coins;
  await deal(game, "sell", { type: "Sell", vendorId: game.shopping.present.id, items }, signal);
  const paid = inventory.coins - before;
  // A server buys what it can, and passes over the rest.
  const left = stacks.filter(({ id }) => inventory.has(id)).map(({ weenie }) => nameOf(weenie));
  if (left.length === 0) return paid;
  const message = `The vendor would not take ${left.join(", ")}, and paid ${paid} pyreals for the rest.`;
  throw new GameError(message, { reason: "refused" });
}

/** Gives the items that it brought. */
async function deal(
  game: Context,
  purpose: string,
  action: GameAction,
  signal: AbortSignal | undefined,
): Promise<GameObject[]> {
  const arrivals = game.inventory.watchForNew();
  let isRefused = false;
  let isMade = false;
  game.shopping.isDealing = true;
  try {
    await game.requests.ask({
      purpose,
      action,
      subjects: [objectFor(game, game.shopping.present.id)],
      occupies: true,
      endsWith: "UseDone",
      signal,
      begin() {
        isRefused = false;
      },
      judge(message) {
        isRefused ||= message.type === "ItemMoveRefused" && message.objectId === game.playerId;
        isMade ||= message.type === "ItemContained";
        if (message.type !== "UseDone") return undefined;
        if (isRefused) return "refused";
        return isMade ? "done" : "ended";
      },
    });
  } finally {
    game.shopping.isDealing = false;
  }
  return arrivals();
}
