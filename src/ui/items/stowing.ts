// Putting an item into a slot, a pack or a container.

import { type AmountOptions, roomOnStack } from "../../game/features/inventory/moving.ts";
import { needsPackSlot } from "../../game/features/inventory/state.ts";
import type { Game } from "../../game/game.ts";
import type { GameObject } from "../../game/objects/game-object.ts";
import { nameOfStack, objectFor, stackSizeOf } from "../../game/things.ts";
import type { Confirmation } from "../kit/confirmations.ts";
import type { Page } from "../page.ts";
import { handle, ifAgreed } from "./gestures.ts";

/** The player's own are the packs, and the chests and hooks of the account's house. */
function riskOfStoring(
  game: Game,
  id: number,
  containerId: number,
  amount: number | undefined,
): Confirmation | undefined {
  const { inventory, playerId, session } = game;
  if (!inventory.has(id) || containerId === playerId || inventory.has(containerId))
    return undefined;
  const { name, houseOwnerId } = objectFor(game, containerId).weenie;
  if (session.characters.some((character) => character.id === houseOwnerId)) return undefined;
  const goods = nameOfStack(objectFor(game, id).weenie, amount);
  return {
    question: `Put ${goods} in ${name}? It is not yours: what is left there may be taken, or vanish.`,
    verb: "Put it in",
  };
}

/** Asks once for each time that another's container is opened. */
export function store(
  page: Page,
  game: Game,
  [id, containerId]: readonly [id: number, containerId: number],
  { amount }: AmountOptions,
  move: () => unknown,
): Promise<void> {
  // A pack in a chest is as safe as the chest.
  const outerId = game.inventory.containerOf(containerId) ?? containerId;
  const isTrusted = page.handling.trustedId === outerId;
  const risk = isTrusted ? undefined : riskOfStoring(game, id, outerId, amount);
  return ifAgreed(page, risk, () => {
    if (risk) page.handling.trustedId = outerId;
    return move();
  });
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
