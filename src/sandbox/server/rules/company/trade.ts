import { CombatMode } from "../../../../protocol/messages/constants/combat.ts";
import { TradeEnding, TradeSide } from "../../../../protocol/messages/constants/items.ts";
import type { GameEvent } from "../../../../protocol/messages/events.ts";
import { hasOption } from "../../character/character.ts";
import type { Item } from "../../character/item.ts";
import { describeItem } from "../../descriptions/objects.ts";
import type { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { Code } from "../codes.ts";
import * as packs from "../items/packs.ts";
import { detach, locate } from "../items/whereabouts.ts";
import { approach } from "../move-to.ts";

export interface Trade {
  /** For each of the two. */
  readonly offers: ReadonlyMap<Player, Item[]>;
  readonly accepted: Set<Player>;
}

const NEXT_TICK = 0.001;

function tellBoth({ offers }: Trade, event: GameEvent): void {
  for (const trader of offers.keys()) trader.sendEvent(event);
}

function partnerOf(player: Player, { offers }: Trade): Player {
  return [...offers.keys()].find((trader) => trader !== player) ?? player;
}

function tradeOf(player: Player): Trade | undefined {
  if (!player.trade) player.sendCode(Code.notTrading);
  return player.trade;
}

function whyNotTrade(player: Player, partner: Player): number | undefined {
  if (hasOption(partner.character, "ignoreTradeRequests")) return Code.ignoresTrades;
  if (player.trade || partner.trade) return Code.alreadyTrading;
  const isFighting = [player, partner].some(({ combatMode }) => combatMode !== CombatMode.peace);
  return isFighting ? Code.tradeNeedsPeace : undefined;
}

export function* openTrade(realm: Realm, player: Player, partnerId: number): Chain {
  const partner = realm.playerWithId(partnerId);
  if (!partner || !player.known.has(partner)) return player.sendCode(Code.nobodyOfThatName);
  const isNear = whyNotTrade(player, partner) || (yield* approach(realm, player, partner));
  const code = isNear ? whyNotTrade(player, partner) : Code.tooFarToTrade;
  if (code) return player.sendCode(code);
  const offers = new Map<Player, Item[]>([player, partner].map((trader) => [trader, []]));
  player.trade = partner.trade = { offers, accepted: new Set() };
  player.sendEvent({ type: "TradeBegun", initiatorId: player.id, partnerId, stamp: 0 });
  // ACE names the one who asked twice, to the one who was asked.
  partner.sendEvent({ type: "TradeBegun", initiatorId: player.id, partnerId: player.id, stamp: 0 });
}

export function closeTrade({ trade }: Player, reason: number = TradeEnding.normal): void {
  for (const trader of trade?.offers.keys() ?? []) {
    trader.trade = undefined;
    trader.sendEvent({ type: "TradeClosed", reason });
    trader.sendCode(Code.tradeClosed);
  }
}

export function* addToTrade({ facts }: Realm, player: Player, objectId: number): Chain {
  const trade = tradeOf(player);
  const item = packs.findOwned(player, objectId);
  if (!trade) return;
  if (!item || packs.isAttuned(item) || packs.isBeingTraded(player, item)) {
    const code = item && packs.isAttuned(item) ? Code.attuned : Code.notOwned;
    player.sendEvent({ type: "TradeFailed", objectId, code });
    return;
  }
  const partner = partnerOf(player, trade);
  trade.offers.get(player)?.push(item);
  trade.accepted.clear();
  player.sendEvent({ type: "TradeItemAdded", objectId, side: TradeSide.own, index: 0 });
  partner.send(describeItem(item, packs.packHolding(player, item) ?? player, facts));
  // The partner must hear of the item first, and within a tick events would overtake that.
  yield NEXT_TICK;
  if (partner.trade !== trade || !trade.offers.get(player)?.includes(item)) return;
  partner.sendEvent({ type: "TradeItemAdded", objectId, side: TradeSide.partner, index: 0 });
}

function clear(trade: Trade): void {
  for (const offer of trade.offers.values()) offer.length = 0;
  trade.accepted.clear();
}

export function resetTrade(player: Player): void {
  const trade = tradeOf(player);
  if (!trade) return;
  clear(trade);
  tellBoth(trade, { type: "TradeReset", playerId: player.id });
}

export function declineTrade(player: Player): void {
  const trade = tradeOf(player);
  if (!trade) return;
  trade.accepted.delete(player);
  tellBoth(trade, { type: "TradeDeclined", playerId: player.id });
}

/** Takes what the trader still has of an offer out of their hands. */
function surrender(realm: Realm, trader: Player, offer: readonly Item[]): Item[] {
  return offer.filter((item) => {
    const found = locate(realm, trader, item.id);
    if (found?.site !== trader) return false;
    detach(realm, trader, found);
    trader.send(packs.setLink(item, "container", 0));
    packs.reportLoad(trader);
    trader.send(packs.deleted(item));
    return true;
  });
}

function exchange(realm: Realm, trade: Trade): void {
  const offers = [...trade.offers];
  const fits = ([trader, offer]: [Player, Item[]]): boolean =>
    trader.isFree && packs.hasRoomFor(realm, partnerOf(trader, trade), offer);
  if (!offers.every(fits)) {
    clear(trade);
    tellBoth(trade, { type: "Notice", text: "One of you is too busy, or has no room for it all." });
    tellBoth(trade, { type: "TradeAcceptanceCleared" });
    return;
  }
  const goods = offers.map(([trader, offer]) => [trader, surrender(realm, trader, offer)] as const);
  clear(trade);
  for (const [trader, items] of goods) {
    const receiver = partnerOf(trader, trade);
    for (const item of items) packs.receive(realm, receiver, item);
    receiver.sendCode(Code.tradeComplete);
    receiver.sendEvent({ type: "TradeReset", playerId: receiver.id });
  }
}

export function acceptTrade(realm: Realm, player: Player): void {
  const trade = tradeOf(player);
  if (!trade) return;
  trade.accepted.add(player);
  tellBoth(trade, { type: "TradeAccepted", playerId: player.id });
  if (trade.accepted.size === trade.offers.size) exchange(realm, trade);
}
