import { isIndoors, landblockOf } from "../../geometry/cell-id.ts";
import {
  copyPosition,
  distanceBetween,
  offsetBetween,
  type Position,
  rebase,
} from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { copyVector, ZERO } from "../../geometry/vector.ts";
import { isPresent, setAdrift } from "../../motion/adrift.ts";
import { type Body, hasState, launchBody } from "../../physics/body.ts";
import { placeBody, putBody } from "../../physics/placement.ts";
import type { Space } from "../../physics/space.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import type { ServerMessageOf } from "../../protocol/messages/message.ts";
import type { PositionReport } from "../../protocol/messages/structures/position-report.ts";
import type { Core } from "../core.ts";
import type { GameObject, Motion } from "./game-object.ts";
import { adopt, isNewer } from "./sequences.ts";
import { RESTING_TOLERANCE } from "./tracker.ts";

export type PositionUpdate = ServerMessageOf<"UpdatePosition" | "UpdatePositionAndMotion">;

/** Further from the player than this, nobody would see an object glide. */
export const INTERPOLATION_RANGE = 96;
/** ACE teleports a monster on the spot at its first swing, and that shakes off no pursuer. */
const ESCAPE = 5;

/** Whether this is a replay, and the position is in a cell that the data files lack. */
export function isInVoid({ objects, world }: Core, { cell }: Position): boolean {
  return objects.allowsVoid && world.statusOf(cell) === "impossible";
}

/** Puts an object where the server says. If that cell is not loaded, this is done again once it is. */
export function place(game: Core, object: GameObject, motion: Motion, at: Position): void {
  const { body, previous } = motion.mover;
  motion.tracker.reset();
  motion.mover.lag = undefined;
  if (isInVoid(game, at)) setAdrift(game.space, body, at);
  else standExactly(game.space, body, at);
  object.awaitsCell = !isPresent(body);
  if (object.deferred) object.deferred.isResting = false;
  copyPosition(body.position, previous);
}

/** The server has already found it room, so it is not pushed aside by our guess at its neighbours. */
function standExactly(space: Space, body: Body, at: Position): void {
  if (!hasState(body, PhysicsState.missile) && placeBody(space, body, at) === "placed") {
    const { x, y } = offsetBetween(body.position, at);
    if (Math.hypot(x, y) <= RESTING_TOLERANCE) return;
  }
  putBody(space, body, at);
}

/** One rule for other players, creatures and missiles. */
export function followPosition(game: Core, object: GameObject, update: PositionUpdate): void {
  const { report, sequences } = update;
  const { motion, sequences: known } = object;
  if (isNewer(known.teleport, sequences.teleport) || !adopt(known, "position", sequences)) return;
  const isTeleport = adopt(known, "teleport", sequences);
  if (!object.serverPosition) game.objects.revise(object);
  object.noteServerPosition(report.position);
  game.objects.arrange(object, undefined, report.placement);

  if (!motion) {
    // It will be placed when its records come, but must not then set off on earlier orders.
    if (isTeleport) object.whenEmbodied(({ mover }) => mover.halt());
  } else if (isTeleport || !isPresent(motion.mover.body)) {
    teleport(game, object, motion, report);
  } else {
    correct(game, object, motion, report);
  }
}

function teleport(game: Core, object: GameObject, motion: Motion, report: PositionReport): void {
  const { mover, tracker } = motion;
  if (isPresent(mover.body) && distanceBetween(mover.body.position, report.position) > ESCAPE) {
    for (const other of game.objects.known) other.motion?.mover.loseSightOf(mover.body);
  }
  place(game, object, motion, report.position);
  mover.halt();
  if (!report.onGround && report.velocity) launchBody(mover.body, report.velocity);
  tracker.tieTo(report);
}

/** Brings an object that is in the world to a later position on the same course. */
export function correct(
  game: Core,
  object: GameObject,
  motion: Motion,
  report: PositionReport,
): void {
  const { mover, tracker } = motion;
  const { position } = report;
  if (!report.onGround) {
    tracker.noteFlight();
    return;
  }
  if (!mayGlide(game, mover.body, position) || !tracker.approach(position)) {
    place(game, object, motion, position);
    if (!mover.body.adrift) copyVector(report.velocity ?? ZERO, mover.body.velocity);
  } else if (mover.body.adrift) {
    takeCell(mover.body, position);
  }
  tracker.tieTo(report);
}

function mayGlide(game: Core, body: Body, to: Position): boolean {
  const { player, space } = game;
  const isReachable = body.adrift ? isInVoid(game, to) : space.cellAt(to.cell) !== undefined;
  if (!isReachable || !player) return false;
  return distanceBetween(player.position, body.position) < INTERPOLATION_RANGE;
}

/** With no walls to go by, only the server knows when a body passes into or out of a room. */
function takeCell({ position }: Body, { cell }: Position): void {
  if (!isIndoors(cell) && !isIndoors(position.cell)) return;
  rebase(position.origin, landblockOf(position.cell), landblockOf(cell), position.origin);
  position.cell = cell;
}

/** An object's own step, up to its particles and scripts. */
export function advanceObject(game: Core, object: GameObject, motion: Motion, dt: Seconds): void {
  const { mover, tracker } = motion;
  const wasInFlight = hasState(mover.body, PhysicsState.missile);
  mover.advance(dt);
  // Something was in the way of the glide, and no later position is coming to mend it.
  const missed = tracker.review(dt);
  if (missed) place(game, object, motion, missed);
  if (wasInFlight && !hasState(mover.body, PhysicsState.missile)) announceStrike(game, object);
}

/** On its own, since a closure would cost every step of every object an allocation. */
function announceStrike({ objects }: Core, missile: GameObject): void {
  objects.notify((watcher) => watcher.struck?.(missile));
}
