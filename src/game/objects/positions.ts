import { isIndoors } from "../../geometry/cell-id.ts";
import {
  copyPosition,
  distanceBetween,
  offsetBetween,
  type Position,
} from "../../geometry/position.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { isOnGround } from "../../physics/body.ts";
import { placeBody, putBody } from "../../physics/placement.ts";
import type { ServerMessageOf } from "../../protocol/messages/message.ts";
import type { Game } from "../game.ts";
import { RESTING_TOLERANCE } from "./correction.ts";
import type { GameObject, Motion } from "./game-object.ts";
import { adopt, isNewer } from "./sequences.ts";

export type PositionUpdate = ServerMessageOf<"UpdatePosition" | "UpdatePositionAndMotion">;

/** Further from the player than this, nobody would see an object glide. */
const INTERPOLATION_RANGE = 96;
/** A gap that walls are likely to be in the way of. */
const HOPELESS_GAP = { indoors: 4, outdoors: 10 };

/** Puts an object where the server says. If that cell is not loaded, this is done again once it is. */
export function place({ space }: Game, object: GameObject, { mover, correction }: Motion): void {
  const { body } = mover;
  const at = object.serverPosition as Position;
  correction.cancel();
  const placing = placeBody(space, body, at);
  object.awaitsCell = placing === "not loaded";
  // The server has already found it room, so it is not pushed aside by our guess at its neighbours.
  const { x, y } = offsetBetween(body.position, at);
  if (placing !== "placed" || Math.hypot(x, y) > RESTING_TOLERANCE) putBody(space, body, at);
  copyPosition(body.position, mover.previous);
}

/** One rule for other players, creatures and missiles. */
export function followPosition(
  game: Game,
  object: GameObject,
  { report, sequences }: PositionUpdate,
): void {
  const known = object.sequences;
  if (isNewer(known.teleport, sequences.teleport) || !adopt(known, "position", sequences)) return;
  object.serverPosition = report.position;
  game.objects.arrange(object, undefined, report.placement);

  const { motion } = object;
  const isTeleport = adopt(known, "teleport", sequences);
  if (!motion) {
    if (isTeleport) object.whenEmbodied(({ mover }) => mover.halt());
  } else if (isTeleport || !motion.mover.body.cell) {
    place(game, object, motion);
    motion.mover.halt();
  } else if (report.onGround && canGlide(game, motion, report.position)) {
    motion.correction.aimAt(report.position);
  } else if (report.onGround) {
    place(game, object, motion);
  }
}

function canGlide({ player }: Game, { mover: { body } }: Motion, to: Position): boolean {
  const isNear = player && distanceBetween(player.position, body.position) < INTERPOLATION_RANGE;
  const hopeless = isIndoors(to.cell) ? HOPELESS_GAP.indoors : HOPELESS_GAP.outdoors;
  return isNear === true && isOnGround(body) && distanceBetween(body.position, to) < hopeless;
}

/** Steps an object other than the player. */
export function advanceObject(game: Game, object: GameObject, dt: Seconds): void {
  const { motion, serverPosition } = object;
  if (!motion || !serverPosition) return;
  motion.mover.advance(dt);
  // Something was in the way of the glide, and no later position is coming to mend it.
  if (motion.correction.hasFallenShortOf(serverPosition)) place(game, object, motion);
}
