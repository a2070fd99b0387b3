import { type CellId, isIndoors, landblockOf, landblocksApart } from "../../geometry/cell-id.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { findCell, type World } from "../../world/world.ts";
import type { Game } from "../game.ts";

/** The server forgets after this long too, and describes the object afresh if it returns. */
const MEMORY: Seconds = 25;

/**
 * Whether the server, with the player in one cell, keeps it told of objects in another. Where a
 * cell is not loaded the answer is yes, because an object forgotten too early is never sent again.
 */
export function isInServerView(world: World, viewer: CellId, cell: CellId): boolean {
  if (landblocksApart(landblockOf(viewer), landblockOf(cell)) > 1) return false;
  const home = findCell(world, viewer);
  if (viewer === cell || home?.visibleCells.includes(cell)) return true;
  if (home && !home.seenOutside) return false;
  return !isIndoors(cell) || findCell(world, cell)?.seenOutside !== false;
}

/** The server deletes nothing that leaves its view, so this is the only end that such objects get. */
export function expireObjects(game: Game): void {
  const { objects, player, world, outbox, now } = game;
  objects.strangers.review(now, (objectId) => outbox.send({ type: "RequestObject", objectId }));
  if (!player) return;
  const viewer = player.whereabouts.cell;
  const { all } = objects;
  for (let index = 0; index < all.length; index++) {
    const object = all[index];
    const cell = object.serverPosition?.cell;
    if (cell === undefined || object === player.object || isInServerView(world, viewer, cell)) {
      object.outOfViewSince = undefined;
      continue;
    }
    object.outOfViewSince ??= now;
    if (now - object.outOfViewSince > MEMORY) objects.remove(object);
  }
}
