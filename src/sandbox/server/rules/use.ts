import type { Seconds } from "../../../geometry/scalar.ts";
import { runRate } from "../../../motion/athletics.ts";
import { fitnessOf } from "../character/character.ts";
import { GESTURE, turningTo, walkingTo } from "../descriptions/motions.ts";
import type { Entity } from "../realm/entity.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { isWithinReach } from "../realm/shapes.ts";
import { Code } from "./codes.ts";
import { Door } from "./doors.ts";
import { timeToFace, timeToPlay } from "./durations.ts";
import { bindToLifestone } from "./lifestones.ts";
import { enterPortal } from "./portals.ts";
import { react } from "./reactions.ts";

const ERRAND_TIME_LIMIT: Seconds = 15;
const ERRAND_CHECK_INTERVAL: Seconds = 0.1;

/** ACE reports success even for a use that it gave up on. */
function finish(player: Player, code: number = Code.none): void {
  player.sendEvent({ type: "UseDone", code });
}

function activate(realm: Realm, player: Player, target: Entity): void {
  const { type, emotes } = target.kind.weenie;
  const duration = type === "lifestone" ? timeToPlay(player, GESTURE.bind) : 0;
  realm.after(duration, player, () => finish(player));
  if (target instanceof Door) target.use(realm);
  if (type === "portal") enterPortal(realm, player, target);
  if (type === "lifestone") bindToLifestone(realm, player, target);
  react(realm, target, player, emotes?.use);
}

/**
 * The client does the walking. Any control that the player touches calls the errand off. A teleport
 * does not: as on ACE, the use of a portal that was run into on the way ends only at the time limit.
 */
function sendOnErrand(realm: Realm, player: Player, target: Entity): void {
  const errand = { target };
  const deadline = realm.now + ERRAND_TIME_LIMIT;
  player.errand = errand;
  player.order(walkingTo(player, target, runRate(fitnessOf(player.character))));

  function check(): void {
    if (player.errand !== errand || realm.now >= deadline || !realm.find(target.id)) finish(player);
    else if (isWithinReach(player, target)) activate(realm, player, target);
    else realm.after(ERRAND_CHECK_INTERVAL, player, check);
  }
  check();
}

export function use(realm: Realm, player: Player, objectId: number): void {
  const target = realm.find(objectId);
  player.errand = undefined;
  if (!target || !player.known.has(target)) {
    finish(player);
  } else if (player.activity !== "idle") {
    finish(player, Code.busy);
  } else if (isWithinReach(player, target)) {
    player.order(turningTo(target));
    realm.after(timeToFace(player, target), player, () => activate(realm, player, target));
  } else {
    sendOnErrand(realm, player, target);
  }
}
