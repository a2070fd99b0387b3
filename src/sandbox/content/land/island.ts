import { CELL_SIZE, LANDBLOCK_SIZE, type LandblockId } from "../../../geometry/cell-id.ts";
import { clamp, mix } from "../../../geometry/scalar.ts";
import { fractal, ridges } from "../paint/noise.ts";
import { ease } from "../paint/texel.ts";
import type { Xy } from "../shapes/hull.ts";
import type { Country, Cover } from "./country.ts";
import { grassAt, wildCover } from "./cover.ts";
import type { GroundName } from "./grounds.ts";

/** A rectangle of vertices, whose corners are multiples of 24 m. */
interface Area {
  readonly from: Xy;
  readonly to: Xy;
}

/** Level ground. The land around it slopes to meet it. */
interface Terrace extends Area {
  /** An even number of metres. */
  readonly height: number;
  /** How far out that slope reaches. One cell makes a cliff. */
  readonly skirt?: number;
}

/** A valley that runs from mountains in the north to the sea. Metres, from `home`'s corner. */
interface Island {
  readonly home: LandblockId;
  readonly centre: Xy;
  readonly radius: number;
  /** From the mouth up to the spring. */
  readonly river: readonly { readonly x: number; readonly y: number; readonly height: number }[];
  /** How far north the foothills begin. */
  readonly foothills: number;
  readonly terraces: readonly Terrace[];
  /** Ground that people have changed, such as fields. The first that holds a point counts. */
  readonly patches: readonly (Area & Cover)[];
  readonly pools: readonly Area[];
  /** Lines that run along the grid or its diagonals, between multiples of 24 m. */
  readonly roads: readonly (readonly Xy[])[];
}

export const SEA_LEVEL = 0;
/** How far the river's level bed reaches on each side. */
const RIVER_BANK = CELL_SIZE;
const USUAL_SKIRT = 170;

function distanceTo({ from, to }: Area, x: number, y: number): number {
  return Math.hypot(x - clamp(x, from[0], to[0]), y - clamp(y, from[1], to[1]));
}

function riverAt({ river }: Island, y: number): { x: number; height: number } {
  const reach = clamp(
    river.findLastIndex((bend) => bend.y <= y),
    0,
    river.length - 2,
  );
  const [lower, upper] = river.slice(reach);
  const along = clamp((y - lower.y) / (upper.y - lower.y), 0, 1);
  return { x: mix(lower.x, upper.x, along), height: mix(lower.height, upper.height, along) };
}

/** From the middle of the river, which sweeps sideways across each row of vertices. */
function distanceToRiver(island: Island, x: number, y: number): number {
  const ends = [y - CELL_SIZE / 2, y + CELL_SIZE / 2].map((edge) => riverAt(island, edge).x);
  const spring = island.river[island.river.length - 1];
  const aside = x - clamp(x, Math.min(...ends), Math.max(...ends));
  return Math.hypot(aside, Math.max(0, y - spring.y));
}

function wildHeight(island: Island, x: number, y: number, fromRiver: number): number {
  const hills = ease(RIVER_BANK, 380, fromRiver) * (95 * fractal(x / 430, y / 430, 1) - 8);
  const uplands = ease(0, 1000, y - island.foothills) * ease(RIVER_BANK, 520, fromRiver);
  const height =
    riverAt(island, y).height +
    hills +
    (uplands && uplands * (120 + 440 * ridges(x / 520, y / 520, 2)));
  const offshore = Math.hypot(x - island.centre[0], y - island.centre[1]) / island.radius;
  const shelf = ease(0.68, 0.97, offshore + 0.2 * (fractal(x / 380, y / 380, 3) - 0.5));
  return mix(height, SEA_LEVEL - 30, Math.max(shelf, ease(0.9, 1, offshore)));
}

function heightAt(island: Island, x: number, y: number): number {
  const fromRiver = distanceToRiver(island, x, y);
  const bank = ease(RIVER_BANK, 2 * RIVER_BANK, fromRiver);
  const pulls = island.terraces.map((terrace) => ({
    height: terrace.height,
    strength: ease(terrace.skirt ?? USUAL_SKIRT, 0, distanceTo(terrace, x, y)),
  }));
  // The nearest terrace has the last word, so that each stays level.
  return pulls
    .sort((a, b) => a.strength - b.strength)
    .reduce(
      (height, pull) => mix(height, pull.height, pull.strength * bank),
      wildHeight(island, x, y, fromRiver),
    );
}

function waterAt(island: Island, x: number, y: number, height: number): GroundName | undefined {
  if (height < SEA_LEVEL - 14) return "deepSea";
  if (height <= SEA_LEVEL) return "shallowSea";
  if (distanceToRiver(island, x, y) <= CELL_SIZE / 2) return "river";
  return island.pools.some((pool) => distanceTo(pool, x, y) === 0) ? "pond" : undefined;
}

function coverAt(island: Island, [x, y]: Xy, height: number, slope: number): Cover {
  const water = waterAt(island, x, y, height);
  if (water) return { ground: water, scene: water === "pond" ? "lilies" : "bare" };
  const holds = (area: Area): boolean => distanceTo(area, x, y) === 0;
  const patch = island.patches.find(holds);
  if (patch) return patch;
  if (island.terraces.some(holds)) return { ground: grassAt(x, y), scene: "green" };
  const isBank = distanceToRiver(island, x, y) < 1.6 * CELL_SIZE && height >= 6;
  return isBank ? { ground: "lushGrass", scene: "reeds" } : wildCover(x, y, height, slope);
}

function isOnRoad({ roads }: Island, x: number, y: number): boolean {
  const onStretch = ([fromX, fromY]: Xy, [toX, toY]: Xy): boolean =>
    (x - fromX) * (toY - fromY) === (y - fromY) * (toX - fromX) &&
    (x - fromX) * (x - toX) + (y - fromY) * (y - toY) <= 0;
  return roads.some((road) => road.slice(1).some((bend, i) => onStretch(road[i], bend)));
}

export function countryOf(island: Island): Country {
  const { home, centre, radius } = island;
  return {
    home,
    reaches: ([x, y]) => Math.hypot(x - centre[0], y - centre[1]) < radius + 2 * LANDBLOCK_SIZE,
    heightAt: ([x, y]) => heightAt(island, x, y),
    coverAt: (point, height, slope) => coverAt(island, point, height, slope),
    isOnRoad: ([x, y]) => isOnRoad(island, x, y),
  };
}
