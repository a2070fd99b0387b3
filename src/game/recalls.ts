import type { Seconds } from "../geometry/scalar.ts";
import type { Game } from "./game.ts";
import { type Cancellable, GameError } from "./waiting.ts";

const RECALLS = {
  lifestone: "RecallToLifestone",
  marketplace: "RecallToMarketplace",
  house: "RecallToHouse",
  mansion: "RecallToMansion",
  hometown: "RecallToHometown",
  arena: "RecallToPlayerKillerArena",
  liteArena: "RecallToPlayerKillerLiteArena",
} as const;

export type RecallPlace = keyof typeof RECALLS;

/** The longest recall animation takes about 20 s. */
const PATIENCE: Seconds = 45;
/** ACE refuses in words alone if there is no lifestone to go to. */
const UNATTUNED = /not been attuned/;

/** Settles when the character has arrived and has control. Moving off spoils it. */
export function recall(
  game: Game,
  place: RecallPlace,
  { signal }: Cancellable = {},
): Promise<void> {
  return game.requests.inTurn({ signal }, () => {
    if (!Object.hasOwn(RECALLS, place)) throw new GameError(`There is no recall to "${place}".`);
    const teleports = (): number | undefined => game.player?.object.sequences.teleport;
    const before = teleports();
    return game.requests.ask({
      purpose: "recall",
      action: { type: RECALLS[place] },
      patience: PATIENCE,
      signal,
      review({ complaint, remark = "" }) {
        if (teleports() === before)
          return complaint || UNATTUNED.test(remark) ? "refused" : undefined;
        return game.travel.transit.kind === "arrived" ? "done" : undefined;
      },
    });
  });
}
