import { type CellId, type LandblockId, landblockOf } from "../geometry/cell-id.ts";
import type { Structure } from "./cell.ts";
import type { Landblock } from "./landblock.ts";
import { assemble, type Shapes } from "./loading/assemble.ts";
import { RoomLoader } from "./loading/room-loader.ts";
import type { WorldDecoder } from "./loading/world-decoder.ts";
import type { Model } from "./model.ts";
import { withRooms } from "./rooms.ts";
import { SharedCache } from "./shared-cache.ts";
import type { Terrain } from "./terrain.ts";

/** A WorldDecoder, here or in a worker. */
export interface Decoder
  extends Pick<WorldDecoder, "model" | "structure" | "terrain" | "plan" | "rooms" | "roomsFrom"> {
  /** Where there are frames to draw, what is made of its replies is made between them. */
  pause?(): Promise<void>;
}

/** Which rooms a landblock comes with: those that doorways list, also those in sight of one, or all. */
export type Scope = "outdoors" | CellId | "whole";

/** How many of each stay ready after their last user has let go. */
const KEPT = { models: 512, structures: 512, terrain: 1024, outdoors: 16, sights: 4, wholes: 9 };

const STRUCTURES_TO_AN_ENVIRONMENT = 2 ** 16;

function shapesOf(decoder: Decoder, models: SharedCache<number, Model>): Shapes {
  const each = STRUCTURES_TO_AN_ENVIRONMENT;
  const structures = new SharedCache<number, Structure | undefined>(KEPT.structures, (id) =>
    decoder.structure(Math.floor(id / each), id % each),
  );
  return {
    model: (id) => models.get(id),
    modelAtHand: (id) => models.held(id),
    structure: (environment, key) => structures.get(environment * each + key),
    pause: () => decoder.pause?.(),
  };
}

/** The world's data, loaded once for all the games that share it. */
export class Library {
  readonly #models: SharedCache<number, Model>;
  readonly #terrain: SharedCache<LandblockId, Terrain | undefined>;
  readonly #outdoors: SharedCache<LandblockId, Landblock | undefined>;
  readonly #sights: SharedCache<CellId, Landblock | undefined>;
  readonly #wholes: SharedCache<LandblockId, Landblock | undefined>;

  constructor(decoder: Decoder) {
    this.#models = new SharedCache(KEPT.models, (id) => decoder.model(id));
    this.#terrain = new SharedCache(KEPT.terrain, (id) => decoder.terrain(id));
    const shapes = shapesOf(decoder, this.#models);
    const rooms = new RoomLoader(decoder, shapes);
    this.#outdoors = new SharedCache(KEPT.outdoors, async (id) => {
      const plan = await decoder.plan(id);
      if (!plan) return undefined;
      const [bare, listed] = await Promise.all([
        assemble(plan, shapes),
        rooms.listedBy(plan.buildings, id),
      ]);
      return withRooms(bare, ...listed);
    });
    this.#sights = new SharedCache(KEPT.sights, async (cell) => {
      const [outdoors, seen] = await Promise.all([
        this.#outdoors.get(landblockOf(cell)),
        rooms.inSightOf(cell),
      ]);
      return outdoors && withRooms(outdoors, ...seen);
    });
    this.#wholes = new SharedCache(KEPT.wholes, async (id) => {
      const outdoors = await this.#outdoors.get(id);
      return outdoors && rooms.complete(outdoors);
    });
  }

  /** A Setup or a GfxObj. Rejects with a DatError if it is missing or damaged. */
  model(id: number): Promise<Model> {
    return this.#models.get(id);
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
