// What the player's gestures mean, whichever key, button or drag they came by.

import { type AmountOptions, roomOnStack } from "../../game/features/inventory/moving.ts";
import { needsPackSlot } from "../../game/features/inventory/state.ts";
import { isSalvageTool } from "../../game/features/salvage/feature.ts";
import { needsTarget } from "../../game/features/usage/usability.ts";
import type { Game } from "../../game/game.ts";
import type { GameObject } from "../../game/objects/game-object.ts";
import { kindOf, objectFor, stackSizeOf } from "../../game/things.ts";
import { ItemType } from "../../protocol/messages/constants/objects.ts";
import { attempt } from "../kit/attempt.ts";
import type { Page } from "../page.ts";
import type { Confirmation } from "./confirmations.ts";
import { riskOfStoring, riskOfUsing, riskOfUsingOn, tinker } from "./risks.ts";

/**
 * Gives a command about an item, with the "Amount to move". The item stays in its place, dimmed,
 * until the server has answered. The amount stands until some of the stack has gone, so that
 * trying again after a refusal or a "no" does not move all of it.
 */
export async function handle(
  page: Page,
  id: number,
  command: (game: Game, options: AmountOptions) => unknown,
): Promise<boolean> {
  const { awaitedIds, portion } = page.hands;
  const chosen = portion.value?.id === id && portion.value;
  const stackSize = (): number => page.watch.current.peek()?.objects.get(id)?.weenie.stackSize ?? 1;
  const before = stackSize();
  const amount = chosen && chosen.amount < before ? chosen.amount : undefined;
  awaitedIds.value = [...awaitedIds.value, id];
  const hasWorked = await attempt(page, (game) => command(game, { amount }));
  if (portion.value === chosen && stackSize() !== before) portion.value = undefined;
  awaitedIds.value = awaitedIds.value.filter((other) => other !== id);
  return hasWorked;
}

/** As `handle`, but an impatient second press does not use up a second potion. */
async function handleUse(...[page, id, command]: Parameters<typeof handle>): Promise<void> {
  const { inUseIds } = page.hands;
  if (inUseIds.has(id)) return;
  if (page.watch.current.peek()?.inventory.has(id)) inUseIds.add(id);
  await handle(page, id, command);
  inUseIds.delete(id);
}

/** With nothing to ask, it acts at once, so that acts keep their order. */
async function ifAgreed(
  page: Page,
  risk: Confirmation | undefined,
  act: () => unknown,
): Promise<void> {
  if (!risk) await act();
  else if (await page.confirm(risk)) await page.watch.current.peek()?.requests.turns.asPlayer(act);
}

function apply(page: Page, game: Game, id: number, targetId: number): Promise<void> {
  const isSalvage = objectFor(game, id).weenie.itemType & ItemType.tinkeringMaterial;
  return ifAgreed(page, riskOfUsingOn(game, id, targetId), async () => {
    await (isSalvage ? tinker(game, id, targetId) : game.usage.useOn(id, targetId));
    // Its mana, say, may have changed, which only an appraisal tells.
    if (page.hands.examined.peek()?.id === targetId) examine(page, targetId);
  });
}

/** Asks once for each time that another's container is opened. */
function store(
  page: Page,
  game: Game,
  [id, containerId]: readonly [id: number, containerId: number],
  { amount }: AmountOptions,
  move: () => unknown,
): Promise<void> {
  const isTrusted = page.hands.trustedId === containerId;
  const risk = isTrusted ? undefined : riskOfStoring(game, id, containerId, amount);
  return ifAgreed(page, risk, () => {
    if (risk) page.hands.trustedId = containerId;
    return move();
  });
}

export function examine(page: Page, id: number): void {
  page.hands.examined.value = { id };
}

/** If an item waits for a target, this is it. Says whether one did. */
export function aimAt(page: Page, targetId: number): boolean {
  const id = page.hands.aimedId.peek();
  if (id === undefined) return false;
  page.hands.letGo();
  if (id !== targetId) void handleUse(page, id, (game) => apply(page, game, id, targetId));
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
  if (!isOwn && kindOf(weenie) === "item") return game.inventory.take(id, options);
  if (!isOwn) return ifAgreed(page, riskOfUsing(game, id), () => game.usage.activate(id));
  if (isSalvageTool(weenie)) hands.isSalvaging.value = true;
  else if (needsTarget(weenie) && !weenie.validSlots) hands.aimedId.value = id;
  else if (weenie.itemCapacity) showPack(page, id);
  else return game.usage.activate(id, options);
  return undefined;
}

/** A double click, a shortcut or the use key, on anything at all. */
export function operate(page: Page, id: number): void {
  if (aimAt(page, id)) return;
  void handleUse(page, id, (game, options) => begin(page, game, objectFor(game, id), options));
}

export function showPack({ windows }: Page, id: number): void {
  windows.show("inventory", String(id));
}

function place(
  game: Game,
  id: number,
  containerId: number,
  neighbour: GameObject | undefined,
  options: AmountOptions,
): unknown {
  const { inventory } = game;
  const item = objectFor(game, id);
  const isWhole = (options.amount ?? Infinity) >= stackSizeOf(item.weenie);
  if (neighbour === item && isWhole) return undefined;
  if (neighbour && roomOnStack(neighbour, item) > 0)
    return game.inventory.merge(id, neighbour.id, options);
  const all = needsPackSlot(item.weenie)
    ? inventory.packsIn(containerId)
    : inventory.itemsIn(containerId);
  const index = neighbour ? all.indexOf(neighbour) : -1;
  const end = all.length - Number(isWhole && all.includes(item));
  return game.inventory.put(id, containerId, { ...options, index: index < 0 ? end : index });
}

/** Onto a stack of its kind, or else into the container, before `neighbour` or at the end. */
export function stowAt(
  page: Page,
  id: number,
  containerId: number,
  neighbour?: GameObject,
): Promise<boolean> {
  return handle(page, id, (game, options) =>
    store(page, game, [id, containerId], options, () =>
      place(game, id, containerId, neighbour, options),
    ),
  );
}

/** Into the trade that is open. */
export function offer(page: Page, id: number): Promise<boolean> {
  return handle(page, id, ({ trading }, options) => trading.offer(id, options));
}

async function handTo(
  page: Page,
  game: Game,
  id: number,
  target: GameObject,
  options: AmountOptions,
): Promise<unknown> {
  const kind = kindOf(target.weenie);
  const isTrading = game.options.isOn("dragToTrade") || game.trading.trade?.partnerId === target.id;
  if (target.id === game.playerId) return game.usage.activate(id, options);
  if (kind === "player" && isTrading) {
    await game.trading.begin(target.id);
    return game.trading.offer(id, options);
  }
  if (target.weenie.itemType & ItemType.creature)
    return game.inventory.give(id, target.id, options);
  if (needsTarget(objectFor(game, id).weenie)) return apply(page, game, id, target.id);
  if (kind !== "container") return game.inventory.drop(id, options);
  return store(page, game, [id, target.id], options, async () => {
    await game.usage.open(target.id);
    await game.inventory.put(id, target.id, options);
  });
}

/** An item let go of over the world: on someone, on a door or a chest, or on the ground. */
export function releaseOver(page: Page, id: number, targetId: number | undefined): void {
  void handle(page, id, (game, options) => {
    const target = game.objects.get(targetId ?? 0);
    if (!game.inventory.has(id)) return game.inventory.take(id, options);
    return target ? handTo(page, game, id, target, options) : game.inventory.drop(id, options);
  });
}

/** Stops at the first that cannot be taken. */
export async function takeAll(page: Page, items: readonly GameObject[]): Promise<boolean> {
  for (const { id } of items) {
    if (!(await handle(page, id, (game) => game.inventory.take(id)))) return false;
  }
  return true;
}
