import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";
import { gainExperience } from "../growth.ts";

/** Evenly, among those of the player's fellows who are near. */
export function shareExperience(realm: Realm, player: Player, amount: number): void {
  const { fellowship } = player;
  const sharers = fellowship?.sharesExperience
    ? player.inEarshot().filter((other) => other.fellowship === fellowship)
    : [player];
  for (const sharer of sharers) gainExperience(realm, sharer, amount / sharers.length);
}
