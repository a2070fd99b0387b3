import { LAND_BLOCK_NUMBER, type LandBlock } from "../../../dat/records/world/land-block.ts";
import {
  CELL_SIZE,
  cellIn,
  LANDBLOCK_SIZE,
  LANDBLOCKS_PER_SIDE,
  type LandblockId,
  landblockAt,
  landblockX,
  landblockY,
} from "../../../geometry/cell-id.ts";
import { VERTICES_PER_SIDE, vertexAt } from "../../../world/terrain.ts";
import type { RecordSet } from "../record-set.ts";
import type { Xy } from "../shapes/hull.ts";
import type { Country, Cover } from "./country.ts";
import { GROUNDS } from "./grounds.ts";
import { SCENE_NAMES } from "./scenes.ts";

type Relief = Omit<LandBlock, "hasInfo">;

const EVEN_HEIGHTS = 200;

/** Like retail's: two metres a step up to 400 m, and then ever larger steps to 700 m. */
export const HEIGHT_TABLE = new Float32Array(256).map((_, index) => {
  const beyond = Math.max(0, index - EVEN_HEIGHTS) / (255 - EVEN_HEIGHTS);
  return 2 * index + Math.round(190 * beyond * beyond);
});

function heightIndex(metres: number): number {
  const index = HEIGHT_TABLE.findIndex((height) => height >= metres - 1);
  return index < 0 ? HEIGHT_TABLE.length - 1 : index;
}

function terrainWord({ ground, scene }: Cover, road = false): number {
  return (SCENE_NAMES.indexOf(scene) << 11) | (GROUNDS[ground].type << 2) | Number(road);
}

function openSea(): Relief {
  const vertices = VERTICES_PER_SIDE ** 2;
  const word = terrainWord({ ground: "deepSea", scene: "bare" });
  return { terrain: new Uint16Array(vertices).fill(word), heights: new Uint8Array(vertices) };
}

function cornerOf(landblock: LandblockId, { home }: Country): Xy {
  return [
    (landblockX(landblock) - landblockX(home)) * LANDBLOCK_SIZE,
    (landblockY(landblock) - landblockY(home)) * LANDBLOCK_SIZE,
  ];
}

/** A landblock's terrain words and height indices, as its record holds them. */
export function survey(country: Country, landblock: LandblockId): Relief {
  const [west, south] = cornerOf(landblock, country);
  // One row and column more than the landblock has, for the slopes at its far edges.
  const lines = Array.from({ length: VERTICES_PER_SIDE + 1 }, (_, line) => line * CELL_SIZE);
  const grid = lines.map((x) => lines.map((y) => country.heightAt([west + x, south + y])));
  const relief = openSea();
  for (let column = 0; column < VERTICES_PER_SIDE; column++) {
    for (let row = 0; row < VERTICES_PER_SIDE; row++) {
      const at: Xy = [west + lines[column], south + lines[row]];
      const height = grid[column][row];
      const rise = Math.hypot(grid[column + 1][row] - height, grid[column][row + 1] - height);
      const cover = country.coverAt(at, height, rise / CELL_SIZE);
      relief.terrain[vertexAt(column, row)] = terrainWord(cover, country.isOnRoad(at));
      relief.heights[vertexAt(column, row)] = heightIndex(height);
    }
  }
  return relief;
}

/**
 * Adds every landblock of the map, most of them open sea, because ACE stops at the first one that
 * it cannot find. The sea's heights are all zero, which also marks a dungeon's landblock.
 */
export function addTerrain(
  records: RecordSet,
  countries: readonly Country[],
  settled: ReadonlySet<LandblockId>,
): void {
  const sea = openSea();
  for (let x = 0; x < LANDBLOCKS_PER_SIDE; x++) {
    for (let y = 0; y < LANDBLOCKS_PER_SIDE; y++) {
      const landblock = landblockAt(x, y);
      const country = countries.find((each) => each.reaches(cornerOf(landblock, each)));
      const { terrain, heights } = country ? survey(country, landblock) : sea;
      const id = cellIn(landblock, LAND_BLOCK_NUMBER);
      records.add("LandBlock", { hasInfo: settled.has(landblock), terrain, heights }, id);
    }
  }
}
