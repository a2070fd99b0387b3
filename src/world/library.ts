import type { LandblockId } from "../geometry/cell-id.ts";
import type { Structure } from "./cell.ts";
import type { Landblock } from "./landblock.ts";
import { assemble } from "./loading/assemble.ts";
import type { WorldDecoder } from "./loading/world-decoder.ts";
import type { Model } from "./model.ts";
import { SharedCache } from "./shared-cache.ts";
import type { Terrain } from "./terrain.ts";

/** A WorldDecoder, here or in a worker. */
export type Decoder = Pick<WorldDecoder, "model" | "structures" | "terrain" | "plan">;

/** How many of each stay ready after their last user has let go. */
const KEPT = { models: 512, environments: 128, terrain: 1024, landblocks: 16 };

/** The world's data, loaded once for all the games that share it. */
export class Library {
  readonly #models: SharedCache<number, Model>;
  readonly #environments: SharedCache<number, Map<number, Structure>>;
  readonly #terrain: SharedCache<LandblockId, Terrain | undefined>;
  readonly #landblocks: SharedCache<LandblockId, Landblock | undefined>;

  constructor(decoder: Decoder) {
    this.#models = new SharedCache(KEPT.models, (id) => decoder.model(id));
    this.#environments = new SharedCache(KEPT.environments, (id) => decoder.structures(id));
    this.#terrain = new SharedCache(KEPT.terrain, (id) => decoder.terrain(id));
    this.#landblocks = new SharedCache(KEPT.landblocks, async (id) => {
      const plan = await decoder.plan(id);
      return plan && assemble(plan, this);
    });
  }

  /** A Setup or a GfxObj. Rejects with a DatError if it is missing or damaged. */
  model(id: number): Promise<Model> {
    return this.#models.get(id);
  }

  structures(environment: number): Promise<Map<number, Structure>> {
    return this.#environments.get(environment);
  }

  /** Undefined if the files have no such landblock. */
  terrain(id: LandblockId): Promise<Terrain | undefined> {
    return this.#terrain.get(id);
  }

  landblock(id: LandblockId): Promise<Landblock | undefined> {
    return this.#landblocks.get(id);
  }
}
