// Turns a survey into one tile of a navigation mesh, by way of navcat's voxels.
import * as nav from "navcat";
import { CELL_SIZE } from "../../geometry/cell-id.ts";
import { vec3 } from "../../geometry/vector.ts";
import { type Round, topOf } from "../../physics/shapes/round.ts";
import { toNav } from "./flat.ts";
import type { Face, Solids, Square, Survey } from "./survey.ts";

/** A quarter of a land cell, so that no crease in the terrain crosses a tile's edge. */
export const TILE_SIZE = CELL_SIZE / 2;

/** Every tile is made for a human. In metres. */
const WALKER = { height: 1.8, climb: 0.6 };
const VOXEL_HEIGHT = 0.1;

interface Grain {
  readonly voxel: number;
  /** In voxels. Each solid already fills every voxel that it touches. */
  readonly clearance: number;
  readonly climb: number;
}

/** Tells a gap of 1.1 m, which a human fits through, from one of 0.8 m. */
const FINE: Grain = { voxel: 0.125, clearance: 3, climb: WALKER.climb };

/** For open country, at a tenth of the cost. One voxel of a steep hillside rises by `climb`. */
const COARSE: Grain = { voxel: 0.5, clearance: 1, climb: 1 };

const borderOf = (grain: Grain): number => grain.clearance + 2;

export function squareOfTile(column: number, row: number): Square {
  return {
    centre: vec3((column + 0.5) * TILE_SIZE, (row + 0.5) * TILE_SIZE, 0),
    halfWidth: TILE_SIZE / 2 + borderOf(COARSE) * COARSE.voxel,
  };
}

/** Undefined where there is nothing to stand on. */
export function buildTile(
  column: number,
  row: number,
  survey: Survey,
): nav.NavMeshTile | undefined {
  const { terrain, scenery, built } = survey;
  const faces = [...terrain, ...scenery.faces, ...built.faces];
  if (!faces.some(({ isFloor }) => isFloor)) return undefined;

  const solids = [scenery, built].flatMap(({ faces, rounds }) => [faces, rounds]).flat();
  const bare =
    solids.length === 0 &&
    terrain.every(({ isFloor }) => isFloor) &&
    bareTile(column, row, terrain);
  if (bare) return bare;

  const context = nav.BuildContext.create();
  const grain = built.faces.length + built.rounds.length > 0 ? FINE : COARSE;
  const field = emptyField(column, row, grain, faces);
  const [height, climb] = [WALKER.height, grain.climb].map((size) =>
    Math.round(size / VOXEL_HEIGHT),
  );
  addFaces(context, field, terrain);
  addSolids(context, field, built);
  if (grain === FINE) {
    addSolids(context, field, scenery);
    nav.filterLowHangingWalkableObstacles(field, climb);
    nav.filterLedgeSpans(field, height, climb);
  } else {
    // Coarse voxels cannot tell which boulders can be climbed, so all are walked round.
    const faces = scenery.faces.map((face) => ({ ...face, isFloor: false }));
    addSolids(context, field, { ...scenery, faces });
  }
  nav.filterWalkableLowHeightSpans(field, height);
  const floors = nav.buildCompactHeightfield(context, height, climb, field);
  return tileOf(context, column, row, grain, floors);
}

function emptyField(column: number, row: number, grain: Grain, faces: Face[]): nav.Heightfield {
  const heights = faces.flatMap(({ corners }) => corners.map(({ z }) => z));
  const low = heights.reduce((a, b) => Math.min(a, b)) - 1;
  const high = heights.reduce((a, b) => Math.max(a, b)) + 2 * WALKER.height;
  const margin = borderOf(grain) * grain.voxel;
  const [west, south] = [column * TILE_SIZE - margin, row * TILE_SIZE - margin];
  const width = TILE_SIZE + 2 * margin;
  const bounds: nav.Box3 = [west, low, south, west + width, high, south + width];
  const voxels = width / grain.voxel;
  return nav.createHeightfield(voxels, voxels, bounds, grain.voxel, VOXEL_HEIGHT);
}

function addFaces(context: nav.BuildContextState, field: nav.Heightfield, faces: Face[]): void {
  const points: number[] = [];
  const triangles: number[] = [];
  const areas: number[] = [];
  for (const { corners, isFloor } of faces) {
    const first = points.length / 3;
    points.push(...corners.flatMap(toNav));
    for (let corner = 2; corner < corners.length; corner++) {
      triangles.push(first, first + corner - 1, first + corner);
      areas.push(isFloor ? nav.WALKABLE_AREA : nav.NULL_AREA);
    }
  }
  nav.rasterizeTriangles(context, field, points, triangles, areas, 1);
}

function addSolids(context: nav.BuildContextState, field: nav.Heightfield, solids: Solids): void {
  addFaces(context, field, solids.faces);
  for (const round of solids.rounds) {
    const [base, top] = axisOf(round);
    nav.rasterizeCylinder(field, base, top, round.radius, nav.NULL_AREA, 1, context);
  }
}

function axisOf(round: Round): [nav.Vec3, nav.Vec3] {
  const base =
    round.kind === "ball" ? { ...round.centre, z: round.centre.z - round.radius } : round.base;
  return [toNav(base), toNav({ ...base, z: topOf(round) })];
}

/** In voxels, or squares of them. */
const REGIONS = { smallest: 8, mergedBelow: 400 };
const OUTLINE_ERROR = 1;
const CORNERS_PER_POLYGON = 6;
/** Metres. Heights serve only to tell one floor from another. */
const RELIEF = { spacing: 3, error: 0.5 };

function tileOf(
  context: nav.BuildContextState,
  tileX: number,
  tileY: number,
  grain: Grain,
  floors: nav.CompactHeightfield,
): nav.NavMeshTile | undefined {
  nav.erodeWalkableArea(grain.clearance, floors);
  nav.buildDistanceField(floors);
  nav.buildRegions(context, floors, borderOf(grain), REGIONS.smallest, REGIONS.mergedBelow);
  const walls = nav.ContourBuildFlags.CONTOUR_TESS_WALL_EDGES;
  const outlines = nav.buildContours(context, floors, OUTLINE_ERROR, 0, walls);
  const polygons = nav.buildPolyMesh(context, outlines, CORNERS_PER_POLYGON);
  if (polygons.nPolys === 0) return undefined;
  const relief = nav.buildPolyMeshDetail(context, polygons, floors, RELIEF.spacing, RELIEF.error);
  const { polys, vertices } = nav.polyMeshToTilePolys(polygons);
  return nav.buildTile({
    ...nav.polyMeshDetailToTileDetailMesh(polys, relief),
    ...labelOf(tileX, tileY, grain),
    bounds: polygons.bounds,
    vertices,
    polys,
  });
}

type Label = Omit<nav.NavMeshTileParams, "bounds" | "vertices" | "polys" | `detail${string}`>;

function labelOf(tileX: number, tileY: number, grain: Grain): Label {
  return {
    tileX,
    tileY,
    tileLayer: 0,
    cellSize: grain.voxel,
    cellHeight: VOXEL_HEIGHT,
    walkableHeight: WALKER.height,
    walkableRadius: grain.clearance * grain.voxel,
    // How far apart in height two tiles' edges may be and still join.
    walkableClimb: COARSE.climb,
  };
}

/** Open ground is one square, and needs no voxels. Undefined where the land ends. */
function bareTile(
  column: number,
  row: number,
  terrain: readonly Face[],
): nav.NavMeshTile | undefined {
  const groundAt = (east: number, north: number): nav.Vec3 => {
    const [x, y] = [(column + east) * TILE_SIZE, (row + north) * TILE_SIZE];
    return toNav(vec3(x, y, heightAt(terrain, x, y)));
  };
  const corners = [groundAt(0, 0), groundAt(0, 1), groundAt(1, 1), groundAt(1, 0)];
  const heights = corners.map(([, height]) => height);
  if (heights.some(Number.isNaN)) return undefined;
  const [[west, , south], , [east, , north]] = corners;
  const bounds: nav.Box3 = [
    west,
    Math.min(...heights) - 1,
    south,
    east,
    Math.max(...heights) + 1,
    north,
  ];
  // Its triangles fan out from the first corner, which must be on the terrain's crease.
  const isOnCrease = Math.abs(groundAt(0.5, 0.5)[1] - (heights[0] + heights[2]) / 2) < 0.01;
  const square = {
    vertices: isOnCrease ? [0, 1, 2, 3] : [1, 2, 3, 0],
    flags: 1,
    area: nav.WALKABLE_AREA,
  };
  const { polys, vertices } = nav.polygonsToNavMeshTilePolys([square], corners.flat(), 1, bounds);
  return nav.buildTile({
    ...nav.polysToTileDetailMesh(polys),
    ...labelOf(column, row, COARSE),
    bounds,
    vertices,
    polys,
  });
}

/** NaN if none of the triangles is there. */
function heightAt(triangles: readonly Face[], x: number, y: number): number {
  for (const { corners } of triangles) {
    const [a, b, c] = corners;
    const areas = [
      [b, c],
      [c, a],
      [a, b],
    ].map(([p, q]) => (p.x - x) * (q.y - y) - (p.y - y) * (q.x - x));
    if (areas.some((area) => area < 0)) continue;
    return (areas[0] * a.z + areas[1] * b.z + areas[2] * c.z) / (areas[0] + areas[1] + areas[2]);
  }
  return Number.NaN;
}
