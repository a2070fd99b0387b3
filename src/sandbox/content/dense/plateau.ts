import {
  LANDBLOCK_SIZE,
  type LandblockId,
  landblockAt,
  landblockX,
  landblockY,
} from "../../../geometry/cell-id.ts";
import { mix } from "../../../geometry/scalar.ts";
import type { Country, Cover } from "../land/country.ts";
import { fractal, wrap } from "../paint/noise.ts";
import { ease } from "../paint/texel.ts";
import type { Xy } from "../shapes/hull.ts";
import { times } from "./scale.ts";

export const CITY_HEIGHT = 60;
export const ISLET_HEIGHT = 4;
/** Streets cross in the middle of every landblock of the level ground. */
export const STREET = LANDBLOCK_SIZE / 2;

/** In landblocks from the middle one. */
interface Reach {
  readonly built: number;
  readonly land: number;
}

export interface Plateau extends Country {
  readonly reach: Reach;
}

export function beside(landblock: LandblockId, east: number, north: number): LandblockId {
  return landblockAt(landblockX(landblock) + east, landblockY(landblock) + north);
}

/** The landblocks within `reach` of one, each with how many sides away it is. */
export function around(
  middle: LandblockId,
  reach: number,
): { landblock: LandblockId; away: number }[] {
  const steps = times(2 * reach + 1, (step) => step - reach);
  return steps.flatMap((east) =>
    steps.map((north) => ({
      landblock: beside(middle, east, north),
      away: Math.abs(east) + Math.abs(north),
    })),
  );
}

/** How many landblocks out from the middle a point is. */
function ringOf([x, y]: Xy): number {
  return Math.max(Math.abs(x - STREET), Math.abs(y - STREET)) / LANDBLOCK_SIZE;
}

function heightAt({ built, land }: Reach, point: Xy): number {
  const ring = ringOf(point);
  const hills = 330 * fractal(point[0] / 700, point[1] / 700, 6) - 20;
  const inland = mix(CITY_HEIGHT, hills, ease(built + 1.5, built + 5, ring));
  return inland * ease(land + 0.5, land - 1, ring);
}

function coverAt({ built }: Reach, point: Xy, height: number): Cover {
  const patch = fractal(point[0] / 160, point[1] / 160, 7);
  if (ringOf(point) < built + 0.6) {
    return { ground: patch > 0.6 ? "earth" : "meadow", scene: "bare" };
  }
  if (height < 4) return { ground: "shallowSea", scene: "bare" };
  if (height + 60 * patch > 230) return { ground: "rock", scene: "scree" };
  // Nothing grows on a road, so the streets stay clear.
  return patch > 0.6
    ? { ground: "lushGrass", scene: "copse" }
    : { ground: "dryGrass", scene: "meadow" };
}

/** Level in the middle, to build on, with hills around. */
export function plateau(home: LandblockId, reach: Reach): Plateau {
  return {
    home,
    reach,
    reaches: (corner) => corner.every((along) => Math.abs(along) <= reach.land * LANDBLOCK_SIZE),
    heightAt: (point) => heightAt(reach, point),
    coverAt: (point, height) => coverAt(reach, point, height),
    isOnRoad: (point) =>
      ringOf(point) <= reach.built + 1.5 &&
      point.some((along) => wrap(along, LANDBLOCK_SIZE) === STREET),
  };
}

/** One landblock of bare, level ground, whose edges are the open sea's. */
export function islet(home: LandblockId): Country {
  return {
    home,
    reaches: (corner) => corner.every((along) => along === 0),
    heightAt: (point) => (ringOf(point) < 0.45 ? ISLET_HEIGHT : 0),
    coverAt: (_, height) => ({ ground: height > 0 ? "sand" : "deepSea", scene: "bare" }),
    isOnRoad: () => false,
  };
}
