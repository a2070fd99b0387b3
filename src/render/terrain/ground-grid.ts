import {
  CELLS_PER_SIDE,
  type LandblockId,
  landblockX,
  landblockY,
} from "../../geometry/cell-id.ts";
import type { Budget } from "../../world/streaming/budget.ts";
import { splitsNorthEast, type Terrain, VERTICES_PER_SIDE, vertexAt } from "../../world/terrain.ts";
import type { Device } from "../gpu/device.ts";
import { FloatGrid } from "../gpu/float-textures.ts";
import { type Blend, blendOf, cellCode, type LandSurface } from "./blend.ts";

/** The map wraps round a grid of this many landblocks a side, as shaders/ground.glsl reads it. */
export const GRID_SIDE = 32;
const FLOATS_PER_VERTEX = 8;
const OVERLAY_RANGE = 2 ** 12;

export function slotOf(landblock: LandblockId): number {
  return (landblockX(landblock) % GRID_SIDE) * GRID_SIDE + (landblockY(landblock) % GRID_SIDE);
}

/** The heights and paint of the landblocks in view, in one texture. Terrain needs no meshes. */
export class GroundGrid {
  readonly #grid: FloatGrid;
  readonly #surface: LandSurface;
  readonly #held: (Terrain | undefined)[] = new Array(GRID_SIDE ** 2).fill(undefined);
  readonly #blends = new Map<number, number[]>();
  readonly #values = new Float32Array(VERTICES_PER_SIDE ** 2 * FLOATS_PER_VERTEX);

  constructor(device: Device, surface: LandSurface) {
    const side = GRID_SIDE * VERTICES_PER_SIDE;
    this.#grid = new FloatGrid(device, side * 2, side);
    this.#surface = surface;
  }

  get texture(): WebGLTexture {
    return this.#grid.texture;
  }

  /** Uploads the terrain if it must and the budget allows, and says whether it can be drawn. */
  admit(terrain: Terrain, budget: Budget): boolean {
    const slot = slotOf(terrain.landblock);
    if (this.#held[slot] === terrain) return true;
    if (!budget.allowsMore()) return false;
    this.#held[slot] = terrain;
    const [x, y] = [Math.floor(slot / GRID_SIDE), slot % GRID_SIDE];
    const side = VERTICES_PER_SIDE;
    for (let column = 0; column < side; column++) {
      for (let row = 0; row < side; row++) this.#writeVertex(terrain, column, row);
    }
    this.#grid.write(x * side * 2, y * side, side * 2, side, this.#values);
    return true;
  }

  /** A vertex also describes the cell to its north-east. */
  #writeVertex({ landblock, heights, words }: Terrain, column: number, row: number): void {
    const at = (row * VERTICES_PER_SIDE + column) * FLOATS_PER_VERTEX;
    const vertex = vertexAt(column, row);
    this.#values[at] = heights[vertex];
    // One more than its id, so that an empty part of the grid is no landblock at all.
    this.#values[at + 1] = landblock + 1;
    if (column === CELLS_PER_SIDE || row === CELLS_PER_SIDE) return;
    this.#values[at + 2] = Number(splitsNorthEast(landblock, column, row));
    const east = vertexAt(column + 1, row);
    const code = cellCode([words[vertex], words[east], words[east + 1], words[vertex + 1]]);
    const paint = this.#blends.get(code) ?? packed(blendOf(code, this.#surface));
    this.#blends.set(code, paint);
    this.#values.set(paint, at + 3);
  }
}

/** The base, then two overlays to a float, then how many there are. */
function packed({ base, overlays }: Blend): number[] {
  const codes = overlays.map(({ type, mask, turns }) => type | ((mask & 15) << 6) | (turns << 10));
  const pair = (first: number): number =>
    (codes[first] ?? 0) + (codes[first + 1] ?? 0) * OVERLAY_RANGE;
  return [base, pair(0), pair(2), pair(4), overlays.length];
}
