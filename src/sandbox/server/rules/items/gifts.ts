import { SoundType } from "../../../../protocol/messages/constants/effects.ts";
import type { ActionOf } from "../../../../protocol/messages/message.ts";
import { hasOption } from "../../character/character.ts";
import type { Item } from "../../character/item.ts";
import { Creature } from "../../realm/creature.ts";
import { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { Code } from "../codes.ts";
import { approach } from "../errands.ts";
import { react } from "../reactions.ts";
import { detach, type Found, locate } from "./moves.ts";
import * as packs from "./packs.ts";

function handOver(realm: Realm, player: Player, found: Found, count: number, to: Creature): Item {
  const { item } = found;
  const gift = count < item.count ? packs.stackLike(realm, item, count) : item;
  if (gift === item) {
    detach(realm, player, found);
    if (found.holder) player.send({ type: "ItemRemoved", objectId: item.id });
  } else {
    player.send(packs.resize(item, item.count - count));
  }
  packs.reportLoad(player);
  if (gift === item) packs.reportPlace(player, item, to);
  player.inform(`You give ${to.name} ${gift}.`);
  to.playSound(SoundType.receiveItem);
  return gift;
}

/** A weenie error about the recipient, or zero. */
function objection(realm: Realm, recipient: Player, item: Item): number {
  if (!hasOption(recipient.character, "acceptGifts")) return Code.refusesGifts;
  const canTake = recipient.isFree && packs.hasRoomFor(realm, recipient, [item]);
  return canTake ? 0 : Code.tooBusyForGifts;
}

export function* give(realm: Realm, player: Player, action: ActionOf<"Give">): Chain {
  const { objectId, amount } = action;
  const refuse = (reason?: packs.Reason): void => packs.refuseMove(player, objectId, reason);
  const target = realm.findKnown(player, action.targetId);
  if (!player.isFree) return refuse(Code.busy);
  if (!(target instanceof Creature) || target === player) return refuse("Nobody is there to take it.");
  if (!(yield* approach(realm, player, target))) return refuse(Code.cancelled);

  const found = locate(realm, player, objectId);
  if (found?.site !== player) return refuse(Code.notOwned);
  const { item } = found;
  if (amount < 1 || amount > item.count) return refuse("There are not that many.");
  if (packs.isBeingTraded(player, item)) return refuse(Code.beingTraded);
  const decline = (code: number): void => {
    player.sendCode(code, target.name);
    refuse();
  };

  if (target instanceof Player) {
    if (packs.isAttuned(item)) return refuse(Code.attuned);
    const code = objection(realm, target, item);
    if (code) return decline(code);
    const gift = handOver(realm, player, found, amount, target);
    if (gift === item) player.send(packs.deleted(item));
    packs.receive(realm, target, gift);
    target.inform(`${player.name} gives you ${gift}.`);
  } else {
    const thanks = target.kind.weenie.thanks?.find(({ wanted }) => wanted === item.weenie);
    if (!thanks) return decline(Code.unwanted);
    handOver(realm, player, found, 1, target);
    yield* react(realm, target, player, thanks.actions);
  }
}
