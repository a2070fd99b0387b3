import type { Game } from "./game.ts";
import { use as useObject } from "./items/use.ts";

/** @deprecated Use items/use.ts. */
export function use(game: Game, objectId: number, signal?: AbortSignal): Promise<void> {
  return useObject(game, objectId, { signal });
}
