import type { Game } from "../../game/game.ts";
import { GameError, reportFailure } from "../../game/waiting.ts";
import type { Page } from "../page.ts";
import { useInterface } from "./context.ts";

/** Resolves with whether the command worked, and never rejects. */
export type Attempt = (command: (game: Game) => unknown) => Promise<boolean>;

/** Gives a command. If it is refused, the reason shows over the world and stays in the chat log. */
export async function attempt(page: Page, command: (game: Game) => unknown): Promise<boolean> {
  const game = page.watch.current.peek();
  if (!game) return false;
  try {
    await game.requests.turns.asPlayer(() => command(game));
    return true;
  } catch (error) {
    // The player's own next act has replaced it.
    if (error instanceof GameError && error.reason === "interrupted") return false;
    if (error instanceof GameError && error.reason !== "disconnected") page.notify(error.message);
    reportFailure(game, Promise.reject(error));
    return false;
  }
}

export function useAttempt(): Attempt {
  const { page } = useInterface();
  return (command) => attempt(page, command);
}
