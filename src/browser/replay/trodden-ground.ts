import type { Game } from "../../game/game.ts";
import { type LandblockId, landblockOf, landblocksAround } from "../../geometry/cell-id.ts";
import { type Position, position } from "../../geometry/position.ts";
import { vec3 } from "../../geometry/vector.ts";

/** Metres. */
export const TILE_SIZE = 2;
const STOREY = 3;
/** Of tiles along a landblock's side, indoor coordinates included. */
const KEY_RANGE = 4096;

/** The only map that there is of missing cells: a tile wherever something has been seen to stand. */
export class TroddenGround {
  readonly #tiles = new Map<LandblockId, Map<number, Position>>();

  survey({ objects }: Game): void {
    for (const { motion, serverPosition } of objects.all) {
      const body = motion?.mover.body;
      if (!body?.adrift || body.footing !== "standing" || !serverPosition) continue;
      this.#tread(serverPosition);
      this.#tread(body.position);
    }
  }

  /** The middles of the tiles in and round a landblock. */
  *around(landblock: LandblockId): Generator<Position> {
    for (const id of landblocksAround(landblock, 1)) yield* this.#tiles.get(id)?.values() ?? [];
  }

  #tread({ cell, origin }: Position): void {
    const tiles = this.#tiles.get(landblockOf(cell)) ?? new Map<number, Position>();
    this.#tiles.set(landblockOf(cell), tiles);
    const column = Math.round(origin.x / TILE_SIZE);
    const row = Math.round(origin.y / TILE_SIZE);
    const key = (Math.round(origin.z / STOREY) * KEY_RANGE + row) * KEY_RANGE + column;
    if (!tiles.has(key))
      tiles.set(key, position(cell, vec3(column * TILE_SIZE, row * TILE_SIZE, origin.z)));
  }
}
