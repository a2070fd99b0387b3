import { messageOf } from "../../common/errors.ts";
import { DatError } from "../../dat/dat-error.ts";
import type { RecordReader } from "../../dat/record-reader.ts";
import { ARCHIVE_FILES, type ArchiveName } from "../../dat/record-source.ts";
import type { EnvCell, Static } from "../../dat/records/world/env-cell.ts";
import type { Environment } from "../../dat/records/world/environment.ts";
import {
  type Building,
  LAND_BLOCK_INFO_NUMBER,
  LAND_BLOCK_NUMBER,
  type LandBlock,
} from "../../dat/records/world/land-block.ts";
import { REGION_ID, type Region } from "../../dat/records/world/region.ts";
import type { Scene } from "../../dat/records/world/scene.ts";
import { type CellId, cellIn, cellNumber, type LandblockId } from "../../geometry/cell-id.ts";
import { type Structure, structureOf } from "../cell.ts";
import { isSetupId, type Mesh, type Model, meshOf, modelOfMesh, modelOfSetup } from "../model.ts";
import { type SceneryItem, scatterScene, sceneSitesOf, staysInLandblock } from "../scenery.ts";
import { SharedCache } from "../shared-cache.ts";
import type { Terrain } from "../terrain.ts";
import { Faults } from "./faults.ts";
import { loadEach } from "./load-each.ts";

/** Rooms that name their models and structures. One that could not be read has no record. */
export interface RoomsPlan {
  readonly records: ReadonlyMap<CellId, EnvCell | undefined>;
  readonly faults: readonly string[];
}

/** A landblock that names its models and rooms, so that each crosses from a worker once. */
export interface LandblockPlan {
  readonly terrain: Terrain;
  readonly statics: readonly Static[];
  readonly scenery: readonly SceneryItem[];
  readonly buildings: readonly Building[];
  readonly houseIds: ReadonlyMap<number, number> | undefined;
  readonly faults: readonly string[];
}

const KEPT_SHAPES = 512;
const KEPT_ENVIRONMENTS = 32;

/** The slow half of loading. All that it returns is plain data, so it can run in a worker. */
export class WorldDecoder {
  readonly #records: RecordReader;
  readonly #regions: SharedCache<number, Region>;
  readonly #scenes: SharedCache<number, Scene>;
  readonly #environments: SharedCache<number, Environment>;
  readonly #meshes: SharedCache<number, Mesh>;
  readonly #models: SharedCache<number, Model>;

  constructor(records: RecordReader) {
    this.#records = records;
    this.#regions = new SharedCache(1, (id) => records.get("Region", id));
    this.#scenes = new SharedCache(KEPT_SHAPES, (id) => records.get("Scene", id));
    this.#environments = new SharedCache(KEPT_ENVIRONMENTS, (id) => records.get("Environment", id));
    this.#meshes = new SharedCache(KEPT_SHAPES, async (id) => {
      const record = await records.get("GfxObj", id);
      return blaming("portal", id, () => meshOf(id, record));
    });
    this.#models = new SharedCache(KEPT_SHAPES, (id) => this.#loadModel(id));
  }

  model(id: number): Promise<Model> {
    return this.#models.get(id);
  }

  /** Undefined if the environment has none of that number. */
  async structure(environment: number, key: number): Promise<Structure | undefined> {
    const record = (await this.#environments.get(environment)).structures.get(key);
    return record && blaming("portal", environment, () => structureOf(record));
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
    const { statics = [], buildings = [] } = info ?? {};
    const scenery = await this.#scenery(terrain, buildings, faults);
    const houseIds = info?.restrictions?.houses;
    return { terrain, statics, scenery, buildings, houseIds, faults: faults.lines };
  }

  /** Those of so many numbers in a row that the files have. */
  async roomsFrom(first: CellId, count: number): Promise<RoomsPlan> {
    const faults = new Faults();
    const length = Math.min(count, LAND_BLOCK_INFO_NUMBER - cellNumber(first));
    const found = Array.from({ length }, async (_, index) => {
      const id = (first + index) as CellId;
      return this.#records.find("EnvCell", id).then(
        (record) => (record ? [[id, record] as const] : []),
        (error) => [[id, faults.note(error)] as const],
      );
    });
    const records = new Map<CellId, EnvCell | undefined>((await Promise.all(found)).flat());
    return { records, faults: faults.lines };
  }

  /** Rooms that another record names, so that a missing one is a fault. */
  async rooms(ids: readonly CellId[]): Promise<RoomsPlan> {
    const faults = new Faults();
    const entries = ids.map(
      async (id) => [id, await faults.survive(this.#records.get("EnvCell", id))] as const,
    );
    return { records: new Map(await Promise.all(entries)), faults: faults.lines };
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
    const models = await loadEach(
      items.map(({ model }) => model),
      (model) => faults.survive(this.model(model)),
    );
    return items.filter(({ model: id, frame }) => {
      const model = models.get(id);
      return model && staysInLandblock(model, frame);
    });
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
