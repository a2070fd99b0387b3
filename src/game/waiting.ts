import type { Game } from "./game.ts";

/** Something that the server refused, or that cannot be done now. The message says why. */
export class GameError extends Error {
  override readonly name = "GameError";
}

/** Settles after the first tick that leaves `isDone` true. Rejects if the connection ends first. */
export function until(game: Game, isDone: () => boolean, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    function check(): void {
      const { stage } = game.session;
      if (signal?.aborted) reject(signal.reason);
      else if (isDone()) resolve();
      else if (stage.kind === "closed") reject(new GameError(stage.message));
      else return;
      stopChecking();
    }
    const stopChecking = game.events.on("tick", check);
    check();
  });
}
