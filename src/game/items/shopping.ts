import type { GameAction } from "../../protocol/messages/actions.ts";
import { COIN_CLASS } from "../../protocol/messages/constants/items.ts";
import type { WeenieDescription } from "../../protocol/messages/structures/weenie-description.ts";
import type { Game } from "../game.ts";
import type { News } from "../news.ts";
import { isInReach, kindOf, objectFor, stackSizeOf } from "../things.ts";
import { type Cancellable, GameError, untilAtMost } from "../waiting.ts";
import { DESCRIPTION_PATIENCE } from "./inventory.ts";
import { ownItem } from "./moving.ts";
import { askingPrice, objectionTo, type Terms } from "./prices.ts";
import { use } from "./use.ts";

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

  async approach(id: number, options: Cancellable = {}): Promise<Vendor> {
    const { weenie } = objectFor(this.#game, id);
    if (kindOf(weenie) !== "vendor") throw new GameError(`${weenie.name} is not a vendor.`);
    const game = this.#game;
    if (this.vendor?.id !== id) await use(game, id, options);
    await untilAtMost(game, TURNING_PATIENCE, () => this.vendor?.id === id, options.signal);
    if (this.vendor?.id === id) return this.vendor;
    throw new GameError(`${weenie.name} will not deal with you now.`, { reason: "refused" });
  }

  buy(orders: readonly Order[], { signal }: Cancellable = {}): Promise<void> {
    return this.#game.requests.inTurn({ signal }, () => {
      const { id: vendorId, currency } = this.#vendor;
      const cost = this.costOf(orders);
      if (orders.length === 0) throw new GameError("Choose something to buy.");
      if (cost > this.funds) {
        throw new GameError(`That costs ${cost} ${currency.name}, and you have ${this.funds}.`);
      }
      const items = orders.map(({ id, amount = 1 }) => ({ objectId: id, amount }));
      const currencyClassId = currency === COINS ? 0 : currency.classId;
      return this.#deal("buy", { type: "Buy", vendorId, items, currencyClassId }, signal);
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

  /** Stacks go whole, so split one first to sell part of it. */
  sell(ids: readonly number[], { signal }: Cancellable = {}): Promise<void> {
    const game = this.#game;
    return game.requests.inTurn({ signal }, () => {
      const vendor = this.#vendor;
      if (ids.length === 0) throw new GameError("Choose something to sell.");
      const items = [...new Set(ids)].map((objectId) => {
        const { weenie } = ownItem(game, objectId);
        const isFull = game.inventory.itemsIn(objectId).length > 0;
        const objection = isFull ? `Empty ${weenie.name} first.` : objectionTo(vendor, weenie);
        if (objection) throw new GameError(objection);
        return { objectId, amount: stackSizeOf(weenie) };
      });
      return this.#deal("sell", { type: "Sell", vendorId: vendor.id, items }, signal);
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

  async #deal(purpose: string, action: GameAction, signal: AbortSignal | undefined): Promise<void> {
    const game = this.#game;
    let isRefused = false;
    const answered = game.requests.ask({
      purpose,
      action,
      subjects: [objectFor(game, this.#vendor.id)],
      endsWith: "UseDone",
      signal,
      judge(news) {
        isRefused ||= news.type === "ItemMoveRefused" && news.objectId === game.playerId;
        if (news.type !== "UseDone") return undefined;
        const verdict = isRefused ? "refused" : "ended";
        isRefused = false;
        return verdict;
      },
    });
    this.#isDealing = true;
    await answered.finally(() => {
      this.#isDealing = false;
    });
    const isDescribed = (): boolean => game.inventory.isDescribed(game.playerId);
    await untilAtMost(game, DESCRIPTION_PATIENCE, isDescribed, signal);
  }
}
