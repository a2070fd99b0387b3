import { hex } from "../common/hex.ts";
import {
  cellId,
  LANDBLOCK_SIZE,
  LANDBLOCKS_PER_SIDE,
  type LandblockId,
  landblockOf,
} from "../geometry/cell-id.ts";
import { formatMapCoordinates, metresAt } from "../geometry/locations.ts";
import { type Place, position } from "../geometry/position.ts";
import { vec3 } from "../geometry/vector.ts";
import { toMap } from "../physics/map-coordinates.ts";

/** Metres east and north of the map's south-west corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Somewhere in the world, as well as it is known. */
export interface Spot extends Point {
  /** Without it there are only map coordinates, which may be some 20 m out. */
  readonly place?: Place | undefined;
  /** Only a teleport leads there. Its point then says nothing of where the way in is. */
  readonly isUnderground?: boolean | undefined;
}

export const WORLD_SIZE = LANDBLOCKS_PER_SIDE * LANDBLOCK_SIZE;

export function spotOf(place: Place, isUnderground = false): Spot {
  // Once `toMap` has met any other shape than a vector's, it boxes numbers in every step of every body.
  const { x, y } = toMap(vec3(place.x, place.y, place.z), landblockOf(cellId(place.cell)));
  return { x, y, place, isUnderground };
}

/** Undefined if they are off the map. */
export function spotAt(northSouth: number, eastWest: number): Spot | undefined {
  const [x, y] = [metresAt(eastWest), metresAt(northSouth)];
  return Math.min(x, y) >= 0 && Math.max(x, y) < WORLD_SIZE ? { x, y } : undefined;
}

/** Undefined under the open sky. */
export function dungeonOf({ place, isUnderground }: Spot): LandblockId | undefined {
  return isUnderground && place ? landblockOf(cellId(place.cell)) : undefined;
}

export function metresBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** As the crow flies. It is endless if one is in a dungeon, and the other is not in that one. */
export function gapBetween(a: Spot, b: Spot): number {
  return dungeonOf(a) === dungeonOf(b) ? metresBetween(a, b) : Infinity;
}

export function lengthOf(path: readonly Point[]): number {
  return path.slice(1).reduce((sum, point, index) => sum + metresBetween(path[index], point), 0);
}

/** Such as `42.1N, 33.6E`, or in a dungeon `0x01250126 [30 -60 6]`. Either can be typed as a place. */
export function describeSpot({ x, y, place, isUnderground }: Spot): string {
  if (!isUnderground || !place) return formatMapCoordinates(position(cellId(0), vec3(x, y)));
  const numbers = [place.x, place.y, place.z].map((value) => Number(value.toFixed(1)));
  return `${hex(place.cell)} [${numbers.join(" ")}]`;
}

/** Such as "350 m" or "2.4 km". */
export function describeLength(metres: number): string {
  return metres < 999.5 ? `${Math.round(metres)} m` : `${(metres / 1000).toFixed(1)} km`;
}

const DEGREES = String.raw`(\d{1,3}(?:[.,]\d{1,8})?) ?`;
const COORDINATES = new RegExp(
  String.raw`(?<![\w.])${DEGREES}([NS])[\s,;/]{0,4}${DEGREES}([EW])\b`,
  "gi",
);

export interface WrittenCoordinates {
  readonly index: number;
  readonly text: string;
  readonly spot: Spot;
}

/** The map coordinates in a line of prose. */
export function coordinatesIn(prose: string): WrittenCoordinates[] {
  const signed = (digits: string, letter: string): number =>
    Number(digits.replace(",", ".")) * (/[SW]/i.test(letter) ? -1 : 1);
  return [...prose.matchAll(COORDINATES)].flatMap((match) => {
    const spot = spotAt(signed(match[1], match[2]), signed(match[3], match[4]));
    return spot ? { index: match.index, text: match[0], spot } : [];
  });
}
