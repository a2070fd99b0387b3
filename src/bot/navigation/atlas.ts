import { addTile, createNavMesh, type NavMesh, type NavMeshTile } from "navcat";
import { CELL_SIZE, landblockOf } from "../../geometry/cell-id.ts";
import { landblockOfCell } from "../../physics/map-coordinates.ts";
import { SharedCache } from "../../world/shared-cache.ts";
import type { Realm } from "../../world/walkable.ts";
import type { Barriers } from "./barriers.ts";
import { type Library, loadAround } from "./surroundings.ts";
import {
  type Square,
  type Survey,
  surveyBarriers,
  surveyDungeon,
  surveyOutdoors,
} from "./survey.ts";
import { buildTile, squareOfTile, TILE_SIZE } from "./tile.ts";

/** The tiles of 16 landblocks. */
const TILES_KEPT = 4096;

const atlases = new WeakMap<Library, Atlas>();

/** The navigation tiles of one set of files, which all its bots share. They are built on demand. */
export class Atlas {
  /** How many bots are planning, and so share the time for it. */
  planners = 0;
  readonly #library: Library;
  /** A square with nothing to stand on is remembered too. */
  readonly #tiles = new SharedCache(TILES_KEPT, async (key: string) => {
    const [realm, column, row] = JSON.parse(key);
    const survey = await this.#survey(realm, squareOfTile(column, row));
    return { tile: survey && buildTile(column, row, survey) };
  });

  static of(library: Library): Atlas {
    const atlas = atlases.get(library) ?? new Atlas(library);
    atlases.set(library, atlas);
    return atlas;
  }

  private constructor(library: Library) {
    this.#library = library;
  }

  /** A tile that a barrier reaches into is built afresh, since it holds for one walker alone. */
  async tile(
    realm: Realm,
    column: number,
    row: number,
    barriers: Barriers,
  ): Promise<NavMeshTile | undefined> {
    const square = squareOfTile(column, row);
    const { faces, rounds } = surveyBarriers(barriers, square);
    if (faces.length + rounds.length === 0) {
      const { tile } = await this.#tiles.get(JSON.stringify([realm, column, row]));
      // A mesh writes its own links into a tile.
      return tile && { ...tile, polyNodes: [] };
    }
    const survey = await this.#survey(realm, square);
    survey?.built.faces.push(...faces);
    survey?.built.rounds.push(...rounds);
    return survey && buildTile(column, row, survey);
  }

  async #survey(realm: Realm, square: Square): Promise<Survey | undefined> {
    if (realm !== "outdoors") {
      const dungeon = await this.#library.landblock(landblockOf(realm), "whole");
      return dungeon && surveyDungeon(dungeon, realm, square);
    }
    const { x, y } = square.centre;
    const home = landblockOfCell(Math.floor(x / CELL_SIZE), Math.floor(y / CELL_SIZE));
    return home === undefined
      ? undefined
      : surveyOutdoors(await loadAround(this.#library, home), square);
  }
}

/** The mesh of one search, which grows as that asks for tiles. */
export class Chart {
  readonly mesh: NavMesh = { ...createNavMesh(), tileWidth: TILE_SIZE, tileHeight: TILE_SIZE };
  readonly #tileAt: (column: number, row: number) => Promise<NavMeshTile | undefined>;
  readonly #included = new Set<string>();

  constructor(tileAt: (column: number, row: number) => Promise<NavMeshTile | undefined>) {
    this.#tileAt = tileAt;
  }

  get size(): number {
    return this.#included.size;
  }

  async include(column: number, row: number): Promise<void> {
    const key = `${column} ${row}`;
    if (this.#included.has(key)) return;
    this.#included.add(key);
    const tile = await this.#tileAt(column, row);
    if (tile) addTile(this.mesh, tile);
  }
}
