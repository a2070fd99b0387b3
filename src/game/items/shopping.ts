import type { GameAction } from "../../protocol/messages/actions.ts";
import { COIN_CLASS } from "../../protocol/messages/constants/items.ts";
import type { WeenieDescription } from "../../protocol/messages/structures/weenie-description.ts";
import type { Game } from "../game.ts";
import type { News } from "../news.ts";
import type { GameObject } from "../objects/game-object.ts";
import { isInReach, kindOf, objectFor, stackSizeOf } from "../things.ts";
import { type Cancellable, GameError, untilAtMost } from "../waiting.ts";
import { amountOf, ownItem } from "./moving.ts";
import { type Portion, withExactStacks } from "./parts.ts";
import { askingPrice, objectionTo, type Terms } from "./prices.ts";
import { askToUse } from "./use.ts";

/** Something for sale. It is no object in the world, but it can be appraised by its id. */
export interface Ware {
  readonly id: number;
  readonly weenie: WeenieDescription;
  /** Infinity if it never runs out. */
  readonly supply: number;
}

export interface Vendor extends Terms {
  readonly id: number;
  readonly wares: readonly Ware[];
  readonly currency: { readonly classId: number; readonly name: string };
}

export interface Order {
  readonly id: number;
  /** By default, one. */
  readonly amount?: number | undefined;
}

export interface Lot {
  readonly id: number;
  /** How many of a stack. By default, all of it. */
  readonly amount?: number | undefined;
}

export interface DealOptions extends Cancellable {
  /** A vendor to go to first, in the same turn. By default, the one that is open. */
  readonly vendorId?: number | undefined;
}

const COINS = { classId: COIN_CLASS, name: "pyreals" };
const LARGEST_ORDER = 100_000;
/** ACE answers the use at once, and shows the stock only when the vendor has turned round. */
const TURNING_PATIENCE = 4;

/** The vendor that the player is dealing with. Using one opens its stock, and walking off closes it. */
export class Shopping {
  vendor: Vendor | undefined;
  readonly #game: Game;
  #isDealing = false;

  constructor(game: Game) {
    this.#game = game;
  }

  /** How much of the vendor's currency the character carries. */
  get funds(): number {
    return this.#game.inventory.count((this.vendor?.currency ?? COINS).classId);
  }

  approach(vendorId: number, { signal }: Cancellable = {}): Promise<Vendor> {
    return this.#atVendor({ vendorId, signal }, async (vendor) => vendor);
  }

  /** The orders may be chosen from the stock as it is when their turn comes. Gives what was bought. */
  buy(
    wanted: readonly Order[] | ((vendor: Vendor) => readonly Order[]),
    options: DealOptions = {},
  ): Promise<GameObject[]> {
    return this.#atVendor(options, async (vendor) => {
      const { id: vendorId, currency, wares } = vendor;
      const orders = typeof wanted === "function" ? wanted(vendor) : wanted;
      const cost = this.costOf(orders);
      if (orders.length === 0) throw new GameError("Choose something to buy.");
      if (cost > this.funds) {
        throw new GameError(`That costs ${cost} ${currency.name}, and you have ${this.funds}.`);
      }
      const items = orders.map(({ id, amount = 1 }) => ({ objectId: id, amount }));
      const ordered = wares.filter((ware) => orders.some(({ id }) => id === ware.id));
      const currencyClassId = currency === COINS ? 0 : currency.classId;
      const action = { type: "Buy", vendorId, items, currencyClassId } as const;
      const arrivals = await this.#deal("buy", action, options.signal);
      return arrivals.filter(({ weenie }) =>
        ordered.some((ware) => ware.weenie.classId === weenie.classId),
      );
    });
  }

  /** Throws a GameError for an order that the vendor cannot fill. */
  costOf(orders: readonly Order[]): number {
    const vendor = this.#vendor;
    const costs = orders.map(({ id, amount = 1 }) => {
      const ware = vendor.wares.find((each) => each.id === id);
      if (!ware) throw new GameError("The vendor does not have that.", { reason: "gone" });
      const most = Math.min(ware.supply, LARGEST_ORDER);
      if (!Number.isInteger(amount) || amount < 1 || amount > most) {
        throw new GameError(`The amount of ${ware.weenie.name} must be from 1 to ${most}.`);
      }
      return askingPrice(vendor, ware.weenie, amount);
    });
    return costs.reduce((sum, cost) => sum + cost, 0);
  }

  /** Part of a stack is split off first. Gives what the vendor paid. */
  sell(lots: readonly Lot[], options: DealOptions = {}): Promise<number> {
    const game = this.#game;
    const { signal } = options;
    return this.#atVendor(options, (vendor) => {
      if (lots.length === 0) throw new GameError("Choose something to sell.");
      const distinct = new Map(lots.map((lot) => [lot.id, lot]));
      const portions = [...distinct.values()].map((lot) => this.#portionOf(lot, vendor));
      return withExactStacks(game, portions, signal, (stacks) => this.#sell(stacks, signal));
    });
  }

  /** The orders that bring the spell components up to the wanted numbers, as far as stock allows. */
  get componentOrders(): Order[] {
    const { options, inventory } = this.#game;
    return [...options.wantedComponents].flatMap(([classId, wanted]) => {
      const ware = this.vendor?.wares.find(({ weenie }) => weenie.classId === classId);
      const amount = Math.min(wanted - inventory.count(classId), ware?.supply ?? 0);
      return ware && amount > 0 ? [{ id: ware.id, amount }] : [];
    });
  }

  close(): void {
    this.vendor = undefined;
    this.#game.revisions.vendor++;
  }

  hear(news: News): void {
    if (news.type !== "Vendor") return;
    // A deal ends with the stock sent afresh, which must not open a shop that was closed meanwhile.
    if (this.#isDealing && !this.vendor) return;
    const { vendorId: id, buys, buyRate, sellRate, stock } = news;
    const wares = stock.map(({ objectId, weenie, supply }) => ({
      id: objectId,
      weenie,
      supply: supply < 0 ? Infinity : supply,
    }));
    const currency = news.currency.classId ? news.currency : COINS;
    this.vendor = { id, buys, buyRate, sellRate, wares, currency };
    this.#game.revisions.vendor++;
  }

  advance(): void {
    if (!this.vendor) return;
    const object = this.#game.objects.get(this.vendor.id);
    if (!object || !isInReach(this.#game, object)) this.close();
  }

  get #vendor(): Vendor {
    if (this.vendor) return this.vendor;
    throw new GameError("You are not at a vendor.");
  }

  #atVendor<T>(
    { vendorId, signal }: DealOptions,
    work: (vendor: Vendor) => Promise<T>,
  ): Promise<T> {
    return this.#game.requests.inTurn({ signal }, async () => {
      if (vendorId !== undefined && this.vendor?.id !== vendorId)
        await this.#open(vendorId, signal);
      return work(this.#vendor);
    });
  }

  async #open(id: number, signal: AbortSignal | undefined): Promise<void> {
    const game = this.#game;
    const object = objectFor(game, id);
    const { weenie } = object;
    if (kindOf(weenie) !== "vendor") throw new GameError(`${weenie.name} is not a vendor.`);
    await askToUse(game, { type: "Use", objectId: id }, object, signal);
    await untilAtMost(game, TURNING_PATIENCE, () => this.vendor?.id === id, signal);
    if (this.vendor?.id === id) return;
    throw new GameError(`${weenie.name} will not deal with you now.`, { reason: "refused" });
  }

  #portionOf({ id, amount }: Lot, vendor: Vendor): Portion {
    const item = ownItem(this.#game, id);
    const isFull = this.#game.inventory.itemsIn(id).length > 0;
    const objection = isFull
      ? `Empty ${item.weenie.name} first.`
      : objectionTo(vendor, item.weenie);
    if (objection) throw new GameError(objection);
    return { item, amount: amountOf(item, amount) };
  }

  async #sell(stacks: readonly GameObject[], signal: AbortSignal | undefined): Promise<number> {
    const { inventory } = this.#game;
    const items = stacks.map(({ id, weenie }) => ({ objectId: id, amount: stackSizeOf(weenie) }));
    const before = inventory.coins;
    await this.#deal("sell", { type: "Sell", vendorId: this.#vendor.id, items }, signal);
    const paid = inventory.coins - before;
    // A server buys what it can, and passes over the rest.
    const left = stacks.filter(({ id }) => inventory.has(id)).map(({ weenie }) => weenie.name);
    if (left.length === 0) return paid;
    const message = `The vendor would not take ${left.join(", ")}, and paid ${paid} pyreals for the rest.`;
    throw new GameError(message, { reason: "refused" });
  }

  /** Gives the items that it brought. */
  async #deal(
    purpose: string,
    action: GameAction,
    signal: AbortSignal | undefined,
  ): Promise<GameObject[]> {
    const game = this.#game;
    const arrivals = game.inventory.watchForNew();
    let isRefused = false;
    let isMade = false;
    this.#isDealing = true;
    try {
      await game.requests.ask({
        purpose,
        action,
        subjects: [objectFor(game, this.#vendor.id)],
        occupies: true,
        endsWith: "UseDone",
        signal,
        begin() {
          isRefused = false;
        },
        judge(news) {
          isRefused ||= news.type === "ItemMoveRefused" && news.objectId === game.playerId;
          isMade ||= news.type === "ItemContained";
          if (news.type !== "UseDone") return undefined;
          if (isRefused) return "refused";
          return isMade ? "done" : "ended";
        },
      });
    } finally {
      this.#isDealing = false;
    }
    return arrivals();
  }
}
