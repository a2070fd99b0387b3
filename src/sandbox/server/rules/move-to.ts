import type { Seconds } from "../../../geometry/scalar.ts";
import { runRate } from "../../../motion/athletics.ts";
import type { Movement } from "../../../protocol/messages/structures/motion.ts";
import { fitnessOf } from "../character/character.ts";
import { turningTo, walkingTo } from "../descriptions/motions.ts";
import type { Entity } from "../realm/entity.ts";
import type { Player } from "../realm/player.ts";
import type { Chain, Realm } from "../realm/realm.ts";
import { isWithinReach } from "../realm/shapes.ts";
import { timeToFace } from "./durations.ts";

const TIME_LIMIT: Seconds = 15;
const CHECK_INTERVAL: Seconds = 0.1;

export function runRateOf({ character }: Player): number {
  return runRate(fitnessOf(character));
}

export function* face(turner: Entity, target: Entity): Chain {
  turner.order(turningTo(turner, target));
  yield timeToFace(turner, target);
}

/**
 * The client does the walking. Any control that the player touches calls the move-to off. A teleport
 * does not: as on ACE, the use of a portal that was run into on the way ends only at the time limit.
 */
export function* orderMoveTo(
  realm: Realm,
  player: Player,
  target: Entity,
  order: Movement,
  hasArrived: () => boolean,
): Chain<boolean> {
  const moveTo = { target };
  const deadline = realm.now + TIME_LIMIT;
  player.moveTo = moveTo;
  player.order(order);
  while (player.moveTo === moveTo && realm.now < deadline && realm.has(target)) {
    if (hasArrived()) return true;
    yield CHECK_INTERVAL;
  }
  return false;
}

/** Whether the player came within reach. */
export function* walkUpTo(realm: Realm, player: Player, target: Entity): Chain<boolean> {
  player.moveTo = undefined;
  const hasArrived = (): boolean => isWithinReach(player, target);
  if (hasArrived()) return true;
  const order = walkingTo(player, target, runRateOf(player));
  return yield* orderMoveTo(realm, player, target, order, hasArrived);
}

/** As `walkUpTo`, but one who is there already turns to the target. */
export function* approach(realm: Realm, player: Player, target: Entity): Chain<boolean> {
  if (!isWithinReach(player, target)) return yield* walkUpTo(realm, player, target);
  player.moveTo = undefined;
  if (target !== player) yield* face(player, target);
  return realm.has(target) && player.isAlive;
}

/** Keeps the player from anything else meanwhile. False if death or logging off cut in. */
export function* busyWith(player: Player, chain: Chain): Chain<boolean> {
  player.activity = "busy";
  for (const wait of chain) {
    yield wait;
    if (player.activity !== "busy") return false;
  }
  player.activity = "idle";
  return true;
}

/** Ends a use or a spell. ACE reports success even for one that it gave up on. */
export function finishUse(player: Player, code = 0): void {
  player.sendEvent({ type: "UseDone", code });
}
