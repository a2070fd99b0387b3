import { isIndoors } from "../geometry/cell-id.ts";
import { frame, toParent } from "../geometry/frame.ts";
import { copyPosition, type Position, position, settleOutdoors } from "../geometry/position.ts";
import { copyQuat, normaliseQuat } from "../geometry/quaternion.ts";
import { setVector, type Vec3, vec3 } from "../geometry/vector.ts";
import { PhysicsState } from "../protocol/messages/constants/objects.ts";
import { type Body, hasState } from "./body.ts";
import type { IndoorCell } from "./cells/indoor-cell.ts";
import { STRIDE_ATTEMPTS } from "./limits.ts";
import { cellHolding } from "./locate.ts";
import { fitting } from "./probes/fitting.ts";
import { unsticking } from "./probes/unsticking.ts";
import type { Space } from "./space.ts";
import { copyHull, shiftHull } from "./sweep/hull.ts";
import { settle } from "./sweep/settle.ts";
import { stepDownFromAir } from "./sweep/stepping.ts";
import { adoptSweep, beginSweep, type Sweep } from "./sweep/sweep.ts";
import { travel } from "./sweep/travel.ts";

/** Unless it is "placed", the body is where it was. */
export type Placing = "placed" | "not loaded" | "no such cell" | "outside its cell" | "no room";

/** How far from the position a free spot is looked for, and how closely. */
const SEARCH = { range: 4, leastSpacing: 0.48, tinyRadius: 0.125, tinyRange: 2 };

/** The drop onto the floor is made in short falls, down to more than the highest mountain. */
const DROP = { fall: 4, mostFalls: 256 };

const target = position();
const offset = vec3();
const fall = frame(vec3(0, 0, -DROP.fall));

/** Puts a body exactly there, whatever is in the way, and even if the cell is not loaded. */
export function putBody(space: Space, body: Body, at: Position): void {
  copyPosition(tidy(at), body.position);
  forgetSurroundings(body);
  space.addBody(body);
}

/** Puts a body on the free spot nearest to a position, on the ground if that is within a step. */
export function placeBody(space: Space, body: Body, at: Position): Placing {
  const { cell: id, origin } = tidy(at);
  const claimed = space.cellAt(id);
  if (!claimed) return space.awaits(id) ? "not loaded" : "no such cell";
  if (!Number.isFinite(origin.x + origin.y + origin.z)) return "outside its cell";

  const sweep = beginSweep(space, body, target, claimed);
  const cell = cellHolding(space, claimed, sweep.to.foot.centre);
  if (!cell) return "outside its cell";
  sweep.from.cell = sweep.to.cell = cell;
  body.touched.clear();
  if (settle(sweep, unsticking, STRIDE_ATTEMPTS) === "clear") copyHull(sweep.to, sweep.from);
  if (!findFreeSpot(sweep)) return "no room";
  if (!hasState(body, PhysicsState.missile)) seekGround(sweep);

  forgetSurroundings(body);
  adoptSweep(sweep);
  space.addBody(body);
  return "placed";
}

/**
 * For an arrival: as `placeBody`, and then down to the floor however far below that is. A body
 * that cannot be placed in the room that the position claims starts from that room's middle.
 */
export function placeOnFloor(space: Space, body: Body, at: Position): Placing {
  let placing = placeBody(space, body, at);
  const claimed = space.cellAt(at.cell);
  if (placing !== "placed" && claimed?.kind === "room") {
    placing = placeBody(space, body, position(at.cell, middleOf(claimed), at.orientation));
  }
  if (placing !== "placed") return placing;

  setVector(body.velocity, 0, 0, 0);
  copyQuat(body.position.orientation, fall.orientation);
  for (let falls = 0; falls < DROP.mostFalls && body.footing === "airborne"; falls++) {
    if (!travel(space, body, fall)) break;
  }
  body.stalls = 0;
  return "placed";
}

/** A copy with a unit rotation and, outdoors, the cell that its coordinates are over. */
function tidy(at: Position): Position {
  copyPosition(at, target);
  normaliseQuat(target.orientation, target.orientation);
  if (!isIndoors(target.cell)) settleOutdoors(target);
  return target;
}

function forgetSurroundings(body: Body): void {
  body.cell = undefined;
  body.footing = "airborne";
  body.contact.surface = "none";
  body.stalls = 0;
  setVector(body.wall, 0, 0, 0);
}

/** Tries the spot itself, and then ever wider rings round it, each clockwise from north. */
function findFreeSpot(sweep: Sweep): boolean {
  if (trySpot(sweep, setVector(offset, 0, 0, 0))) return true;
  const { radius } = sweep.from.foot;
  const tiny = radius < SEARCH.tinyRadius;
  const range = tiny ? SEARCH.tinyRange : SEARCH.range;
  const spacing = Math.max(radius, tiny ? SEARCH.tinyRadius : SEARCH.leastSpacing);
  const rings = Math.ceil(range / spacing);
  for (let ring = 1; ring <= rings; ring++) {
    const distance = (range * ring) / rings;
    const spots = 2 * Math.ceil((Math.PI * distance) / spacing);
    for (let spot = 0; spot < spots; spot++) {
      const angle = (2 * Math.PI * spot) / spots;
      setVector(offset, Math.sin(angle) * distance, Math.cos(angle) * distance, 0);
      if (trySpot(sweep, offset)) return true;
    }
  }
  return false;
}

function trySpot(sweep: Sweep, away: Vec3): boolean {
  copyHull(sweep.from, sweep.to);
  shiftHull(sweep.to, away);
  sweep.contact.surface = "none";
  if (settle(sweep, fitting, STRIDE_ATTEMPTS) !== "clear") return false;
  copyHull(sweep.to, sweep.from);
  return true;
}

function seekGround(sweep: Sweep): void {
  if (stepDownFromAir(sweep)) copyHull(sweep.to, sweep.from);
  else sweep.contact.surface = "none";
}

function middleOf({ cell }: IndoorCell): Vec3 {
  return toParent(cell.frame, cell.structure.collision.bounds.centre);
}
