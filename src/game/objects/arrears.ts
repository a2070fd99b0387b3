import type { Game } from "../game.ts";
import type { GameObject } from "./game-object.ts";

/** Its callers are being removed: reading `position` is enough. */
export function bringUpToDate(_game: Game, _object: GameObject): void {}
