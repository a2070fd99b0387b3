// When `tick` steps each object. A game that is drawn has all of them due every time. A lazy one
// defers the steps of what nobody is looking at: a runner's next position usually comes first and
// makes them needless, and that is most of what a bot would otherwise compute.
import { copyPosition, distanceBetween, type Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { isPresent } from "../../motion/adrift.ts";
import { commandAt, STATE } from "../../motion/commands.ts";
import { applyMovement } from "../../motion/orders.ts";
import { presenceOf } from "../../physics/blocking.ts";
import type { Body } from "../../physics/body.ts";
import { putBody } from "../../physics/placement.ts";
import type { Movement } from "../../protocol/messages/structures/motion.ts";
import type { Core } from "../core.ts";
import { LONGEST_STEP } from "../step-clock.ts";
import type { GameObject, Motion } from "./game-object.ts";
import { advanceObject, type PositionUpdate, place } from "./positions.ts";
import { adopt } from "./sequences.ts";

/** Which of a lazy game's objects are being looked at. Its times are on the step clock. */
export interface Attention {
  now: Seconds;
  /** When those that may be nearby are next considered. Until then, only the watched are. */
  nextRound: Seconds;
  /** When every object is. */
  nextFullRound: Seconds;
  /** Those, other than players, that may come near before then. */
  nearby: GameObject[];
  readonly watched: Set<GameObject>;
}

/** What has happened to an object and has not been simulated yet. */
export interface DeferredSteps {
  readonly attention: Attention;
  /** On the step clock. */
  since: Seconds;
  /** When its position was last read. */
  lookedAt: Seconds;
  /** When it was last found near enough to be run into. */
  nearAt: Seconds;
  /** Steps would change nothing until the server next speaks of it, so it is owed none. */
  isResting: boolean;
  /** Whether it was at its server position at `since`. Its body is there, but has not found its footing. */
  hasSkipped: boolean;
  /** The last order from before `since`, and those after. */
  underWay: Movement | undefined;
  readonly steering: { at: Seconds; movement: Movement }[];
}

/** For a thing such as an arrow. A server says where a creature or a player has got to. */
const LONGEST_DEFERRAL: Seconds = 2.2;
/** Far longer than one that moves goes between positions. Earlier steps are let go. */
const LONGEST_CATCH_UP: Seconds = 4;
/** What the player could run into before then, such as a door or a creature, is kept up. */
const NEARBY = 25;
/** A little longer than from one round to the next. */
const LATELY: Seconds = 0.3;
/** For this long after a look at an object, none of its movement is deferred. */
const ATTENTION: Seconds = 5;
const SAME_MOMENT: Seconds = 0.1;
const FULL_ROUND_INTERVAL: Seconds = 1;
/** In metres: twice what a runner covers between full rounds. */
const APPROACH = 24;
const ROUNDING = 1e-6;
const NONE: readonly GameObject[] = [];

export function beginDeferring({ steps, objects }: Core, object: GameObject): void {
  const { attention } = objects;
  if (object.role !== "player") attention.nearby.push(object);
  if (object.motion) object.motion.mover.lag = undefined;
  object.deferred = {
    attention,
    since: steps.stepped,
    lookedAt: -Infinity,
    nearAt: -Infinity,
    isResting: false,
    hasSkipped: false,
    underWay: undefined,
    steering: [],
  };
}

/** The objects that take this step. */
export function objectsDue(game: Core): readonly GameObject[] {
  const { settings, objects, steps } = game;
  if (!settings.isLazy || objects.effects) return objects.known;
  const { attention } = objects;
  const { watched } = attention;
  const now = steps.stepped;
  attention.now = now;
  if (now < attention.nextRound) return watched.size > 0 ? [...watched].filter(isAstir) : NONE;
  attention.nextRound = now + LONGEST_STEP * 0.9;
  return candidates(game).filter((object) => isOwedSteps(game, object) && !restsOn(object));
}

function isOwedSteps({ objects, player }: Core, object: GameObject): boolean {
  const { now, watched } = objects.attention;
  const { deferred } = object;
  if (!deferred) return false;
  if (watched.size > 0) {
    if (now - deferred.lookedAt < ATTENTION) return true;
    watched.delete(object);
  }
  if (deferred.isResting || !object.serverPosition || !player) return false;
  const { role } = object;
  // A body is read last: with a thousand bots, each read of one misses the processor's cache.
  if (role === "player") return false;
  const isNear = distanceBetween(player.position, object.lastPosition as Position) < NEARBY;
  if (isNear) deferred.nearAt = now;
  return isNear || (role === "object" && now - deferred.since > LONGEST_DEFERRAL);
}

function isKeptUp({ lookedAt, nearAt }: DeferredSteps, now: Seconds): boolean {
  return now - lookedAt < ATTENTION || now - nearAt < LATELY;
}

function wake(deferred: DeferredSteps, now: Seconds): void {
  if (deferred.isResting) deferred.since = now;
  deferred.isResting = false;
}

/** Most of a hunting ground is corpses and monsters that wait. Their steps are let go, and not only put off. */
function restsOn(object: GameObject): boolean {
  const { deferred, motion } = object;
  if (!deferred || !motion?.tracker.isSettled || isAstir(object) || motion.mover.airborne)
    return false;
  deferred.isResting = true;
  return true;
}

/** Most objects are players, are carried or are far off, and need no asking at every round. */
function candidates({ objects, player }: Core): readonly GameObject[] {
  const { attention } = objects;
  const { now, nearby, watched } = attention;
  if (now < attention.nextFullRound)
    return watched.size > 0 ? [...new Set([...nearby, ...watched])] : nearby;
  attention.nextFullRound = now + FULL_ROUND_INTERVAL;
  attention.nearby = objects.known.filter((object) => {
    const position = object.deferred && object.role !== "player" && object.lastPosition;
    return position && player && distanceBetween(player.position, position) < NEARBY + APPROACH;
  });
  return objects.known;
}

/** For when the character is suddenly somewhere else. */
export function lookAfresh({ objects: { attention } }: Core): void {
  attention.nextRound = 0;
  attention.nextFullRound = 0;
}

/**
 * All but players within so many metres of the character, among others. In a lazy game, one that has just
 * been teleported or put down there may be missing for a second.
 */
export function thingsNear({ settings, objects }: Core, metres: number): readonly GameObject[] {
  if (!settings.isLazy || objects.effects || metres > NEARBY + APPROACH / 2) return objects.all;
  return objects.attention.nearby.filter(({ deferred, absence }) => deferred && !absence);
}

function isAstir({ deferred, motion }: GameObject): boolean {
  if (!deferred || !motion) return false;
  const { mover, tracker } = motion;
  const hasNews = deferred.hasSkipped || deferred.steering.length > 0;
  return hasNews || mover.isUnderWay || mover.isFidgeting || tracker.glide.isUnderWay;
}

/** Takes all but the `present` step, which is then the caller's to take. */
export function takeDeferredSteps(game: Core, object: GameObject, present: Seconds = 0): void {
  const { deferred, motion, serverPosition } = object;
  if (!deferred || !motion) return;
  const { hasSkipped, underWay, steering } = deferred;
  const until = game.steps.stepped - present;
  wake(deferred, until);
  deferred.since = Math.max(deferred.since, until - LONGEST_CATCH_UP);
  deferred.hasSkipped = false;
  deferred.underWay = undefined;
  const position = hasSkipped ? serverPosition : undefined;
  if (position) place(game, object, motion, position);
  if (underWay) applyMovement(motion.mover, underWay, game.objects.findBody);
  if (position || underWay) motion.mover.settle();
  if (position) motion.tracker.tieTo({ position, onGround: true });
  for (const { at, movement } of steering) {
    stepTo(game, object, motion, at);
    applyMovement(motion.mover, movement, game.objects.findBody);
  }
  steering.length = 0;
  stepTo(game, object, motion, until);
  deferred.since = game.steps.stepped;
}

function stepTo(game: Core, object: GameObject, motion: Motion, time: Seconds): void {
  const deferred = object.deferred as DeferredSteps;
  const owed = time - deferred.since;
  if (owed < ROUNDING) return;
  deferred.since = time;
  const steps = object.serverPosition ? Math.ceil(owed / LONGEST_STEP - ROUNDING) : 0;
  for (let step = 0; step < steps; step++) advanceObject(game, object, motion, owed / steps);
}

/** True if it has taken the position in place of the steps. If not, the object is up to date. */
export function skipTo(game: Core, object: GameObject, update: PositionUpdate): boolean {
  const { deferred, motion, sequences: known } = object;
  if (!deferred || !motion) return false;
  const { report, sequences } = update;
  const { stepped } = game.steps;
  const isOrdinary =
    report.onGround &&
    sequences.teleport === known.teleport &&
    isPresent(motion.mover.body) &&
    game.space.cellAt(report.position.cell) !== undefined;
  if (!isOrdinary || (!deferred.hasSkipped && isKeptUp(deferred, stepped))) {
    takeDeferredSteps(game, object);
    return false;
  }
  if (!adopt(known, "position", sequences)) return true;
  object.noteServerPosition(report.position);
  moveUnseen(game, motion.mover.body, report.position);
  deferred.hasSkipped = true;
  deferred.isResting = false;
  deferred.since = stepped;
  // An order that came with the position has yet to begin.
  dropOrdersBefore(deferred, stepped - SAME_MOMENT);
  return true;
}

function dropOrdersBefore(deferred: DeferredSteps, time: Seconds): void {
  const { steering } = deferred;
  while (steering.length > 0 && steering[0].at < time)
    deferred.underWay = steering.shift()?.movement;
}

/** In a crowd, much of the player's own step would go on bodies that it passes through anyway. */
function moveUnseen({ space, player }: Core, body: Body, to: Position): void {
  const own = player?.object.motion?.mover.body;
  if (own && presenceOf(body, own) === "absent") {
    copyPosition(to, body.position);
    space.setAside(body);
  } else {
    putBody(space, body, to);
  }
}

/** True if the order can wait. If not, the object is brought up to date for it. */
export function deferOrder(
  game: Core,
  object: GameObject,
  { movement, autonomous }: { movement: Movement; autonomous: boolean },
): boolean {
  const { deferred } = object;
  const { stepped } = game.steps;
  if (!deferred || !(autonomous || goesUnnoticed(object, deferred, movement, stepped))) {
    takeDeferredSteps(game, object);
    return false;
  }
  wake(deferred, stepped);
  dropOrdersBefore(deferred, stepped - LONGEST_CATCH_UP);
  deferred.steering.push({ at: stepped, movement });
  return true;
}

/** A door's opening, a death and a return to life show at a glance. A far-off swing or chase does not. */
function goesUnnoticed(
  { role, motion }: GameObject,
  deferred: DeferredSteps,
  order: Movement,
  now: Seconds,
): boolean {
  if (role === "object" || isKeptUp(deferred, now)) return false;
  const dies = order.type === "State" && commandAt(order.state.forward ?? 0) === STATE.dead;
  return !dies && motion?.mover.activity.state !== STATE.dead;
}

/** For a game that is drawn for only some of its time. All that was deferred is caught up with. */
export function setLazy(game: Core, isLazy: boolean): void {
  const { settings, objects, player, steps } = game;
  if (isLazy === (settings.isLazy ?? false)) return;
  settings.isLazy = isLazy;
  objects.attention.nearby = [];
  for (const object of objects.known) {
    takeDeferredSteps(game, object);
    object.deferred = undefined;
    if (isLazy && object.motion && object !== player?.object) beginDeferring(game, object);
  }
  objects.attention.watched.clear();
  objects.attention.now = steps.stepped;
  lookAfresh(game);
}
