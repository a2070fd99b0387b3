import { COIN_CLASS } from "../../../protocol/messages/constants/items.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { nameOf } from "../../things.ts";
import { GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";
import { askingPrice, type Terms } from "./prices.ts";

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
  costOf(orders: readonly Order[]): number {
    const vendor = this.present;
    const costs = orders.map(({ id, amount = 1 }) => {
      const ware = vendor.wares.find((each) => each.id === id);
      if (!ware) throw new GameError("The vendor does not have that.", { reason: "gone" });
      const most = Math.min(ware.supply, LARGEST_ORDER);
      if (!Number.isInteger(amount) || amount < 1 || amount > most) {
        throw new GameError(`The amount of ${nameOf(ware.weenie)} must be from 1 to ${most}.`);
      }
      return askingPrice(vendor, ware.weenie, amount);
    });
    return costs.reduce((sum, cost) => sum + cost, 0);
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
