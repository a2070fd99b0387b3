import { messageOf } from "../../common/errors.ts";
import { DatError } from "../../dat/dat-error.ts";
import type { RecordReader } from "../../dat/record-reader.ts";
import { ARCHIVE_FILES, type ArchiveName } from "../../dat/record-source.ts";
import type { EnvCell, Static } from "../../dat/records/world/env-cell.ts";
import {
  type Building,
  LAND_BLOCK_INFO_NUMBER,
  LAND_BLOCK_NUMBER,
  type LandBlock,
} from "../../dat/records/world/land-block.ts";
import { REGION_ID, type Region } from "../../dat/records/world/region.ts";
import type { Scene } from "../../dat/records/world/scene.ts";
import { cellIn, FIRST_INDOOR_CELL, type LandblockId } from "../../geometry/cell-id.ts";
import { type Structure, structureOf } from "../cell.ts";
import { isSetupId, type Mesh, type Model, meshOf, modelOfMesh, modelOfSetup } from "../model.ts";
import { type SceneryItem, scatterScene, sceneSitesOf, staysInLandblock } from "../scenery.ts";
import { SharedCache } from "../shared-cache.ts";
import type { Terrain } from "../terrain.ts";
import { Faults } from "./faults.ts";

/** A landblock that names its models and structures, so that each crosses from a worker once. */
export interface LandblockPlan {
  readonly terrain: Terrain;
  readonly statics: readonly Static[];
  readonly scenery: readonly SceneryItem[];
  readonly buildings: readonly Building[];
  readonly cells: readonly (EnvCell | undefined)[];
  readonly faults: readonly string[];
}

const KEPT_SHAPES = 512;
const MOST_CELLS = LAND_BLOCK_INFO_NUMBER - FIRST_INDOOR_CELL;

/** The slow half of loading. All that it returns is plain data, so it can run in a worker. */
export class WorldDecoder {
  readonly #records: RecordReader;
  readonly #regions: SharedCache<number, Region>;
  readonly #scenes: SharedCache<number, Scene>;
  readonly #meshes: SharedCache<number, Mesh>;
  readonly #models: SharedCache<number, Model>;

  constructor(records: RecordReader) {
    this.#records = records;
    this.#regions = new SharedCache(1, (id) => records.get("Region", id));
    this.#scenes = new SharedCache(KEPT_SHAPES, (id) => records.get("Scene", id));
    this.#meshes = new SharedCache(KEPT_SHAPES, async (id) => {
      const record = await records.get("GfxObj", id);
      return blaming("portal", id, () => meshOf(id, record));
    });
    this.#models = new SharedCache(KEPT_SHAPES, (id) => this.#loadModel(id));
  }

  model(id: number): Promise<Model> {
    return this.#models.get(id);
  }

  async structures(environment: number): Promise<Map<number, Structure>> {
    const { structures } = await this.#records.get("Environment", environment);
    return blaming(
      "portal",
      environment,
      () => new Map([...structures].map(([key, record]) => [key, structureOf(record)])),
    );
  }

  /** Undefined if the files have no such landblock. */
  async terrain(landblock: LandblockId): Promise<Terrain | undefined> {
    const ground = await this.#ground(landblock);
    return ground && this.#terrainOf(landblock, ground);
  }

  async plan(landblock: LandblockId): Promise<LandblockPlan | undefined> {
    const ground = await this.#ground(landblock);
    if (!ground) return undefined;
    const faults = new Faults();
    const infoId = cellIn(landblock, LAND_BLOCK_INFO_NUMBER);
    const [terrain, info] = await Promise.all([
      this.#terrainOf(landblock, ground),
      ground.hasInfo ? faults.survive(this.#records.get("LandBlockInfo", infoId)) : undefined,
    ]);
    const { statics = [], buildings = [], cellCount = 0 } = info ?? {};
    const cells = await Promise.all(
      Array.from({ length: Math.min(cellCount, MOST_CELLS) }, (_, index) =>
        faults.survive(this.#records.get("EnvCell", cellIn(landblock, FIRST_INDOOR_CELL + index))),
      ),
    );
    const scenery = await this.#scenery(terrain, buildings, faults);
    return { terrain, statics, scenery, buildings, cells, faults: faults.lines };
  }

  async #scenery(
    terrain: Terrain,
    buildings: readonly Building[],
    faults: Faults,
  ): Promise<SceneryItem[]> {
    const sites = sceneSitesOf(terrain, await this.#regions.get(REGION_ID));
    const scenes = await Promise.all(
      sites.map(({ scene }) => faults.survive(this.#scenes.get(scene))),
    );
    const land = { terrain, buildings };
    const items = sites.flatMap((site, index) =>
      scatterScene(land, site, scenes[index]?.objects ?? []),
    );
    const models = await Promise.all(items.map(({ model }) => faults.survive(this.model(model))));
    return items.filter(
      ({ frame }, index) => models[index] && staysInLandblock(models[index], frame),
    );
  }

  #ground(landblock: LandblockId): Promise<LandBlock | undefined> {
    return this.#records.find("LandBlock", cellIn(landblock, LAND_BLOCK_NUMBER));
  }

  async #terrainOf(landblock: LandblockId, ground: LandBlock): Promise<Terrain> {
    const region = await this.#regions.get(REGION_ID);
    const heights = Float32Array.from(ground.heights, (index) => region.heights[index]);
    return { landblock, heights, words: ground.terrain };
  }

  async #loadModel(id: number): Promise<Model> {
    if (!isSetupId(id)) return modelOfMesh(await this.#meshes.get(id));
    const setup = await this.#records.get("Setup", id);
    const meshes = await Promise.all(setup.parts.map((part) => this.#meshes.get(part)));
    return modelOfSetup(id, setup, meshes);
  }
}

/** Runs `build`, and lays any failure at the door of the record that it was building from. */
export function blaming<T>(archive: ArchiveName, id: number, build: () => T): T {
  try {
    return build();
  } catch (error) {
    throw new DatError(ARCHIVE_FILES[archive], messageOf(error), id);
  }
}
