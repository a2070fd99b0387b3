// What the player's gestures mean, whichever key, button or drag they came by.
import type { Game } from "../../game/game.ts";
import { needsPackSlot } from "../../game/items/inventory.ts";
import {
  type AmountOptions,
  drop,
  give,
  merge,
  put,
  roomOnStack,
  take,
} from "../../game/items/moving.ts";
import { isSalvageTool } from "../../game/items/salvage.ts";
import { activate, needsTarget, open, useOn } from "../../game/items/use.ts";
import type { GameObject } from "../../game/objects/game-object.ts";
import { kindOf, objectFor, stackSizeOf } from "../../game/things.ts";
import { ItemType } from "../../protocol/messages/constants/objects.ts";
import { attempt } from "../kit/attempt.ts";
import type { Page } from "../page.ts";

/** Gives a command about an item. It stays in its place, dimmed, until the server has answered. */
export async function handle(
  page: Page,
  id: number,
  command: (game: Game, options: AmountOptions) => unknown,
): Promise<boolean> {
  const { awaitedIds, portion } = page.hands;
  const amount = page.hands.amountOf(id);
  portion.value = undefined;
  awaitedIds.value = [...awaitedIds.value, id];
  const hasWorked = await attempt(page, (game) => command(game, { amount }));
  awaitedIds.value = awaitedIds.value.filter((other) => other !== id);
  return hasWorked;
}

export function examine(page: Page, id: number): void {
  page.hands.examined.value = { id };
}

/** If an item waits for a target, this is it. Says whether one did. */
export function aimAt(page: Page, targetId: number): boolean {
  const id = page.hands.aimedId.peek();
  if (id === undefined) return false;
  page.hands.letGo();
  if (id !== targetId) void handle(page, id, (game) => useOn(game, id, targetId));
  return true;
}

function begin(
  page: Page,
  game: Game,
  { id, weenie }: GameObject,
  options: AmountOptions,
): unknown {
  const { hands, windows } = page;
  const isOwn = game.inventory.has(id);
  if (id === game.playerId) return windows.show("inventory");
  if (kindOf(weenie) === "player") return game.trading.begin(id);
  if (!isOwn) return kindOf(weenie) === "item" ? take(game, id, options) : activate(game, id);
  if (isSalvageTool(weenie)) hands.isSalvaging.value = true;
  else if (needsTarget(weenie) && !weenie.validSlots) hands.aimedId.value = id;
  else if (weenie.itemCapacity) showPack(page, id);
  else return activate(game, id);
  return undefined;
}

/** A double click, a shortcut or the use key, on anything at all. */
export function operate(page: Page, id: number): void {
  if (aimAt(page, id)) return;
  void handle(page, id, (game, options) => begin(page, game, objectFor(game, id), options));
}

export function showPack({ windows }: Page, id: number): void {
  windows.show("inventory", String(id));
}

/** Onto a stack of its kind, or else into the container, before `neighbour` or at the end. */
export function stowAt(page: Page, id: number, containerId: number, neighbour?: GameObject): void {
  void handle(page, id, (game, options) => {
    const { inventory } = game;
    const item = objectFor(game, id);
    const isWhole = (options.amount ?? Infinity) >= stackSizeOf(item.weenie);
    if (neighbour === item && isWhole) return undefined;
    if (neighbour && roomOnStack(neighbour, item) > 0)
      return merge(game, id, neighbour.id, options);
    const all = needsPackSlot(item.weenie)
      ? inventory.packsIn(containerId)
      : inventory.itemsIn(containerId);
    const place = neighbour ? all.indexOf(neighbour) : -1;
    const end = all.length - Number(isWhole && all.includes(item));
    return put(game, id, containerId, { ...options, index: place < 0 ? end : place });
  });
}

export async function offerInTrade(game: Game, id: number, partnerId: number): Promise<void> {
  await game.trading.begin(partnerId);
  await game.trading.offer(id);
}

async function handTo(
  game: Game,
  id: number,
  target: GameObject,
  options: AmountOptions,
): Promise<void> {
  const kind = kindOf(target.weenie);
  const isTrading = game.options.isOn("dragToTrade") || game.trading.trade?.partnerId === target.id;
  if (target.id === game.playerId) return activate(game, id);
  if (kind === "player" && isTrading) return offerInTrade(game, id, target.id);
  if (target.weenie.itemType & ItemType.creature) return give(game, id, target.id, options);
  if (needsTarget(objectFor(game, id).weenie)) return useOn(game, id, target.id);
  if (kind !== "container") return drop(game, id, options);
  await open(game, target.id);
  return put(game, id, target.id, options);
}

/** An item let go of over the world: on someone, on a door or a chest, or on the ground. */
export function releaseOver(page: Page, id: number, targetId: number | undefined): void {
  void handle(page, id, (game, options) => {
    const target = game.objects.get(targetId ?? 0);
    if (!game.inventory.has(id)) return take(game, id, options);
    return target ? handTo(game, id, target, options) : drop(game, id, options);
  });
}

/** Stops at the first that cannot be taken. */
export async function takeAll(page: Page, items: readonly GameObject[]): Promise<boolean> {
  for (const { id } of items) {
    if (!(await handle(page, id, (game) => take(game, id)))) return false;
  }
  return true;
}
