import { landblockOf } from "../geometry/cell-id.ts";
import type { Position } from "../geometry/position.ts";
import type { Sphere } from "../geometry/shapes.ts";
import { addScaled, copyVector, length, type Vec3, vec3 } from "../geometry/vector.ts";
import { blocksCamera } from "./blocking.ts";
import type { Body } from "./body.ts";
import type { CollisionCell } from "./cells/collision-cell.ts";
import { emptyGround, findGround } from "./cells/land-cell.ts";
import { Reach } from "./cells/reach.ts";
import { cellHolding } from "./locate.ts";
import { fromMap, toMap } from "./map-coordinates.ts";
import { shadowsMeet, sideOf } from "./measures.ts";
import { type Collider, colliderOf, type Shape } from "./shapes/collider.ts";
import { emptyOverlap, findOverlap } from "./shapes/mesh.ts";
import { touchesRound } from "./shapes/round.ts";
import type { Space } from "./space.ts";

const CAMERA_RADIUS = 0.3;

/** A pivot in a tight spot gets a smaller camera, down to this, so that it can still draw back. */
const LEAST_RADIUS = 0.05;

/** Metres. The camera ends this close to what stops it, so it glides along a wall. */
const PRECISION = 0.001;

const lens: Sphere = { centre: vec3(), radius: CAMERA_RADIUS };
const start = vec3();
const reach = new Reach();
const ground = emptyGround();
const overlap = emptyOverlap();

/**
 * Moves `camera` from a pivot along an offset, until walls, ground or an object stop it; creatures
 * do not. It gets the cell that it ends in and keeps its orientation. The pivot may claim the cell
 * of the feet below it. Gives the share of the offset that it travelled.
 */
export function sweepCamera(space: Space, pivot: Position, offset: Vec3, camera: Position): number {
  toMap(pivot.origin, landblockOf(pivot.cell), start);
  const claimed = space.cellAt(pivot.cell);
  let cell = claimed && (cellHolding(space, claimed, start) ?? claimed);
  let travelled = 0;
  if (cell) shrinkToFit(space, cell);

  const distance = length(offset);
  let stride = Math.min(1, lens.radius / distance);
  while (cell && travelled < 1 && stride * distance > PRECISION) {
    const next = Math.min(1, travelled + stride);
    addScaled(start, offset, next, lens.centre);
    const holder = freeCell(space, cell);
    if (holder) travelled = next;
    else stride /= 2;
    cell = holder ?? cell;
  }

  camera.cell = cell ? cell.id : pivot.cell;
  addScaled(start, offset, travelled, camera.origin);
  fromMap(camera.origin, landblockOf(camera.cell), camera.origin);
  return travelled;
}

function shrinkToFit(space: Space, cell: CollisionCell): void {
  copyVector(start, lens.centre);
  lens.radius = CAMERA_RADIUS;
  while (lens.radius > LEAST_RADIUS && !freeCell(space, cell)) lens.radius /= 2;
}

/** The cell that holds the lens, unless the lens touches something. */
function freeCell(space: Space, near: CollisionCell): CollisionCell | undefined {
  reach.spread(space, near, lens);
  const holder = reach.holderOf(lens.centre);
  if (holder?.kind === "land" && findGround(holder, lens, ground)) {
    // Water is drawn at the terrain's height, so the camera does not sink as a body does.
    if (sideOf(ground.plane, lens) < 1) return undefined;
  }
  for (let index = 0; index < reach.cells.count; index++) {
    if (obstructs(space, reach.cells.at(index))) return undefined;
  }
  return holder;
}

function obstructs(space: Space, cell: CollisionCell): boolean {
  if (cell.walls && findOverlap(cell.walls, lens, overlap)) return true;
  const { statics, bodies } = space.contentsOf(cell);
  return statics.some(isTouched) || bodies.some(isBlockingBody);
}

function isBlockingBody(body: Body): boolean {
  return shadowsMeet(body.bounds, lens) && blocksCamera(body) && isTouched(colliderOf(body));
}

function isTouched({ bounds, shapes }: Collider): boolean {
  return shadowsMeet(bounds, lens) && shapes.some(isTouchedShape);
}

function isTouchedShape(shape: Shape): boolean {
  return shape.kind === "mesh" ? findOverlap(shape, lens, overlap) : touchesRound(shape, lens);
}
