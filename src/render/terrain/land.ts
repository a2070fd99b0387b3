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

// biome-ignore format: west, east, south, north
const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]] as const;

/** A landblock's ground, where it lies for the camera. */
class Tile {
  readonly terrain: Terrain;
  readonly bounds: Sphere;
  /** As shaders/terrain.vert reads it: its corner, its place on the map, its neighbours' strides. */
  readonly record = new Float32Array(8);
  stride = 1;

  constructor(terrain: Terrain) {
    const { landblock, heights } = terrain;
    let [lowest, highest] = [Infinity, -Infinity];
    for (let index = 0; index < heights.length; index++) {
      lowest = Math.min(lowest, heights[index]);
      highest = Math.max(highest, heights[index]);
    }
    this.terrain = terrain;
    this.bounds = {
      centre: vec3(0, 0, (lowest + highest) / 2),
      radius: Math.hypot(HALF_BLOCK, HALF_BLOCK, (highest - lowest) / 2),
    };
    this.record[2] = landblockX(landblock);
    this.record[3] = landblockY(landblock);
  }

  place(view: View, tiles: readonly (Tile | undefined)[]): void {
    const { record, bounds } = this;
    const { landblock } = this.terrain;
    view.offsetOf(landblock, corner);
    record[0] = corner.x;
    record[1] = corner.y;
    bounds.centre.x = corner.x + HALF_BLOCK;
    bounds.centre.y = corner.y + HALF_BLOCK;
    for (let side = 0; side < SIDES.length; side++) {
      const beside = landblockBeside(landblock, SIDES[side][0], SIDES[side][1]) ?? landblock;
      const tile = tiles[slotOf(beside)];
      record[4 + side] = tile?.terrain.landblock === beside ? tile.stride : 1;
    }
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
    const table = this.#table;
    table.length = 0;
    this.isComplete = true;
    let total = 0;
    for (const level of this.#levels) {
      level.uniforms.firstLandblock = total;
      for (let index = 0; index < level.tiles.count; index++) {
        const { terrain, bounds, record } = level.tiles.items[index];
        const isHeld = this.#grid.admit(terrain, budget);
        this.isComplete &&= isHeld;
        if (!isHeld || !frustum.touches(bounds)) continue;
        const at = table.reserve(record.length);
        table.values.set(record, at);
        total++;
      }
      level.inView = total - level.uniforms.firstLandblock;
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

  #layOut(world: World, view: View): void {
    this.#laidOutFor = { world, revision: world.revision, centre: view.landblock };
    for (const level of this.#levels) level.tiles.count = 0;
    for (const terrain of world.terrain.values()) {
      const level = this.#levels[levelOf(terrain.landblock, world, view)];
      if (!level) continue;
      const tile = this.#tileOf(terrain);
      tile.stride = level.uniforms.stride;
      level.tiles.push(tile);
    }
    for (const { tiles } of this.#levels) {
      for (let index = 0; index < tiles.count; index++) tiles.items[index].place(view, this.#tiles);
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
