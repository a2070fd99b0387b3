import * as art from "../art/ground.ts";
import type { Picture } from "../paint/picture.ts";

export interface Ground {
  /** Retail's number for such ground. Physics takes 16 to 20 to be water. */
  readonly type: number;
  readonly picture: Picture;
  /** Repeats across one cell. */
  readonly tiling: number;
  readonly mapColour: number;
}

export const GROUNDS = {
  rock: { type: 0, picture: art.MOUNTAIN_ROCK, tiling: 1, mapColour: 0x878279 },
  meadow: { type: 1, picture: art.MEADOW, tiling: 2, mapColour: 0x6c9a3a },
  lushGrass: { type: 3, picture: art.LUSH_GRASS, tiling: 3, mapColour: 0x528a38 },
  forestFloor: { type: 5, picture: art.FOREST_FLOOR, tiling: 4, mapColour: 0x4a5e2a },
  earth: { type: 7, picture: art.PACKED_EARTH, tiling: 4, mapColour: 0xa08458 },
  dryGrass: { type: 9, picture: art.DRY_GRASS, tiling: 3, mapColour: 0x8ca045 },
  sand: { type: 10, picture: art.SAND, tiling: 4, mapColour: 0xdcc894 },
  snow: { type: 15, picture: art.SNOW, tiling: 2, mapColour: 0xeef2f8 },
  river: { type: 16, picture: art.RIVER_WATER, tiling: 2, mapColour: 0x3c86a0 },
  pond: { type: 17, picture: art.RIVER_WATER, tiling: 2, mapColour: 0x3c86a0 },
  shallowSea: { type: 18, picture: art.SHALLOW_SEA, tiling: 1, mapColour: 0x46a6b0 },
  deepSea: { type: 20, picture: art.DEEP_SEA, tiling: 1, mapColour: 0x24618c },
} satisfies Record<string, Ground>;

export type GroundName = keyof typeof GROUNDS;

/** A terrain word has five bits for its type, and the road is the type after the last. */
export const TERRAIN_TYPES = 32;

export const ROAD: Ground = {
  type: TERRAIN_TYPES,
  picture: art.COBBLES,
  tiling: 4,
  mapColour: 0xa89d88,
};
