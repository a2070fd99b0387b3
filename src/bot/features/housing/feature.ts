// For its events, which the package's type declarations would otherwise leave out.
import "../../../game/features/housing/feature.ts";
import { nextPurchaseAt, type RentOptions } from "../../../game/features/housing/dealing.ts";
import { isRentOwed } from "../../../game/features/housing/rent.ts";
import type {
  Admission,
  HouseAccess,
  HouseOffer,
  HousesForSale,
  KindOfHouse,
  OwnHouse,
} from "../../../game/features/housing/state.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { HouseKind } from "../../../protocol/messages/constants/housing.ts";
import { keyOf, options, optionsWith, thing } from "../../calls/arguments.ts";
import { flag, listOf, number, oneOf, optional, text } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

export type { HouseAccess, HouseOffer, OwnHouse };

export interface HousePayOptions extends Cancellable {
  /** The only items that may be spent. By default, anything in the packs that is not retained. */
  readonly items?: readonly Identified[];
  /** How many pyreals may be lost, since there is no change for a trade note. By default, none. */
  readonly mayLose?: number | undefined;
}

function withIds({ items, ...rest }: HousePayOptions): RentOptions {
  return { ...rest, itemIds: items?.map(({ id }) => id) };
}

export class HouseCalls extends Calls {
  /** The account's house, as the server last described it. That comes just after the login. */
  get own(): OwnHouse | undefined {
    return this.gameIfAny?.housing.own;
  }

  /** Infinity if there is no house, or this period's rent is paid. */
  get secondsUntilEviction(): number {
    const { own } = this;
    return own && isRentOwed(own) ? Math.max(0, own.dueAt - this.game.date()) : Infinity;
  }

  /** In seconds since 1970: until when most servers sell the character nothing but an apartment. */
  get nextPurchaseAt(): number | undefined {
    return this.gameIfAny && nextPurchaseAt(this.gameIfAny);
  }

  /** Asks the server for `own` afresh. */
  async query(options: Cancellable = {}): Promise<OwnHouse | undefined> {
    return this.game.housing.query(this.limit(options));
  }

  async forSale(kind: KindOfHouse, options: Cancellable = {}): Promise<HousesForSale> {
    return this.game.housing.listForSale(kind, this.limit(options));
  }

  /** Uses a house's covenant crystal, and gives its owner, price and rent. */
  async inspect(crystal: Identified, options: Cancellable = {}): Promise<HouseOffer> {
    return this.game.housing.inspect(crystal.id, this.limit(options));
  }

  /** Pays with coins if they are enough, and otherwise with trade notes too. */
  async buy(crystal: Identified, options: HousePayOptions = {}): Promise<void> {
    await this.game.housing.buy(crystal.id, this.limit(withIds(options)));
  }

  /** Of any house. With `partly` it pays what it can, if that is not all. */
  async payRent(
    crystal: Identified,
    options: HousePayOptions & { partly?: boolean | undefined } = {},
  ): Promise<void> {
    await this.game.housing.payRent(crystal.id, this.limit(withIds(options)));
  }

  /** At once, with all that is in the house. */
  async abandon(options: Cancellable = {}): Promise<void> {
    await this.game.housing.abandon(this.limit(options));
  }

  async guests(options: Cancellable = {}): Promise<HouseAccess> {
    return this.game.housing.listGuests(this.limit(options));
  }

  async addGuest(name: string, options: Cancellable = {}): Promise<void> {
    await this.game.housing.addGuest(name, this.limit(options));
  }

  /** One who is in the house is put out. */
  async removeGuest(name: string, options: Cancellable = {}): Promise<void> {
    await this.game.housing.removeGuest(name, this.limit(options));
  }

  async removeAllGuests(options: Cancellable = {}): Promise<void> {
    await this.game.housing.removeAllGuests(this.limit(options));
  }

  /** Allowing it makes a guest of one who was none. */
  async setStorage(name: string, allowed: boolean, options: Cancellable = {}): Promise<void> {
    await this.game.housing.setStorage(name, allowed, this.limit(options));
  }

  async setStorageForAll(allowed: boolean, options: Cancellable = {}): Promise<void> {
    await this.game.housing.setStorageForAll(allowed, this.limit(options));
  }

  /** Anyone may walk into an open house, but not use its storage. */
  async setOpen(open: boolean, options: Cancellable = {}): Promise<void> {
    await this.game.housing.setOpen(open, this.limit(options));
  }

  async admitAllegiance(admission: Admission, options: Cancellable = {}): Promise<void> {
    await this.game.housing.admitAllegiance(admission, this.limit(options));
  }

  /** The same for an officer, of the monarch's villa or mansion. */
  async shareMonarchsHouse(
    part: "guests" | "storage",
    allowed: boolean,
    options: Cancellable = {},
  ): Promise<void> {
    await this.game.housing.shareMonarchsHouse(part, allowed, this.limit(options));
  }

  async boot(name: string, options: Cancellable = {}): Promise<void> {
    await this.game.housing.boot(name, this.limit(options));
  }

  async bootAll(options: Cancellable = {}): Promise<void> {
    await this.game.housing.bootAll(this.limit(options));
  }

  /** Shown, a hook opens as a container does. Hidden, using it uses what hangs there. */
  async showHooks(visible: boolean, options: Cancellable = {}): Promise<void> {
    await this.game.housing.showHooks(visible, this.limit(options));
  }
}

const paying = { items: listOf(thing), mayLose: optional(number) };

export const housing = feature({
  calls: HouseCalls,
  group: "house",
  checks: {
    query: { options },
    forSale: { kind: keyOf(HouseKind), options },
    inspect: { crystal: thing, options },
    buy: { crystal: thing, options: optionsWith(paying) },
    payRent: { crystal: thing, options: optionsWith({ ...paying, partly: optional(flag) }) },
    abandon: { options },
    guests: { options },
    addGuest: { name: text, options },
    removeGuest: { name: text, options },
    removeAllGuests: { options },
    setStorage: { name: text, allowed: flag, options },
    setStorageForAll: { allowed: flag, options },
    setOpen: { open: flag, options },
    admitAllegiance: { admission: oneOf(["none", "guests", "storage"]), options },
    shareMonarchsHouse: { part: oneOf(["guests", "storage"]), allowed: flag, options },
    boot: { name: text, options },
    bootAll: { options },
    showHooks: { visible: flag, options },
  },
  events: ["rentDue"],
});
