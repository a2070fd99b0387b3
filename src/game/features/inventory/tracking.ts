// Follows where the server says that each item is.
import { ContentKind } from "../../../protocol/messages/constants/items.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import type { IncomingOf } from "../../incoming.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { isInReach } from "../../things.ts";
import type { Context } from "./feature.ts";
import { needsPackSlot } from "./state.ts";

/** Shuts the open chest or corpse. */
export function close({ inventory, outbox }: Context): void {
  if (inventory.openId === undefined) return;
  outbox.queue({ type: "CloseContainer", containerId: inventory.openId });
  inventory.openId = undefined;
}

export function closeIfOutOfReach(game: Context): void {
  const { inventory, objects } = game;
  if (inventory.openId === undefined) return;
  const container = objects.get(inventory.openId);
  if (!container || inventory.has(container.id)) inventory.openId = undefined;
  else if (!isInReach(game, container)) close(game);
}

function isListed({ inventory }: Context, id: number): boolean {
  return inventory.wornSlots.has(id) || inventory.containerOf(id) !== undefined;
}

function isInView({ inventory, playerId }: Context, containerId: number): boolean {
  const isWithin = (id: number | undefined): boolean =>
    id !== undefined && (containerId === id || inventory.containers.isWithin(containerId, id));
  return isWithin(playerId) || isWithin(inventory.openId);
}

/** Retail's servers announce a gift or a reward with nothing but its description. */
export function noteDescribed(game: Context, { id, weenie }: GameObject): boolean {
  const { containerId, wielderId, slot = 0 } = weenie;
  const { inventory, playerId } = game;
  if (isListed(game, id)) return true;
  if (wielderId === playerId) inventory.wornSlots.set(id, slot);
  else if (containerId && isInView(game, containerId)) {
    inventory.containers.put(id, containerId, 0, needsPackSlot(weenie));
  }
  return isListed(game, id) || id === playerId;
}

export function noteRemoved(game: Context, { id }: GameObject): boolean {
  if (!isListed(game, id)) return false;
  game.inventory.departedIds.push(id);
  return true;
}

export function dropDeparted(game: Context): void {
  const { inventory, objects } = game;
  if (inventory.departedIds.length === 0) return;
  for (const id of inventory.departedIds.splice(0)) if (!objects.get(id)) discard(game, id);
}

export function view(
  game: Context,
  { containerId, contents }: IncomingOf<"ContainerContents">,
): void {
  const { inventory, objects } = game;
  if (objects.get(containerId)?.position && !isInView(game, containerId)) {
    forgetLastOpen(game, containerId);
    inventory.openId = containerId;
  }
  for (const { objectId } of contents) inventory.wornSlots.delete(objectId);
  inventory.containers.fill(containerId, contents);
}

/** The server describes a container's contents afresh each time that it is opened. */
function forgetLastOpen(game: Context, nextId: number): void {
  const { inventory } = game;
  const id = inventory.lastOpenId;
  inventory.lastOpenId = nextId;
  if (id !== undefined && id !== nextId && !inventory.has(id)) discardContents(game, id);
}

export function contain(game: Context, message: IncomingOf<"ItemContained">): void {
  const { objectId, containerId, index, kind } = message;
  if (isInView(game, containerId)) {
    move(game, objectId, { containerId });
    game.inventory.containers.put(objectId, containerId, index, kind !== ContentKind.item);
  } else {
    // Given away or sold.
    discard(game, objectId);
  }
}

export function move(
  { inventory, objects }: Context,
  id: number,
  { containerId, wielderId, slot }: Pick<WeenieDescription, "containerId" | "wielderId" | "slot">,
): void {
  inventory.containers.takeOut(id);
  inventory.wornSlots.delete(id);
  const object = objects.get(id);
  if (object) object.weenie = { ...object.weenie, containerId, wielderId, slot };
}

export function discard(game: Context, id: number): void {
  discardContents(game, id);
  move(game, id, {});
  const object = game.objects.get(id);
  if (object && id !== game.playerId) game.objects.remove(object);
}

export function discardContents(game: Context, containerId: number): void {
  for (const id of game.inventory.containers.empty(containerId)) discard(game, id);
}
