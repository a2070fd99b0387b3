import { CELL_SIZE } from "../../../geometry/cell-id.ts";
import { mottle } from "../paint/noise.ts";
import type { Picture } from "../paint/picture.ts";
import { ease, ink } from "../paint/texel.ts";

export interface Mask {
  /** The corners of a cell that it covers before it is turned. */
  readonly code: number;
  readonly picture: Picture;
}

/** North-west is the picture's top left. */
const CORNER = { southWest: 1, southEast: 2, northWest: 8 };
const WEST_SIDE = CORNER.southWest | CORNER.northWest;

/** How far a road reaches to each side of its line, in metres. */
export const ROAD_WIDTH = 5;

interface Border {
  /** In cells, from the covered corners. */
  readonly reach: number;
  readonly softness: number;
  readonly wander: number;
}

const BETWEEN_GROUNDS: Border = { reach: 0.52, softness: 0.05, wander: 0.4 };
const ROADSIDE: Border = { reach: ROAD_WIDTH / CELL_SIZE - 0.02, softness: 0.008, wander: 0.06 };

/** Retail's masks are clear where the overlay shows. */
function mask(
  code: number,
  { reach, softness, wander }: Border,
  distance: (u: number, v: number) => number,
  seed = 0,
): Mask {
  const paint: Picture["paint"] = (u, v) => {
    // The border stops wandering at the cell's edge, where it must meet its neighbour's.
    const freedom = ease(0, 0.2, Math.min(u, v, 1 - u, 1 - v));
    const fray = softness * (1 + 3 * freedom) * (mottle(u * 4, v * 4, seed) - 0.5);
    const away = distance(u, v) + fray + freedom * wander * (mottle(u, v, seed + 90) - 0.5);
    return ink(0, ease(reach - softness, reach + softness, away));
  };
  return { code, picture: { size: [128, 128], format: "LandscapeAlpha", paint } };
}

/** Nearly straight, so that a border across the grid is a line and not a row of scallops. */
export const CORNER_MASKS = [0, 1, 2, 3].map((seed) =>
  mask(CORNER.northWest, BETWEEN_GROUNDS, (u, v) => 0.8 * (u + v) + 0.2 * Math.hypot(u, v), seed),
);

export const SIDE_MASKS = [mask(WEST_SIDE, BETWEEN_GROUNDS, (u) => u)];

export const ROAD_MASKS = [
  mask(WEST_SIDE, ROADSIDE, (u) => u),
  mask(CORNER.northWest | CORNER.southEast, ROADSIDE, (u, v) => Math.abs(u - v)),
  mask(CORNER.northWest, ROADSIDE, (u, v) => u + v),
];
