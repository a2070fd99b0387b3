import { COIN_CLASS } from "../../../protocol/messages/constants/items.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { nameOf } from "../../things.ts";
import { GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";
import { askingPrice, burdenOfSome, type Terms } from "./prices.ts";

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

/** What some orders come to. */
export interface Totals {
  /** In the vendor's currency. */
  readonly cost: number;
  readonly burden: number;
  /** In the packs. What is bought never joins a stack that is there. */
  readonly places: number;
}

/** One order for each ware. A server prices each order apart, and checks none against the supply. */
export function merged(orders: readonly Order[]): { id: number; amount: number }[] {
  const amounts = new Map<number, number>();
  for (const { id, amount = 1 } of orders) {
    // A bad amount must not be hidden in a good sum.
    const isSound = Number.isInteger(amount) && amount > 0;
    amounts.set(id, (amounts.get(id) ?? 0) + (isSound ? amount : Number.NaN));
  }
  return [...amounts].map(([id, amount]) => ({ id, amount }));
}

export const COINS = { classId: COIN_CLASS, name: "pyreals" };
const LARGEST_ORDER = 100_000;

export class Shopping {
  vendor: Vendor | undefined;
  isDealing = false;
  readonly #game: Pick<Context, "inventory" | "options">;

  constructor(game: Pick<Context, "inventory" | "options">) {
    this.#game = game;
  }

  /** As `vendor`, but without one it throws a GameError. */
  get present(): Vendor {
    if (this.vendor) return this.vendor;
    throw new GameError("You are not at a vendor.");
  }

  /** How much of the vendor's currency the character carries. */
  get funds(): number {
    return this.#game.inventory.count((this.vendor?.currency ?? COINS).classId);
  }

  /** Throws a GameError for an order that the vendor cannot fill. */
  totalsOf(orders: readonly Order[], vendor = this.present): Totals {
    const totals = { cost: 0, burden: 0, places: 0 };
    for (const { id, amount } of merged(orders)) {
      const ware = vendor.wares.find((each) => each.id === id);
      if (!ware) throw new GameError("The vendor does not have that.", { reason: "gone" });
      const most = Math.min(ware.supply, LARGEST_ORDER);
      if (!Number.isInteger(amount) || amount < 1 || amount > most) {
        throw new GameError(`The amount of ${nameOf(ware.weenie)} must be from 1 to ${most}.`);
      }
      const { weenie } = ware;
      totals.cost += askingPrice(vendor, weenie, amount);
      if (weenie.itemType & ItemType.service) continue;
      totals.burden += burdenOfSome(weenie, amount);
      totals.places += Math.ceil(amount / (weenie.maximumStackSize || 1));
    }
    return totals;
  }

  costOf(orders: readonly Order[]): number {
    return this.totalsOf(orders).cost;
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
}
