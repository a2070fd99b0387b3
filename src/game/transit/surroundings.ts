import { distanceBetween } from "../../geometry/position.ts";
import type { Core } from "../core.ts";

/** In metres. A creature this near may attack as soon as the player has arrived. */
const NEAR = 30;

/** Whether land that adjoins the player's whereabouts, or the body of something near, is still to come. */
export function lacksSurroundings({ player, world, objects }: Core): boolean {
  if (!player) return true;
  const here = player.whereabouts;
  if (!world.isLoadedRound(here)) return true;
  if (objects.awaited === 0) return false;
  return objects.all.some(({ motion, isOut, root: { serverPosition } }) => {
    return !motion && isOut && serverPosition && distanceBetween(serverPosition, here) < NEAR;
  });
}
