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
import type { Device, Pass } from "../gpu/device.ts";
import { FloatTable } from "../gpu/float-textures.ts";
import type { Frustum, View } from "../view.ts";
import type { LandSurface } from "./blend.ts";
import { GRID_SIDE, GroundGrid } from "./ground-grid.ts";
import type { GroundPaint } from "./ground-paint.ts";

/** How many cells a quad spans, out to how many landblocks from the camera. */
const DETAIL_LEVELS = [
  { stride: 1, range: 4 },
  { stride: 2, range: 8 },
  { stride: 4, range: GRID_SIDE / 2 - 1 },
];

// biome-ignore format: west, east, south, north
const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]] as const;

interface Tile {
  readonly terrain: Terrain;
  readonly bounds: Sphere;
  /** As shaders/terrain.vert reads it. */
  readonly record: Float32Array;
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
    tiles: [] as Tile[],
    inView: 0,
    uniforms: { stride, firstLandblock: 0 },
  }));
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
      for (const { terrain, bounds, record } of level.tiles) {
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
    for (const level of this.#levels) level.tiles = [];
    for (const terrain of world.terrain.values()) {
      // A dungeon's terrain is a flat sheet through its rooms, which retail never shows.
      if (world.landblocks.get(terrain.landblock)?.isDungeon) continue;
      const level = levelOf(terrain.landblock, world, view);
      this.#levels[level]?.tiles.push(tileOf(terrain, world, view));
    }
  }
}

/** -1 beyond the last level. Whatever stands on a landblock needs all its ground under it. */
function levelOf(landblock: LandblockId, world: World, view: View): number {
  const apart = landblocksApart(landblock, view.landblock);
  const level = DETAIL_LEVELS.findIndex(({ range }) => apart <= range);
  return level > 0 && world.landblocks.has(landblock) ? 0 : level;
}

function tileOf(terrain: Terrain, world: World, view: View): Tile {
  const { landblock, heights } = terrain;
  const { x, y } = view.offsetOf(landblock, vec3());
  const strides = SIDES.map(([east, north]) => {
    const neighbour = landblockBeside(landblock, east, north) ?? landblock;
    return DETAIL_LEVELS[levelOf(neighbour, world, view)]?.stride ?? 1;
  });
  let lowest = Infinity;
  let highest = -Infinity;
  for (const height of heights) {
    lowest = Math.min(lowest, height);
    highest = Math.max(highest, height);
  }
  const half = LANDBLOCK_SIZE / 2;
  return {
    terrain,
    bounds: {
      centre: vec3(x + half, y + half, (lowest + highest) / 2),
      radius: Math.hypot(half, half, (highest - lowest) / 2),
    },
    record: Float32Array.of(x, y, landblockX(landblock), landblockY(landblock), ...strides),
  };
}
