// Places and a route's points, in metres from the map's south-western corner.
import type { MapPoint, Place } from "../../../bot/index.ts";
import {
  cellId,
  LANDBLOCK_SIZE,
  landblockOf,
  landblockX,
  landblockY,
} from "../../../geometry/cell-id.ts";
import { METRES_PER_MAP_UNIT, metresAt } from "../../../geometry/locations.ts";
import { clamp } from "../../../geometry/scalar.ts";
import { distance, dot, subtract, type Vec3, vec3 } from "../../../geometry/vector.ts";

/** The ground carries a runner up and down, so only a stair or a real hill counts. */
const WEIGHT_OF_HEIGHT = 0.3;

export function metresOf({ cell, x, y, z }: Place): Vec3 {
  const landblock = landblockOf(cellId(cell));
  return vec3(
    landblockX(landblock) * LANDBLOCK_SIZE + x,
    landblockY(landblock) * LANDBLOCK_SIZE + y,
    z,
  );
}

export function metresOfPoint({ eastWest, northSouth, z }: MapPoint): Vec3 {
  return vec3(metresAt(eastWest), metresAt(northSouth), z * METRES_PER_MAP_UNIT);
}

export function metresBetween(place: Place, point: MapPoint): number {
  return distance(metresOf(place), metresOfPoint(point));
}

/** Metres from a leg. */
export function strayOf(spot: Vec3, from: Vec3, to: Vec3): number {
  const [leg, way] = [subtract(to, from), subtract(spot, from)];
  const share = clamp(dot(way, leg) / (dot(leg, leg) || 1), 0, 1);
  const height = (way.z - share * leg.z) * WEIGHT_OF_HEIGHT;
  return Math.hypot(way.x - share * leg.x, way.y - share * leg.y, height);
}
