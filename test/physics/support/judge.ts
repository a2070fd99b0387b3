/** Judges where a body went from the world's plain polygons, with none of the collision code. */
import {
  type CellId,
  isIndoors,
  type LandblockId,
  landblockAt,
  landblockOf,
  outdoorCellAt,
} from "../../../src/geometry/cell-id.ts";
import { combine, type Frame, frame, toLocal, toParent } from "../../../src/geometry/frame.ts";
import { type Position, rebase } from "../../../src/geometry/position.ts";
import { distanceToPlane } from "../../../src/geometry/shapes.ts";
import {
  cross,
  distance,
  dot,
  lerp,
  normalise,
  scale,
  subtract,
  type Vec3,
} from "../../../src/geometry/vector.ts";
import type { Cell } from "../../../src/world/cell.ts";
import { type CollisionTree, polygonsOf } from "../../../src/world/collision-tree.ts";
import { cellOf, isDungeon, type Landblock, type Placement } from "../../../src/world/landblock.ts";
import type { Model } from "../../../src/world/model.ts";
import { groundHeightAt } from "../../../src/world/terrain.ts";

interface Face {
  corners: Vec3[];
  normal: Vec3;
  /** Whether it is there for a body in that cell. */
  concerns(cell: CellId): boolean;
}

const SQUARE = 4;
const DEEPEST_WATER = 0.9;
const SLACK = 0.01;

export class Judge {
  readonly #landblocks: Map<LandblockId, Landblock>;
  readonly #faces = new Map<number, Face[]>();
  readonly #figure: Model;

  constructor(landblocks: Landblock[], figure: Model) {
    this.#landblocks = new Map(landblocks.map((landblock) => [landblock.id, landblock]));
    this.#figure = figure;
    for (const face of landblocks.flatMap(facesOf)) {
      for (const key of squaresUnder(face.corners)) {
        if (!this.#faces.get(key)?.push(face)) this.#faces.set(key, [face]);
      }
    }
  }

  /** What is wrong with a step from one position to the next, if anything. */
  faultIn(from: Position, to: Position): string | undefined {
    const { origin, orientation } = to;
    if (![...Object.values(origin), ...Object.values(orientation)].every(Number.isFinite)) {
      return "not a number";
    }
    for (const { centre, radius } of this.#figure.spheres) {
      const path = [from, to].map((at) => onMap(toParent(at, centre), landblockOf(at.cell)));
      const near = squaresUnder(path).flatMap((key) => this.#faces.get(key) ?? []);
      const walls = near.filter((face) => face.concerns(from.cell) || face.concerns(to.cell));
      if (walls.some((face) => pierces(face, path[0], path[1], radius))) return "through a wall";
    }
    return this.#faultAt(to);
  }

  #faultAt(at: Position): string | undefined {
    const landblock = this.#landblocks.get(landblockOf(at.cell));
    if (!landblock) return "in a landblock that is not loaded";
    const foot = toParent(at, this.#figure.spheres[0].centre);
    if (isIndoors(at.cell)) {
      return isInside(cellOf(landblock, at.cell), foot, -SLACK) ? undefined : "outside its room";
    }
    const inBlock = Math.min(foot.x, foot.y) >= 0 && Math.max(foot.x, foot.y) <= 192;
    if (!inBlock || outdoorCellAt(landblock.id, foot.x, foot.y) !== at.cell) return "wrong cell";
    if (landblock.cells.some((cell) => isInside(cell, foot, SLACK))) return "indoors unawares";
    const lowest = groundHeightAt(landblock.terrain, foot.x, foot.y) - DEEPEST_WATER;
    // Water's depth is measured square to the slope, which is deeper than straight down.
    return foot.z < lowest ? "under the terrain" : undefined;
  }
}

function isInside(cell: Cell | undefined, point: Vec3, depth: number): boolean {
  if (!cell) return false;
  const local = toLocal(cell.frame, point);
  return cell.structure.boundary.every((plane) => distanceToPlane(plane, local) >= depth);
}

function pierces({ corners, normal }: Face, from: Vec3, to: Vec3, radius: number): boolean {
  const [before, after] = [from, to].map((end) => dot(subtract(end, corners[0]), normal));
  if (before < 0 || after >= 0) return false;
  const hit = lerp(from, to, before / (before - after));
  // A step longer than the sphere is wide may have gone round an edge, which its chord then cuts.
  const excused = Math.max(0, distance(from, to) / 2 - radius);
  return corners.every((corner, index) => {
    const edge = subtract(corners[(index + 1) % corners.length], corner);
    return dot(normalise(cross(normal, edge)), subtract(hit, corner)) >= excused;
  });
}

function facesOf(landblock: Landblock): Face[] {
  const { id, cells, buildings, statics, scenery } = landblock;
  const isApart = isDungeon(landblock);
  const rooms = cells.filter((cell) => cell !== undefined);
  const placed = [...statics, ...scenery, ...rooms.flatMap((room) => room.statics)];
  const outlines = [
    ...rooms.flatMap((room) => outlinesOf(room.structure.collision, room.frame, 1)),
    ...placed.flatMap(outlinesOfModel),
  ];
  // Two dungeons may fill the same space.
  const shares = (cell: CellId) => !isApart || landblockOf(cell) === id;
  const shells = buildings.flatMap((building) => {
    // As in retail, eaves that overhang another land cell do not collide there.
    const plot = outdoorCellAt(id, building.frame.origin.x, building.frame.origin.y);
    const isOnPlot = (cell: CellId) => cell === plot || isIndoors(cell);
    return outlinesOfModel(building).map((outline) => faceOf(outline, id, isOnPlot));
  });
  return [...outlines.map((outline) => faceOf(outline, id, shares)), ...shells];
}

function faceOf(outline: Vec3[], landblock: LandblockId, concerns: Face["concerns"]): Face {
  const corners = outline.map((corner) => onMap(corner, landblock));
  const [a, b, c] = corners;
  return { corners, normal: normalise(cross(subtract(b, a), subtract(c, a))), concerns };
}

function outlinesOfModel({ model, frame: placed, scale: size }: Placement): Vec3[][] {
  return model.parts.flatMap(({ mesh }, index) => {
    const { origin, orientation } = model.restingFrames[index];
    const part = combine(placed, frame(scale(origin, size), orientation));
    return mesh.collision ? outlinesOf(mesh.collision, part, size) : [];
  });
}

function outlinesOf(tree: CollisionTree, at: Frame, size: number): Vec3[][] {
  return [...polygonsOf(tree)].map(({ vertices }) =>
    vertices.map((vertex) => toParent(at, scale(vertex, size))),
  );
}

function onMap(point: Vec3, landblock: LandblockId): Vec3 {
  return rebase(point, landblock, landblockAt(0, 0));
}

function squaresUnder(points: Vec3[]): number[] {
  const columns = points.map(({ x }) => Math.floor(x / SQUARE));
  const rows = points.map(({ y }) => Math.floor(y / SQUARE));
  const keys = [];
  for (let column = Math.min(...columns); column <= Math.max(...columns); column++) {
    for (let row = Math.min(...rows); row <= Math.max(...rows); row++) {
      keys.push(column * 0x4000 + row);
    }
  }
  return keys;
}
