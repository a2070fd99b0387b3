// With `GameSettings.isLazy`, another object's steps are put off until something needs them. A
// runner's next position usually comes first and makes them needless, and that is most of what a
// bot would otherwise compute.
import { copyPosition, distanceBetween, type Position } from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { isPresent } from "../../motion/adrift.ts";
import { applyMovement } from "../../motion/orders.ts";
import { presenceOf } from "../../physics/blocking.ts";
import type { Body } from "../../physics/body.ts";
import { putBody } from "../../physics/placement.ts";
import type { Movement } from "../../protocol/messages/structures/motion.ts";
import type { PositionReport } from "../../protocol/messages/structures/position-report.ts";
import type { Game } from "../game.ts";
import { LONGEST_STEP } from "../step-clock.ts";
import type { GameObject, Motion } from "./game-object.ts";
import { advanceObject, type PositionUpdate, place } from "./positions.ts";
import { adopt } from "./sequences.ts";

/** What has happened to an object and has not been simulated yet. */
export interface Arrears {
  /** On the step clock. */
  since: Seconds;
  /** Where it was at that time. Its body is there, but has not found its footing. */
  report: PositionReport | undefined;
  /** The last order from before that report, and those since. */
  underWay: Movement | undefined;
  readonly steering: { at: Seconds; movement: Movement }[];
}

/** Longer than a running player goes between positions. */
const LONGEST_ARREARS: Seconds = 2.2;
/** What the player could run into before then, such as a door or a creature, is kept up. */
const NEARBY = 25;
/** An object that was simulated this lately is being watched, and glides as usual. */
const WATCHED: Seconds = 0.3;
const SAME_MOMENT: Seconds = 0.1;

export function noArrears({ steps }: Game): Arrears {
  return { since: steps.stepped, report: undefined, underWay: undefined, steering: [] };
}

/** Takes the steps that can wait no longer. */
export function payArrearsDue(game: Game): void {
  const { steps, player } = game;
  if (steps.stepped < game.nextReckoning) return;
  game.nextReckoning = steps.stepped + LONGEST_STEP * 0.9;
  for (const object of game.objects.known) {
    const { arrears, position } = object;
    if (!arrears || !position || !player) continue;
    const isDue =
      steps.stepped - arrears.since > LONGEST_ARREARS ||
      (object.role !== "player" && distanceBetween(player.position, position) < NEARBY);
    if (isDue) bringUpToDate(game, object);
  }
}

/** Does nothing unless the game is lazy. */
export function bringUpToDate(game: Game, object: GameObject): void {
  const { arrears, motion } = object;
  if (!arrears || !motion) return;
  const { report, underWay, steering } = arrears;
  arrears.report = undefined;
  arrears.underWay = undefined;
  if (report) {
    place(game, object, motion, report.position);
    if (underWay) applyMovement(motion.mover, underWay, game.objects.findBody);
    motion.mover.settle();
    motion.tracker.tieTo(report);
  }
  for (const { at, movement } of steering) {
    stepTo(game, object, motion, at);
    applyMovement(motion.mover, movement, game.objects.findBody);
  }
  steering.length = 0;
  stepTo(game, object, motion, game.steps.stepped);
}

function stepTo(game: Game, object: GameObject, motion: Motion, time: Seconds): void {
  const arrears = object.arrears as Arrears;
  const owed = time - arrears.since;
  if (owed <= 0) return;
  arrears.since = time;
  const steps = object.serverPosition ? Math.ceil(owed / LONGEST_STEP - 1e-6) : 0;
  for (let step = 0; step < steps; step++) advanceObject(game, object, motion, owed / steps);
}

/** True if it has taken the position in place of the steps. If not, the object is up to date. */
export function skipTo(game: Game, object: GameObject, update: PositionUpdate): boolean {
  const { arrears, motion, sequences: known } = object;
  if (!arrears || !motion) return false;
  const { report, sequences } = update;
  const { stepped } = game.steps;
  const isOrdinary =
    report.onGround &&
    sequences.teleport === known.teleport &&
    isPresent(motion.mover.body) &&
    game.space.cellAt(report.position.cell) !== undefined;
  if (!isOrdinary || (!arrears.report && stepped - arrears.since < WATCHED)) {
    bringUpToDate(game, object);
    return false;
  }
  if (!adopt(known, "position", sequences)) return true;
  object.serverPosition = report.position;
  moveUnseen(game, motion.mover.body, report.position);
  arrears.report = report;
  arrears.since = stepped;
  // An order that came with the position has yet to begin.
  while (arrears.steering[0]?.at < stepped - SAME_MOMENT)
    arrears.underWay = arrears.steering.shift()?.movement;
  return true;
}

/** In a crowd, much of the player's own step would go on bodies that it passes through anyway. */
function moveUnseen({ space, player }: Game, body: Body, to: Position): void {
  const own = player?.object.motion?.mover.body;
  if (own && presenceOf(body, own) === "absent") {
    copyPosition(to, body.position);
    space.setAside(body);
  } else {
    putBody(space, body, to);
  }
}

/**
 * True if the order can wait, as another player's steering can. What the server itself orders,
 * such as a death or a door's opening, cannot: the object is then brought up to date for it.
 */
export function putOff(
  game: Game,
  object: GameObject,
  { movement, autonomous }: { movement: Movement; autonomous: boolean },
): boolean {
  if (autonomous && object.arrears) {
    object.arrears.steering.push({ at: game.steps.stepped, movement });
    return true;
  }
  bringUpToDate(game, object);
  return false;
}
