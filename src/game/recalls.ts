import type { Seconds } from "../geometry/scalar.ts";
import { ACE_SAYS } from "../protocol/messages/wording/ace-wording.ts";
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

/** Settles when the character has arrived and has control. Moving off spoils it. */
export async function recall(
  game: Game,
  place: RecallPlace,
  { signal }: Cancellable = {},
): Promise<void> {
  const { requests } = game;
  if (!Object.hasOwn(RECALLS, place)) throw new GameError(`There is no recall to "${place}".`);
  if (requests.turns.has("recall")) throw new GameError("You are recalling already.");
  const teleports = (): number | undefined => game.player?.object.sequences.teleport;
  let before: number | undefined;
  await requests.inTurn({ signal, label: "recall" }, () =>
    requests.ask({
      purpose: "recall",
      action: { type: RECALLS[place] },
      patience: PATIENCE,
      occupies: true,
      signal,
      begin() {
        before = teleports();
      },
      review({ complaint, remark = "" }) {
        if (game.combat.isDead) return "refused";
        if (teleports() === before)
          return complaint || ACE_SAYS.noLifestone.test(remark) ? "refused" : undefined;
        return game.travel.transit.kind === "arrived" ? "done" : undefined;
      },
    }),
  );
}
