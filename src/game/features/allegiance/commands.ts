import { otherPlayer, propose } from "../../proposals.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";

/** Keeps `current` up to date until the function that this gives is called. */
export function watch(game: Context): () => void {
  game.allegiance.watchers++;
  game.allegiance.askAt = 0;
  return () => void game.allegiance.watchers--;
}

/** ACE volunteers few changes: not a new vassal, a level or the experience passed up. */
export function refresh(game: Context, { signal }: Cancellable = {}): Promise<void> {
  const action = { type: "WatchAllegiance", on: true } as const;
  return game.requests.askAtOnce({ purpose: "show your allegiance", action, signal });
}

/** Settles when they have accepted the oath. */
export async function swear(
  game: Context,
  playerId: number,
  { signal }: Cancellable = {},
): Promise<void> {
  const patron = otherPlayer(game, playerId);
  if (game.allegiance.current?.patron) throw new GameError("You have a patron already.");
  const action = { type: "SwearAllegiance", playerId } as const;
  const request = { purpose: `swear to ${patron.weenie.name}`, action, signal };
  await propose(game, patron, request, () => game.allegiance.current?.patron?.id === playerId);
}

/** With the patron, or with a vassal. */
export async function breakWith(
  game: Context,
  playerId: number,
  { signal }: Cancellable = {},
): Promise<void> {
  const isTied = (): boolean =>
    [game.allegiance.current?.patron, ...(game.allegiance.current?.vassals ?? [])].some(
      (other) => other?.id === playerId,
    );
  if (!isTied()) throw new GameError("They are neither your patron nor your vassal.");
  const action = { type: "BreakAllegiance", playerId } as const;
  await game.requests.askAtOnce({ purpose: "break allegiance", action, signal }, () => !isTied());
}
