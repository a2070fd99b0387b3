import {
  CELLS_PER_SIDE,
  LANDBLOCK_SIZE,
  type LandblockId,
  landblockBeside,
  landblocksApart,
  landblockX,
  landblockY,
} from "../../geometry/cell-id.ts";
import type { Sphere } from "../../geometry/shapes.ts";
import { vec3 } from "../../geometry/vector.ts";
import type { Budget } from "../../world/streaming/budget.ts";
import type { Terrain } from "../../world/terrain.ts";
import type { World } from "../../world/world.ts";
import { FrameList } from "../frame-list.ts";
import type { Device, Pass } from "../gpu/device.ts";
import { FloatTable } from "../gpu/float-textures.ts";
import type { Frustum, View } from "../view.ts";
import type { LandSurface } from "./blend.ts";
import { GRID_SIDE, GroundGrid, slotOf } from "./ground-grid.ts";
import type { GroundPaint } from "./ground-paint.ts";

/** How many cells a quad spans, out to how many landblocks from the camera. */
const DETAIL_LEVELS = [
  { stride: 1, range: 4 },
  { stride: 2, range: 8 },
  { stride: 4, range: GRID_SIDE / 2 - 1 },
];

const HALF_BLOCK = LANDBLOCK_SIZE / 2;
const corner = vec3();
const bounds: Sphere = { centre: vec3(), radius: 0 };

// biome-ignore format: west, east, south, north
const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]] as const;

// A tile's row. It begins as shaders/terrain.vert reads it: its corner, its place on the map, and
// its neighbours' strides.
const FLOATS_PER_RECORD = 8;
const HEIGHT = 8;
const RADIUS = 9;
const FLOATS_PER_ROW = 10;

/** A landblock's ground. */
class Tile {
  readonly terrain: Terrain;
  /** Of the sphere round it. */
  readonly height: number;
  readonly radius: number;
  stride = 1;

  constructor(terrain: Terrain) {
    const { heights } = terrain;
    let [lowest, highest] = [Infinity, -Infinity];
    for (let index = 0; index < heights.length; index++) {
      lowest = Math.min(lowest, heights[index]);
      highest = Math.max(highest, heights[index]);
    }
    this.terrain = terrain;
    this.height = (lowest + highest) / 2;
    this.radius = Math.hypot(HALF_BLOCK, HALF_BLOCK, (highest - lowest) / 2);
  }

  /** Writes where it lies for the camera. */
  place(view: View, tiles: readonly (Tile | undefined)[], rows: Float32Array, at: number): void {
    const { landblock } = this.terrain;
    view.offsetOf(landblock, corner);
    rows[at] = corner.x;
    rows[at + 1] = corner.y;
    rows[at + 2] = landblockX(landblock);
    rows[at + 3] = landblockY(landblock);
    for (let side = 0; side < SIDES.length; side++) {
      const beside = landblockBeside(landblock, SIDES[side][0], SIDES[side][1]) ?? landblock;
      const tile = tiles[slotOf(beside)];
      rows[at + 4 + side] = tile?.terrain.landblock === beside ? tile.stride : 1;
    }
    rows[at + HEIGHT] = this.height;
  }
}

/** Draws all the terrain in view, in one call for each level of detail. */
export class Land {
  /** False while the budget has kept some terrain off the screen. */
  isComplete = false;
  readonly #device: Device;
  readonly #grid: GroundGrid;
  readonly #table: FloatTable;
  readonly #uniforms: GroundPaint & { grid: WebGLTexture; landblocks?: WebGLTexture };
  readonly #levels = DETAIL_LEVELS.map(({ stride }) => ({
    tiles: new FrameList<Tile>(),
    inView: 0,
    uniforms: { stride, firstLandblock: 0 },
  }));
  /** By their slot in the grid, so that a landblock's coming does not make all the others anew. */
  readonly #tiles: (Tile | undefined)[] = new Array(GRID_SIDE ** 2).fill(undefined);
  /** For the tiles of each level in turn. */
  readonly #rows = new Float32Array(GRID_SIDE ** 2 * FLOATS_PER_ROW);
  #laidOutFor: { world: World; revision: number; centre: LandblockId } | undefined;

  constructor(device: Device, surface: LandSurface, paint: GroundPaint) {
    this.#device = device;
    this.#grid = new GroundGrid(device, surface);
    this.#table = new FloatTable(device);
    this.#uniforms = { ...paint, grid: this.#grid.texture };
  }

  gather(world: World, view: View, frustum: Frustum, budget: Budget): void {
    const was = this.#laidOutFor;
    if (was?.world !== world || was.revision !== world.revision || was.centre !== view.landblock) {
      this.#layOut(world, view);
    }
    if (!this.isComplete) this.#admit(budget);
    const table = this.#table;
    table.length = 0;
    let row = 0;
    for (let rank = 0; rank < this.#levels.length; rank++) {
      const level = this.#levels[rank];
      level.uniforms.firstLandblock = table.length / FLOATS_PER_RECORD;
      for (let left = level.tiles.count; left > 0; left--) this.#list(row++, frustum);
      level.inView = table.length / FLOATS_PER_RECORD - level.uniforms.firstLandblock;
    }
    this.#uniforms.landblocks = table.upload();
  }

  draw(pass: Pass): void {
    this.#device.begin(pass, this.#uniforms);
    for (const { inView, uniforms } of this.#levels) {
      if (inView === 0) continue;
      this.#device.set(uniforms);
      this.#device.drawTriangles(0, (CELLS_PER_SIDE / uniforms.stride) ** 2 * 6, inView);
    }
  }

  /** A tile that the budget keeps waiting gets a sphere that touches nothing. */
  #admit(budget: Budget): void {
    this.isComplete = true;
    let row = 0;
    for (const { tiles } of this.#levels) {
      for (let index = 0; index < tiles.count; index++) {
        const { terrain, radius } = tiles.items[index];
        const isHeld = this.#grid.admit(terrain, budget);
        this.isComplete &&= isHeld;
        this.#rows[row++ * FLOATS_PER_ROW + RADIUS] = isHeld ? radius : -Infinity;
      }
    }
  }

  #list(row: number, frustum: Frustum): void {
    const rows = this.#rows;
    const at = row * FLOATS_PER_ROW;
    bounds.centre.x = rows[at] + HALF_BLOCK;
    bounds.centre.y = rows[at + 1] + HALF_BLOCK;
    bounds.centre.z = rows[at + HEIGHT];
    bounds.radius = rows[at + RADIUS];
    if (!frustum.touches(bounds)) return;
    const start = this.#table.reserve(FLOATS_PER_RECORD);
    const { values } = this.#table;
    for (let index = 0; index < FLOATS_PER_RECORD; index++)
      values[start + index] = rows[at + index];
  }

  #layOut(world: World, view: View): void {
    this.isComplete = false;
    this.#laidOutFor = { world, revision: world.revision, centre: view.landblock };
    for (const level of this.#levels) level.tiles.count = 0;
    for (const terrain of world.terrain.values()) {
      const level = this.#levels[levelOf(terrain.landblock, world, view)];
      if (!level) continue;
      const tile = this.#tileOf(terrain);
      tile.stride = level.uniforms.stride;
      level.tiles.push(tile);
    }
    let row = 0;
    for (const { tiles } of this.#levels) {
      for (let index = 0; index < tiles.count; index++) {
        tiles.items[index].place(view, this.#tiles, this.#rows, row++ * FLOATS_PER_ROW);
      }
    }
  }

  #tileOf(terrain: Terrain): Tile {
    const slot = slotOf(terrain.landblock);
    if (this.#tiles[slot]?.terrain !== terrain) this.#tiles[slot] = new Tile(terrain);
    return this.#tiles[slot] as Tile;
  }
}

/** -1 beyond the last level. Whatever stands on a landblock needs all its ground under it. */
function levelOf(landblock: LandblockId, world: World, view: View): number {
  const apart = landblocksApart(landblock, view.landblock);
  const level = DETAIL_LEVELS.findIndex(({ range }) => apart <= range);
  return level > 0 && world.landblocks.has(landblock) ? 0 : level;
}
