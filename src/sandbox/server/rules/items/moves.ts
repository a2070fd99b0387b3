import { STATE } from "../../../../motion/commands.ts";
import { SoundType } from "../../../../protocol/messages/constants/effects.ts";
import type { ActionOf } from "../../../../protocol/messages/message.ts";
import { canBear } from "../../character/character.ts";
import { type Item, insert } from "../../character/item.ts";
import { GESTURE, holding } from "../../descriptions/motions.ts";
import { describeItem } from "../../descriptions/objects.ts";
import { Dropped, type Entity } from "../../realm/entity.ts";
import type { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { Code } from "../codes.ts";
import { timeToPlay } from "../durations.ts";
import { busyWith, walkUpTo } from "../move-to.ts";
import { equip, obstacleTo, slotFor } from "./equipment.ts";
import * as packs from "./packs.ts";
import {
  detach,
  drop,
  type Found,
  GROUND_IS_FULL,
  holdersAtHand,
  isGroundFull,
  locate,
} from "./whereabouts.ts";

const NOT_FOUND = "That item is not within your reach.";
/** It decays, with all that is in it. */
const INTO_CORPSE = "A corpse takes nothing.";

const isCorpse = ({ kind }: Entity): boolean => kind.weenie.type === "corpse";

/** A move that may go ahead, from one site to another. Without `to`, it ends on the ground. */
interface Move {
  readonly from: Entity;
  readonly to?: Entity;
  carryOut(): void;
}

type Plan = () => Move | packs.Reason;

function resizeAt(player: Player, { item, site }: Found, change: number): void {
  const message = packs.resize(item, item.count + change);
  if (site instanceof Dropped) site.broadcast(message);
  else player.send(message);
}

/** Finds an item, and says why if so many of it may not go to that site. */
function source(
  realm: Realm,
  player: Player,
  { objectId, amount }: { objectId: number; amount?: number },
  to: Entity | undefined,
): Found | packs.Reason {
  const found = locate(realm, player, objectId);
  if (!found) return realm.findKnown(player, objectId) ? Code.stuck : NOT_FOUND;
  const { item, site } = found;
  const count = amount ?? item.count;
  if (count < 1 || count > item.count) return "There are not that many.";
  if (packs.isBeingTraded(player, item)) return Code.beingTraded;
  if (site === player) return to !== player && packs.isAttuned(item) ? Code.attuned : found;
  const isTooHeavy =
    to === player && !canBear(player.character, (item.burden * count) / item.count);
  return isTooHeavy ? "You are carrying too much to take that." : found;
}

function* stoop(player: Player): Chain {
  player.broadcast(player.positionUpdate());
  player.order(holding(GESTURE.pickUp, player.stance));
  yield timeToPlay(player, GESTURE.pickUp);
}

function* perform(realm: Realm, player: Player, objectId: number, plan: Plan): Chain {
  const refuse = (reason: packs.Reason): void => packs.refuseMove(player, objectId, reason);
  if (!player.isFree) return refuse(Code.busy);
  const intended = plan();
  if (typeof intended !== "object") return refuse(intended);
  if (intended.from === intended.to) return intended.carryOut();

  const site = intended.from === player ? intended.to : intended.from;
  if (site && !(yield* walkUpTo(realm, player, site))) return refuse(Code.cancelled);
  if (!player.isFree || !(yield* busyWith(player, stoop(player)))) return refuse(Code.cancelled);
  const move = plan();
  if (typeof move === "object") {
    move.carryOut();
    packs.reportLoad(player);
    player.playSound(move.to === player ? SoundType.pickUpItem : SoundType.dropItem);
  } else {
    refuse(move);
  }
  player.order(holding(STATE.ready, player.stance));
}

/** Plans to move all of an item or, given an amount, a new stack split from it. */
function taking(
  realm: Realm,
  player: Player,
  action: { objectId: number; amount?: number },
  to: Entity | undefined,
  check: (found: Found) => packs.Reason | undefined,
  put: (item: Item, isNew: boolean, found: Found) => void,
): Move | packs.Reason {
  const found = source(realm, player, action, to);
  if (typeof found !== "object") return found;
  const { amount } = action;
  if (amount === found.item.count) return "That is the whole stack.";
  const carryOut = (): void => {
    if (amount === undefined) detach(realm, player, found);
    put(amount ? packs.stackLike(realm, found.item, amount) : found.item, Boolean(amount), found);
    if (amount) resizeAt(player, found, -amount);
  };
  return check(found) ?? { from: found.site, to, carryOut };
}

export function putInContainer(
  realm: Realm,
  player: Player,
  action: ActionOf<"PutInContainer" | "SplitIntoContainer">,
): Chain {
  return perform(realm, player, action.objectId, () => {
    const into = holdersAtHand(player).find(({ holder }) => holder.id === action.containerId);
    if (!into) return "That container is not open to you.";
    const { holder, site } = into;
    const check = ({ item, holder: from }: Found): packs.Reason | undefined => {
      const isReordering = from === holder && action.type === "PutInContainer";
      if (isCorpse(site)) return INTO_CORPSE;
      if (packs.itemsOnOffer(player).some((offer) => offer === holder)) return Code.beingTraded;
      if (isReordering || packs.roomIn(realm, holder, item.isPack) > 0) return undefined;
      return `There is no room there for the ${item.name}.`;
    };
    return taking(realm, player, action, site, check, (item, isNew, found) => {
      insert(holder, item, action.index);
      if (isNew) player.send(describeItem(item, holder, realm.facts));
      else player.send(packs.setLink(item, "container", holder.id));
      packs.reportPlace(player, item, holder);
      if (item.isPack && found.site !== site) packs.showContents(realm, player, item);
    });
  });
}

export function putOnGround(
  realm: Realm,
  player: Player,
  action: ActionOf<"Drop" | "SplitOntoGround">,
): Chain {
  const check = ({ site }: Found): packs.Reason | undefined => {
    if (site !== player) return Code.notOwned;
    return isGroundFull(realm) ? GROUND_IS_FULL : undefined;
  };
  return perform(realm, player, action.objectId, () =>
    taking(realm, player, action, undefined, check, (item, isNew) => {
      const dropped = drop(realm, item, { position: player.lastFooting });
      if (isNew) return;
      player.send(packs.setLink(item, "container", 0));
      player.sendEvent({ type: "ItemDropped", objectId: item.id });
      dropped.broadcast(dropped.positionUpdate());
    }),
  );
}

export function wield(
  realm: Realm,
  player: Player,
  action: ActionOf<"Wield" | "SplitAndWield">,
): Chain {
  const check = ({ item }: Found): string | undefined => {
    const slot = slotFor(item, action.slot);
    if (!slot) return `The ${item.name} does not go there.`;
    const isSplittingWorn = action.type === "SplitAndWield" && item.own.slot;
    const obstacle = isSplittingWorn ? item : obstacleTo(player, item, slot);
    return obstacle && `Put away your ${obstacle.name} first.`;
  };
  return perform(realm, player, action.objectId, () =>
    taking(realm, player, action, player, check, (item, isNew) => {
      if (isNew) player.send(describeItem(item, player.character, realm.facts));
      equip(realm, player, item, slotFor(item, action.slot));
    }),
  );
}

export function mergeStacks(realm: Realm, player: Player, action: ActionOf<"MergeStacks">): Chain {
  return perform(realm, player, action.objectId, () => {
    const target = locate(realm, player, action.targetId);
    if (!target) return NOT_FOUND;
    if (isCorpse(target.site)) return INTO_CORPSE;
    const found = source(realm, player, action, target.site);
    if (typeof found !== "object") return found;
    const { item } = found;
    if (item === target.item || item.weenie !== target.item.weenie) return "Those do not stack.";
    if (packs.isBeingTraded(player, target.item)) return Code.beingTraded;
    const room = (item.weenie.properties.maximumStackSize ?? 1) - target.item.count;
    const amount = Math.min(action.amount, room);
    if (amount < 1) return "That stack is full.";
    const carryOut = (): void => {
      if (amount < item.count) {
        resizeAt(player, found, -amount);
      } else {
        player.send({ type: "ItemRemoved", objectId: item.id });
        if (found.site instanceof Dropped) realm.remove(found.site);
        else detach(realm, player, found);
      }
      target.item.isStock = false;
      resizeAt(player, target, amount);
    };
    return { from: found.site, to: target.site, carryOut };
  });
}
