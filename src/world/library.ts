import { type CellId, type LandblockId, landblockOf } from "../geometry/cell-id.ts";
import type { Structure } from "./cell.ts";
import type { Landblock } from "./landblock.ts";
import { assemble, assembleRooms } from "./loading/assemble.ts";
import { withEveryRoom } from "./loading/every-room.ts";
import type { WorldDecoder } from "./loading/world-decoder.ts";
import type { Model } from "./model.ts";
import { withRooms } from "./rooms.ts";
import { SharedCache } from "./shared-cache.ts";
import type { Terrain } from "./terrain.ts";

/** A WorldDecoder, here or in a worker. */
export type Decoder = Pick<
  WorldDecoder,
  "model" | "structures" | "terrain" | "plan" | "roomsInSight" | "roomsFrom"
>;

/** Which rooms a landblock comes with: those that doorways list, also those in sight of one, or all. */
export type Scope = "outdoors" | CellId | "whole";

/** How many of each stay ready after their last user has let go. */
const KEPT = { models: 512, environments: 128, terrain: 1024, outdoors: 16, sights: 4, wholes: 9 };

/** The world's data, loaded once for all the games that share it. */
export class Library {
  readonly #models: SharedCache<number, Model>;
  readonly #environments: SharedCache<number, Map<number, Structure>>;
  readonly #terrain: SharedCache<LandblockId, Terrain | undefined>;
  readonly #outdoors: SharedCache<LandblockId, Landblock | undefined>;
  readonly #sights: SharedCache<CellId, Landblock | undefined>;
  readonly #wholes: SharedCache<LandblockId, Landblock | undefined>;

  constructor(decoder: Decoder) {
    this.#models = new SharedCache(KEPT.models, (id) => decoder.model(id));
    this.#environments = new SharedCache(KEPT.environments, (id) => decoder.structures(id));
    this.#terrain = new SharedCache(KEPT.terrain, (id) => decoder.terrain(id));
    this.#outdoors = new SharedCache(KEPT.outdoors, async (id) => {
      const plan = await decoder.plan(id);
      return plan && assemble(plan, this);
    });
    this.#sights = new SharedCache(KEPT.sights, async (cell) => {
      const [outdoors, rooms] = await Promise.all([
        this.#outdoors.get(landblockOf(cell)),
        decoder.roomsInSight(cell).then((plan) => assembleRooms(plan, this)),
      ]);
      return outdoors && withRooms(outdoors, rooms);
    });
    this.#wholes = new SharedCache(KEPT.wholes, async (id) => {
      const outdoors = await this.#outdoors.get(id);
      return outdoors && withEveryRoom(outdoors, decoder, this);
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

  landblock(id: LandblockId, scope: Scope = "whole"): Promise<Landblock | undefined> {
    if (scope === "outdoors") return this.#outdoors.get(id);
    return scope === "whole" ? this.#wholes.get(id) : this.#sights.get(scope);
  }
}
