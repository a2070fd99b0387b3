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
  rock: { type: 0, picture: art.MOUNTAIN_ROCK, tiling: 1, mapColour: 0x77767a },
  darkRock: { type: 6, picture: art.DARK_ROCK, tiling: 1, mapColour: 0x5a5e68 },
  paleRock: { type: 13, picture: art.PALE_ROCK, tiling: 1, mapColour: 0x8c847a },
  meadow: { type: 1, picture: art.MEADOW, tiling: 3, mapColour: 0x74993e },
  lushGrass: { type: 3, picture: art.LUSH_GRASS, tiling: 4, mapColour: 0x5f8c3c },
  heath: { type: 4, picture: art.HEATH, tiling: 3, mapColour: 0x6c7a4a },
  furrows: { type: 5, picture: art.FURROWS, tiling: 4, mapColour: 0x75573a },
  earth: { type: 7, picture: art.PACKED_EARTH, tiling: 4, mapColour: 0xa08458 },
  stubble: { type: 8, picture: art.STUBBLE, tiling: 4, mapColour: 0xc9a850 },
  dryGrass: { type: 9, picture: art.DRY_GRASS, tiling: 4, mapColour: 0x8ca045 },
  shingle: { type: 12, picture: art.SHINGLE, tiling: 5, mapColour: 0xa39a82 },
  scree: { type: 14, picture: art.SCREE, tiling: 2, mapColour: 0x8f8a7c },
  forestFloor: { type: 21, picture: art.FOREST_FLOOR, tiling: 4, mapColour: 0x41632e },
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
  tiling: 5,
  mapColour: 0xa89d88,
};
