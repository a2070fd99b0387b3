import { SoundType } from "../../../../protocol/messages/constants/effects.ts";
import { COIN_CLASS } from "../../../../protocol/messages/constants/items.ts";
import type { ActionOf } from "../../../../protocol/messages/message.ts";
import { coins } from "../../../content/objects/items/supplies.ts";
import { lot } from "../../../content/objects/weenie.ts";
import { coinsOf, stacksOf } from "../../character/character.ts";
import { type Item, remove } from "../../character/item.ts";
import { turningTo } from "../../descriptions/motions.ts";
import { describeWeenie } from "../../descriptions/objects.ts";
import { Creature } from "../../realm/creature.ts";
import type { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { Code } from "../codes.ts";
import { face, finishUse } from "../move-to.ts";
import * as packs from "./packs.ts";
import { detach, type Found, locate } from "./whereabouts.ts";

const ENDLESS = -1;
const MOST_SECOND_HAND = 30;
/** More than fits in anyone's packs, and few enough to count quickly. */
const MOST_STACKS = 300;
/** ACE's allowance for the error in a single-precision rate. */
const ROUNDING = 0.1;

function regularLines({ kind }: Creature): number {
  return kind.weenie.goods?.length ?? 0;
}

/** A vendor's own goods come first, and never run out. After them is what it has bought. */
function isRegular(vendor: Creature, item: Item): boolean {
  return vendor.contents.indexOf(item) < regularLines(vendor);
}

function showWares({ facts }: Realm, player: Player, vendor: Creature): void {
  const { buysItemTypes = 0, buysFromValue = 0, buysUpToValue = 0 } = vendor.properties;
  const { buyRate = 1, sellRate = 1, buysMagic: magic = false } = vendor.properties;
  player.sendEvent({
    type: "Vendor",
    vendorId: vendor.id,
    buys: {
      itemTypes: buysItemTypes,
      leastValue: buysFromValue,
      greatestValue: buysUpToValue,
      magic,
    },
    buyRate,
    sellRate,
    currency: { classId: 0, carried: 0, name: "" },
    stock: vendor.contents.map((item) => ({
      supply: isRegular(vendor, item) ? ENDLESS : 1,
      objectId: item.id,
      weenie: { ...describeWeenie(item.weenie, item.properties, facts), containerId: vendor.id },
    })),
  });
  vendor.order(turningTo(vendor, player));
}

/** As on ACE, the use has been answered by the time that the vendor has turned round. */
export function* serve(realm: Realm, player: Player, vendor: Creature): Chain {
  yield* face(vendor, player);
  showWares(realm, player, vendor);
}

/** `deal` gives the reason if it cannot be done. */
function haggle(
  realm: Realm,
  player: Player,
  vendorId: number,
  deal: (vendor: Creature) => string | undefined,
): void {
  const vendor = realm.findKnown(player, vendorId);
  if (!(vendor instanceof Creature) || vendor.kind.weenie.type !== "vendor" || !player.isFree) {
    packs.refuseMove(player, player.id);
    finishUse(player, player.isFree ? Code.noSuchObject : Code.busy);
    return;
  }
  const reason = deal(vendor);
  if (reason) packs.refuseMove(player, player.id, reason);
  finishUse(player);
}

/** The items that an order comes to, or why there can be none. */
function fillOrder(
  realm: Realm,
  vendor: Creature,
  order: ActionOf<"Buy">["items"],
): Set<Item> | string {
  const goods = new Set<Item>();
  for (const { objectId, amount } of order) {
    const line = vendor.contents.find(({ id }) => id === objectId);
    if (!line || amount < 1) return "That is not for sale.";
    const stacks = goods.size + amount / (line.weenie.properties.maximumStackSize ?? 1);
    if (stacks > MOST_STACKS) return "You cannot carry all that.";
    const bought = isRegular(vendor, line) ? realm.makeItems([lot(line.weenie, amount)]) : [line];
    for (const item of bought) goods.add(item);
  }
  return goods;
}

export function buy(realm: Realm, player: Player, { vendorId, items }: ActionOf<"Buy">): void {
  haggle(realm, player, vendorId, (vendor) => {
    const goods = fillOrder(realm, vendor, items);
    if (typeof goods === "string") return goods;
    const { sellRate = 1 } = vendor.properties;
    const prices = [...goods].map(({ value }) =>
      Math.max(1, Math.ceil(sellRate * value - ROUNDING)),
    );
    const price = prices.reduce((sum, each) => sum + each, 0);
    if (!packs.hasRoomFor(realm, player, [...goods])) return "You cannot carry all that.";
    if (price > coinsOf(player.character)) return "You cannot afford that.";
    const purses = stacksOf(player.character, COIN_CLASS);
    if (purses.some((purse) => packs.isBeingTraded(player, purse)))
      return "Your coins are on offer in a trade.";
    packs.spend(player, COIN_CLASS, price);
    for (const item of goods) {
      remove(vendor.contents, item);
      packs.receive(realm, player, item);
    }
    player.hear(SoundType.pickUpItem);
    showWares(realm, player, vendor);
    return undefined;
  });
}

function whyUnsellable(player: Player, vendor: Creature, item: Item): string | undefined {
  const isWanted = (item.properties.itemType ?? 0) & (vendor.properties.buysItemTypes ?? 0);
  if (!isWanted || item.value < 1) return `Nobody here will pay for the ${item.name}.`;
  if (item.contents.length > 0) return `Empty the ${item.name} first.`;
  return packs.isBeingTraded(player, item) ? `The ${item.name} is on offer in a trade.` : undefined;
}

function takeIntoStock(realm: Realm, player: Player, vendor: Creature, found: Found): void {
  const { item } = found;
  const { maximumStackSize, maximumUses } = item.properties;
  detach(realm, player, found);
  packs.reportLoad(player);
  packs.reportPlace(player, item, vendor);
  if (maximumStackSize || maximumUses) return;
  const lines = regularLines(vendor);
  if (vendor.contents.push(item) > lines + MOST_SECOND_HAND) vendor.contents.splice(lines, 1);
}

/** As on ACE, a stack is sold whole, whatever amount is named. */
export function sell(realm: Realm, player: Player, { vendorId, items }: ActionOf<"Sell">): void {
  haggle(realm, player, vendorId, (vendor) => {
    const { buyRate = 1 } = vendor.properties;
    const offered = [...new Set(items.map(({ objectId }) => objectId))]
      .flatMap((id) => locate(realm, player, id) ?? [])
      .filter(({ site }) => site === player);
    const objections = offered.map(({ item }) => whyUnsellable(player, vendor, item));
    const sold = offered.filter((_, index) => !objections[index]);
    if (sold.length === 0) return objections.at(-1) ?? "You have none of that to sell.";
    const prices = sold.map(({ item }) => Math.max(1, Math.floor(buyRate * item.value + ROUNDING)));
    const payment = prices.reduce((sum, each) => sum + each, 0);
    const purses = realm.makeItems([lot(coins, payment)]);
    // ACE does not count the places that the sale would free, either.
    if (!packs.hasRoomFor(realm, player, purses)) return "You have no room for the payment.";
    for (const found of sold) takeIntoStock(realm, player, vendor, found);
    showWares(realm, player, vendor);
    for (const purse of purses) packs.receive(realm, player, purse);
    player.hear(SoundType.pickUpItem);
    return undefined;
  });
}
