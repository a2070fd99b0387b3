import { addTile, createNavMesh, type NavMesh, removeTile } from "navcat";
import type { Assets } from "../../game/assets.ts";
import {
  CELL_SIZE,
  isIndoors,
  type LandblockId,
  landblockOf,
  landblocksAround,
} from "../../geometry/cell-id.ts";
import type { Position } from "../../geometry/position.ts";
import { landblockOfCell } from "../../physics/map-coordinates.ts";
import type { Landblock } from "../../world/landblock.ts";
import { type Survey, surveyDungeon, surveyOutdoors } from "./survey.ts";
import { buildTile, squareOfTile, TILE_SIZE } from "./tile.ts";

type Library = Pick<Assets["library"], "landblock">;

/** All that can be walked between: the outdoors with its buildings, or one dungeon. */
export type Realm = "outdoors" | LandblockId;

/** The tiles of 16 landblocks. */
const TILES_KEPT = 4096;

interface Sheet {
  readonly realm: Realm;
  readonly mesh: NavMesh;
  tileCount: number;
}

interface Entry {
  readonly sheet: Sheet;
  readonly column: number;
  readonly row: number;
  /** How many open charts rely on it. */
  users: number;
}

const atlases = new WeakMap<Library, Atlas>();

export function realmOf({ cell }: Position, { buildings }: Landblock): Realm {
  return isIndoors(cell) && buildings.length === 0 ? landblockOf(cell) : "outdoors";
}

/** The navigation meshes of one set of files, which all its bots share. Tiles are built on demand. */
export class Atlas {
  readonly #library: Library;
  readonly #capacity: number;
  readonly #sheets = new Map<Realm, Sheet>();
  /** Least recently used first. A tile with nothing to stand on has an entry too. */
  readonly #entries = new Map<string, Entry>();
  /** How many charts are open, and so how many share the time for planning. */
  charts = 0;

  static of(library: Library): Atlas {
    const atlas = atlases.get(library) ?? new Atlas(library);
    atlases.set(library, atlas);
    return atlas;
  }

  constructor(library: Library, capacity = TILES_KEPT) {
    this.#library = library;
    this.#capacity = capacity;
  }

  get tileCount(): number {
    return this.#entries.size;
  }

  /** Lends out a realm's mesh. The tiles that `work` asks for stay in it until that has ended. */
  async withChart<T>(realm: Realm, work: (chart: Chart) => Promise<T>): Promise<T> {
    const sheet = this.#sheets.get(realm) ?? emptySheet(realm);
    this.#sheets.set(realm, sheet);
    const held = new Map<string, Entry>();
    const landblocks = new Map<LandblockId, Promise<Landblock | undefined>>();
    const load = (id: LandblockId): Promise<Landblock | undefined> => {
      if (!landblocks.has(id)) landblocks.set(id, this.#library.landblock(id));
      return landblocks.get(id) as Promise<Landblock | undefined>;
    };
    // Counted as a tile, so that the sheet outlives another chart's trimming.
    sheet.tileCount++;
    this.charts++;
    try {
      return await work({
        mesh: sheet.mesh,
        size: () => held.size,
        has: (column, row) => held.has(keyOf(realm, column, row)),
        include: async (column, row) => {
          const key = keyOf(realm, column, row);
          const survey = this.#entries.has(key)
            ? undefined
            : await surveyOf(realm, column, row, load);
          held.set(key, this.#hold(sheet, column, row, survey));
        },
      });
    } finally {
      this.charts--;
      for (const entry of held.values()) entry.users--;
      this.#release(sheet);
      this.#trim();
    }
  }

  #hold(sheet: Sheet, column: number, row: number, survey: Survey | undefined): Entry {
    const key = keyOf(sheet.realm, column, row);
    // Another bot may have built it while this one waited for landblocks.
    let entry = this.#entries.get(key);
    if (!entry) {
      const tile = survey && buildTile(column, row, survey);
      if (tile) addTile(sheet.mesh, tile);
      entry = { sheet, column, row, users: 0 };
      sheet.tileCount++;
    }
    entry.users++;
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry;
  }

  #trim(): void {
    for (const [key, { sheet, column, row, users }] of this.#entries) {
      if (this.#entries.size <= this.#capacity) return;
      if (users > 0) continue;
      this.#entries.delete(key);
      removeTile(sheet.mesh, column, row, 0);
      this.#release(sheet);
    }
  }

  #release(sheet: Sheet): void {
    if (--sheet.tileCount === 0) this.#sheets.delete(sheet.realm);
  }
}

/** One search's hold on a mesh. */
export interface Chart {
  readonly mesh: NavMesh;
  size(): number;
  has(column: number, row: number): boolean;
  include(column: number, row: number): Promise<void>;
}

function keyOf(realm: Realm, column: number, row: number): string {
  return `${realm} ${column} ${row}`;
}

function emptySheet(realm: Realm): Sheet {
  const mesh = { ...createNavMesh(), tileWidth: TILE_SIZE, tileHeight: TILE_SIZE };
  return { realm, mesh, tileCount: 0 };
}

async function surveyOf(
  realm: Realm,
  column: number,
  row: number,
  load: Library["landblock"],
): Promise<Survey | undefined> {
  const square = squareOfTile(column, row);
  if (realm !== "outdoors") {
    const dungeon = await load(realm);
    return dungeon && surveyDungeon(dungeon, square);
  }
  const { x, y } = square.centre;
  const home = landblockOfCell(Math.floor(x / CELL_SIZE), Math.floor(y / CELL_SIZE));
  if (home === undefined) return undefined;
  // As in physics, a static may reach in from the next landblock.
  const around = await Promise.all(landblocksAround(home, 1).map(load));
  return surveyOutdoors(
    around.filter((landblock) => landblock !== undefined),
    square,
  );
}
