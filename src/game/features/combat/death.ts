import { isDead } from "../../things.ts";
import type { Context } from "./feature.ts";

export function die({ combat, events }: Context, account: string): void {
  if (combat.isDead) return;
  combat.isDead = true;
  events.post("died", account);
}

export function reviewDeath(game: Context): void {
  const { combat, player, travel, character } = game;
  const { seen } = combat;
  const liesDead = player !== undefined && isDead(player.object);
  const hasArrived = travel.transit.kind === "arrived";
  // ACE tells nobody of a death by their own hand. The body just falls.
  if (liesDead && !seen.liesDead) die(game, "You have died.");
  if (hasArrived && !seen.hasArrived) seen.hasLeftCorpse = combat.isDead;
  seen.liesDead = liesDead;
  seen.hasArrived = hasArrived;
  // ACE gives the vitals back 3 s after the teleport, which can be long after the arrival.
  if (seen.hasLeftCorpse && character.vitals.health.current > 0) {
    combat.isDead = false;
    seen.hasLeftCorpse = false;
  }
}
