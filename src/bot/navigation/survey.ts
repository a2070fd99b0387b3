// Gathers what collides in a square of the map, as plain outlines and cylinders.
import {
  CELL_SIZE,
  CELLS_PER_SIDE,
  type LandblockId,
  landblockOf,
} from "../../geometry/cell-id.ts";
import { toParent } from "../../geometry/frame.ts";
import { distanceToPlane, type Plane, type Sphere } from "../../geometry/shapes.ts";
import { add, lerp, scale, type Vec3, vec3 } from "../../geometry/vector.ts";
import { Block } from "../../physics/cells/block.ts";
import type { IndoorCell } from "../../physics/cells/indoor-cell.ts";
import type { LandCell } from "../../physics/cells/land-cell.ts";
import { WALKABLE_UP } from "../../physics/limits.ts";
import { frameToMap, toMap } from "../../physics/map-coordinates.ts";
import { extentOf, staticCollider } from "../../physics/shapes/collider.ts";
import type { Mesh } from "../../physics/shapes/mesh.ts";
import type { Round } from "../../physics/shapes/round.ts";
import { directionToMap } from "../../physics/shapes/transform.ts";
import { polygonsOf } from "../../world/collision-tree.ts";
import type { Landblock, Placement } from "../../world/landblock.ts";
import { type Realm, walkableFrom } from "../../world/walkable.ts";
import type { Barriers } from "./barriers.ts";

export interface Square {
  readonly centre: Vec3;
  readonly halfWidth: number;
}

/** A convex polygon on the map. */
export interface Face {
  readonly corners: readonly Vec3[];
  readonly isFloor: boolean;
}

export interface Solids {
  readonly faces: Face[];
  readonly rounds: Round[];
}

export interface Survey {
  readonly terrain: Face[];
  readonly scenery: Solids;
  /** Rooms, buildings and statics. */
  readonly built: Solids;
}

/** A face this close to a room's boundary is one of its walls, not something inside it. */
const ROOM_SKIN = 0.02;
const SNAG = { radius: 0.15, height: 1.5 };
/** The mesh lets a walker brush what it passes, which does not do for what has stopped it once. */
const BERTH = 0.06;

/** Outdoors, the rooms that buildings lead to are included, and no others. */
export function surveyOutdoors(landblocks: readonly Landblock[], square: Square): Survey {
  const survey = emptySurvey();
  const rooms = landblocks.flatMap((each) => addRooms(survey.built, each, "outdoors", square));
  // A cellar's stairs pass through the terrain, and through the underside of their building.
  const outsideRooms = (faces: Face[]): Face[] => rooms.reduce(cutOutRoom, faces);
  for (const landblock of landblocks) {
    const cells = landCellsIn(Block.of(landblock), square);
    survey.terrain.push(...outsideRooms(cells.flatMap(trianglesOf)));
    const shells = emptySurvey().built;
    addPlacements(shells, landblock.id, landblock.buildings, square);
    survey.built.faces.push(...outsideRooms(shells.faces));
    addPlacements(survey.built, landblock.id, landblock.statics, square);
    addPlacements(survey.scenery, landblock.id, landblock.scenery, square);
  }
  return survey;
}

export function surveyDungeon(landblock: Landblock, realm: Realm, square: Square): Survey {
  const survey = emptySurvey();
  addRooms(survey.built, landblock, realm, square);
  return survey;
}

/** Nothing among them is a floor, since it may have gone by the time that the walker is on it. */
export function surveyBarriers({ blockers, snags, fences }: Barriers, square: Square): Solids {
  const solids = emptySurvey().built;
  for (const { model, scale, position } of blockers) {
    addPlacements(solids, landblockOf(position.cell), [{ model, frame: position, scale }], square);
  }
  const posts = snags
    .filter((centre) => reaches({ centre, radius: SNAG.radius }, square))
    .map((base): Round => ({ kind: "cylinder", base, ...SNAG }));
  const sides = fences.map((corners) => ({ corners, isFloor: false }));
  return {
    faces: [
      ...solids.faces.map((face) => ({ ...face, isFloor: false })),
      ...sides.filter((side) => crosses(side, square)),
    ],
    rounds: [
      ...solids.rounds.map((round) => ({ ...round, radius: round.radius + BERTH })),
      ...posts,
    ],
  };
}

function emptySurvey(): Survey {
  return { terrain: [], scenery: { faces: [], rounds: [] }, built: { faces: [], rounds: [] } };
}

function reaches({ centre, radius }: Sphere, square: Square): boolean {
  const apart = Math.max(
    Math.abs(centre.x - square.centre.x),
    Math.abs(centre.y - square.centre.y),
  );
  return apart < square.halfWidth + radius;
}

function crosses({ corners }: Face, { centre, halfWidth }: Square): boolean {
  return (["x", "y"] as const).every(
    (axis) =>
      corners.some((corner) => corner[axis] >= centre[axis] - halfWidth) &&
      corners.some((corner) => corner[axis] <= centre[axis] + halfWidth),
  );
}

function landCellsIn(block: Block, square: Square): LandCell[] {
  const indicesOn = (axis: "x" | "y"): number[] =>
    Array.from({ length: CELLS_PER_SIDE }, (_, index) => index).filter((index) => {
      const middle = block.corner[axis] + (index + 0.5) * CELL_SIZE;
      return Math.abs(middle - square.centre[axis]) < square.halfWidth + CELL_SIZE / 2;
    });
  return indicesOn("x").flatMap((x) => indicesOn("y").map((y) => block.landCellAt(x, y)));
}

function trianglesOf(cell: LandCell): Face[] {
  const { corner, splitsNorthEast, southTriangle, northTriangle } = cell;
  const triangle = ({ normal, offset }: Plane, steps: number[][]): Face => ({
    corners: steps.map(([east, north]) => {
      const [x, y] = [corner.x + east * CELL_SIZE, corner.y + north * CELL_SIZE];
      return vec3(x, y, -(normal.x * x + normal.y * y + offset) / normal.z);
    }),
    isFloor: normal.z >= WALKABLE_UP && !cell.openSea,
  });
  const apex = Number(splitsNorthEast);
  return [
    triangle(southTriangle, [
      [0, 0],
      [1, 0],
      [apex, 1],
    ]),
    triangle(northTriangle, [
      [1, 1],
      [0, 1],
      [1 - apex, 0],
    ]),
  ];
}

export function roomsReaching(landblock: Landblock, realm: Realm, square: Square): IndoorCell[] {
  return walkableFrom(landblock, realm).cells.flatMap((cell) => {
    const { centre, radius } = cell.structure.collision.bounds;
    const bounds = { centre: toMap(toParent(cell.frame, centre), landblock.id), radius };
    return (reaches(bounds, square) && Block.of(landblock).roomAt(cell.id)) || [];
  });
}

function addRooms(
  solids: Solids,
  landblock: Landblock,
  realm: Realm,
  square: Square,
): IndoorCell[] {
  for (const { statics } of walkableFrom(landblock, realm).cells) {
    addPlacements(solids, landblock.id, statics, square);
  }
  const rooms = roomsReaching(landblock, realm, square);
  for (const { walls } of rooms) addMesh(solids, walls, square);
  return rooms;
}

type Placed = Pick<Placement, "model" | "frame" | "scale">;

const knownBounds = new WeakMap<readonly Placed[], Sphere[]>();

/** Kept, since every tile looks through all that stands in nine landblocks. */
function boundsOf(placements: readonly Placed[], id: LandblockId): Sphere[] {
  const bounds =
    knownBounds.get(placements) ??
    placements.map(({ model, frame, scale }) => ({
      centre: toMap(frame.origin, id),
      radius: extentOf(model) * scale,
    }));
  knownBounds.set(placements, bounds);
  return bounds;
}

function addPlacements(
  solids: Solids,
  id: LandblockId,
  placements: readonly Placed[],
  square: Square,
): void {
  for (const [index, bounds] of boundsOf(placements, id).entries()) {
    if (bounds.radius === 0 || !reaches(bounds, square)) continue;
    const { model, frame, scale: size } = placements[index];
    for (const shape of staticCollider(model, frameToMap(frame, id), size).shapes) {
      if (shape.kind === "mesh") addMesh(solids, shape, square);
      else solids.rounds.push(shape);
    }
  }
}

function addMesh({ faces }: Solids, { tree, transform }: Mesh, square: Square): void {
  const onMap = (point: Vec3): Vec3 =>
    add(transform.origin, scale(directionToMap(transform, point, vec3()), transform.scale));
  for (const { vertices, plane } of polygonsOf(tree)) {
    const isFloor = directionToMap(transform, plane.normal, vec3()).z >= WALKABLE_UP;
    const face = { corners: vertices.map(onMap), isFloor };
    if (crosses(face, square)) faces.push(face);
  }
}

function cutOutRoom(faces: Face[], { boundary }: IndoorCell): Face[] {
  const depthsOf = (corners: readonly Vec3[], plane: Plane): number[] =>
    corners.map((corner) => distanceToPlane(plane, corner) - ROOM_SKIN);
  return faces.flatMap((face) => {
    const pieces: Face[] = [];
    let inside = face.corners;
    for (const plane of boundary) {
      const depths = depthsOf(inside, plane);
      const outside = clip(
        inside,
        depths.map((depth) => -depth),
      );
      inside = clip(inside, depths);
      if (inside.length < 3) return [face];
      if (outside.length >= 3) pieces.push({ ...face, corners: outside });
    }
    return pieces;
  });
}

/** The part of an outline where a value that is given at its corners is positive. */
function clip(corners: readonly Vec3[], values: readonly number[]): Vec3[] {
  return corners.flatMap((corner, index) => {
    const next = (index + 1) % corners.length;
    const [here, there] = [values[index], values[next]];
    const kept = here > 0 ? [corner] : [];
    return here > 0 === there > 0
      ? kept
      : [...kept, lerp(corner, corners[next], here / (here - there))];
  });
}
