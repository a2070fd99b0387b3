import { LANDBLOCK_SIZE, landblockAt } from "../../../geometry/cell-id.ts";
import { mix } from "../../../geometry/scalar.ts";
import type { Country, Cover } from "../land/country.ts";
import { fractal, wrap } from "../paint/noise.ts";
import { ease } from "../paint/texel.ts";
import type { Xy } from "../shapes/hull.ts";

export const CITY_HEIGHT = 60;
/** Streets cross in the middle of every landblock of the level ground. */
export const STREET = LANDBLOCK_SIZE / 2;

/** In landblocks from the middle one. The land outreaches the view from anywhere in the city. */
export const REACH = { city: 2, level: 3, land: 14 };

/** How many landblocks out from the city's middle a point is. */
function ringOf([x, y]: Xy): number {
  return Math.max(Math.abs(x - STREET), Math.abs(y - STREET)) / LANDBLOCK_SIZE;
}

function heightAt(point: Xy): number {
  const ring = ringOf(point);
  const hills = 330 * fractal(point[0] / 700, point[1] / 700, 6) - 20;
  const inland = mix(CITY_HEIGHT, hills, ease(REACH.level + 0.5, REACH.level + 4, ring));
  return inland * ease(REACH.land + 0.5, REACH.land - 1, ring);
}

function coverAt(point: Xy, height: number): Cover {
  const patch = fractal(point[0] / 160, point[1] / 160, 7);
  if (ringOf(point) < REACH.city + 0.6) {
    return { ground: patch > 0.6 ? "earth" : "meadow", scene: "bare" };
  }
  if (height < 4) return { ground: "shallowSea", scene: "bare" };
  if (height + 60 * patch > 230) return { ground: "rock", scene: "scree" };
  // Nothing grows on a road, so the streets stay clear.
  return patch > 0.6
    ? { ground: "lushGrass", scene: "copse" }
    : { ground: "dryGrass", scene: "meadow" };
}

/** Level in the middle, for the city, with hills around. */
export const PLATEAU: Country = {
  home: landblockAt(0x50, 0x50),
  reaches: (corner) => corner.every((along) => Math.abs(along) <= REACH.land * LANDBLOCK_SIZE),
  heightAt,
  coverAt,
  isOnRoad: (point) =>
    ringOf(point) <= REACH.level + 0.5 &&
    point.some((along) => wrap(along, LANDBLOCK_SIZE) === STREET),
};
