import { GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";

export function canHaveShortcut({ inventory, playerId }: Context, id: number): boolean {
  return id === playerId || inventory.has(id);
}

/** Gives the id back. */
export function checkShortcut(game: Context, id: number): number {
  if (canHaveShortcut(game, id)) return id;
  throw new GameError("Only you, and what you carry, can have a shortcut.");
}
