// What the player's gestures mean, whichever key, button or drag they came by. Features say
// what each does, in their `items`.

import type { AmountOptions } from "../../game/features/inventory/moving.ts";
import type { Game } from "../../game/game.ts";
import { objectFor } from "../../game/things.ts";
import type { Act, ItemContext, ItemRules } from "../feature.ts";
import { attempt } from "../kit/attempt.ts";
import type { Confirmation } from "../kit/confirmations.ts";
import { type Draggable, draggable } from "../kit/dragging.ts";
import type { Page } from "../page.ts";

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
  const { awaitedIds, portion } = page.handling;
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
  const { inUseIds } = page.handling;
  if (inUseIds.has(id)) return;
  if (page.watch.current.peek()?.inventory.has(id)) inUseIds.add(id);
  await handle(page, id, command);
  inUseIds.delete(id);
}

/** With nothing to ask, it acts at once, so that acts keep their order. */
export async function ifAgreed(
  page: Page,
  risk: Confirmation | undefined,
  act: () => unknown,
): Promise<void> {
  if (!risk) await act();
  else if (await page.confirm(risk)) await page.watch.current.peek()?.requests.turns.asPlayer(act);
}

/** Does what the last feature that has an answer would do. */
function dispatch({ features }: Page, ask: (rules: ItemRules) => Act | undefined): unknown {
  return features.lastAnswer(({ items }) => items && ask(items))?.();
}

function contextOf(page: Page, game: Game, id: number, options: AmountOptions): ItemContext {
  return { page, game, object: objectFor(game, id), options };
}

export function examine(page: Page, id: number): void {
  dispatch(page, (rules) => rules.examine?.(page, id));
}

/** If an item waits for a target, this is it. Says whether one did. */
export function aimAt(page: Page, targetId: number): boolean {
  const id = page.handling.aimedId.peek();
  if (id === undefined) return false;
  page.handling.cancel();
  if (id === targetId) return true;
  void handleUse(page, id, (game, options) => {
    const context = contextOf(page, game, id, options);
    return dispatch(page, (rules) => rules.useOn?.(context, targetId));
  });
  return true;
}

/** A double click, a shortcut or the use key, on anything at all. */
export function operate(page: Page, id: number): void {
  if (aimAt(page, id)) return;
  void handleUse(page, id, (game, options) => {
    const context = contextOf(page, game, id, options);
    return dispatch(page, (rules) => rules.use?.(context));
  });
}

/** An item let go of over the world: on someone, on a door or a chest, or on the ground. */
export function releaseOver(page: Page, id: number, targetId: number | undefined): void {
  void handle(page, id, (game, options) => {
    const context = contextOf(page, game, id, options);
    const target = game.objects.get(targetId ?? 0);
    return dispatch(page, (rules) => rules.drop?.(context, target));
  });
}

export function draggableItem(page: Page, id: number, name: string): Draggable {
  const dropInWorld = (targetId: number | undefined): void => releaseOver(page, id, targetId);
  return draggable(page, { kind: "item", id, dropInWorld }, name);
}
