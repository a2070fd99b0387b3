import { SoundType } from "../../../../protocol/messages/constants/effects.ts";
import type { ActionOf } from "../../../../protocol/messages/message.ts";
import { hasOption } from "../../character/character.ts";
import type { Item } from "../../character/item.ts";
import { Creature } from "../../realm/creature.ts";
import { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { Code } from "../codes.ts";
import { approach } from "../move-to.ts";
import { react } from "../reactions.ts";
import * as packs from "./packs.ts";
import { detach, type Found, locate } from "./whereabouts.ts";

function portionOf(realm: Realm, item: Item, count: number): Item {
  return count < item.count ? packs.stackLike(realm, item, count) : item;
}

/** `gift` is what was found, or a portion of it. */
function handOver(realm: Realm, player: Player, found: Found, gift: Item, to: Creature): void {
  const { item } = found;
  if (gift === item) {
    detach(realm, player, found);
    if (found.holder) player.send({ type: "ItemRemoved", objectId: item.id });
  } else {
    player.send(packs.resize(item, item.count - gift.count));
  }
  packs.reportLoad(player);
  if (gift === item) packs.reportPlace(player, item, to);
  player.inform(`You give ${to.name} ${gift}.`);
  to.playSound(SoundType.receiveItem);
}

function decline(player: Player, { id }: Item, code: number, recipient: Creature): void {
  player.sendCode(code, recipient.name);
  packs.refuseMove(player, id);
}

function giveToPlayer(realm: Realm, player: Player, found: Found, count: number, to: Player): void {
  const { item } = found;
  const gift = portionOf(realm, item, count);
  if (packs.isAttuned(item)) {
    packs.refuseMove(player, item.id, Code.attuned);
  } else if (!hasOption(to.character, "acceptGifts")) {
    decline(player, item, Code.refusesGifts, to);
  } else if (!to.isFree || !packs.hasRoomFor(realm, to, [gift])) {
    decline(player, item, Code.tooBusyForGifts, to);
  } else {
    handOver(realm, player, found, gift, to);
    if (gift === item) player.send(packs.deleted(item));
    packs.receive(realm, to, gift);
    to.inform(`${player.name} gives you ${gift}.`);
  }
}

export function* give(realm: Realm, player: Player, action: ActionOf<"Give">): Chain {
  const { objectId, amount } = action;
  const refuse = (reason?: packs.Reason): void => packs.refuseMove(player, objectId, reason);
  const target = realm.findKnown(player, action.targetId);
  if (!player.isFree) return refuse(Code.busy);
  if (!(target instanceof Creature) || target === player)
    return refuse("Nobody is there to take it.");
  if (!(yield* approach(realm, player, target))) return refuse(Code.cancelled);

  const found = locate(realm, player, objectId);
  if (found?.site !== player) return refuse(Code.notOwned);
  const { item } = found;
  if (amount < 1 || amount > item.count) return refuse("There are not that many.");
  if (packs.isBeingTraded(player, item)) return refuse(Code.beingTraded);
  if (target instanceof Player) return giveToPlayer(realm, player, found, amount, target);

  const thanks = target.kind.weenie.thanks?.find(({ wanted }) => wanted === item.weenie);
  if (!thanks) return decline(player, item, Code.unwanted, target);
  handOver(realm, player, found, portionOf(realm, item, 1), target);
  // All at once, so that nobody who logs out meanwhile loses the reward.
  for (const _ of react(realm, target, player, thanks.actions));
}
