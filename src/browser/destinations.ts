import { RecentMap } from "../common/recent-map.ts";
import type { Game } from "../game/game.ts";
import { type CellId, isIndoors, landblockOf } from "../geometry/cell-id.ts";
import { type Place, positionAt } from "../geometry/position.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Expected } from "../render/scene.ts";
import type { Landblock } from "../world/landblock.ts";

const INTERVAL: Seconds = 0.25;
/** A player goes round and round the same few. */
const KEPT = 8;

/** Keeps loaded the places that teleports have led to lately, and the one where the next is likely to. */
export class Destinations {
  expected: Expected | undefined;
  readonly #game: Game;
  /** The library shares whatever anyone holds. */
  readonly #kept = new RecentMap<CellId, Landblock>(KEPT);
  #likely: Place | undefined;
  #nextLook: Seconds = 0;
  #hasArrived = false;

  constructor(game: Game) {
    this.#game = game;
  }

  advance(): void {
    const { now, player, travel, journeys } = this.#game;
    const hadArrived = this.#hasArrived;
    this.#hasArrived = travel.transit.kind === "arrived";
    if (!player || !this.#hasArrived) return;
    if (!hadArrived) void this.#keep(player.position.cell);
    if (now < this.#nextLook) return;
    this.#nextLook = now + INTERVAL;
    const likely = journeys.likelyDestination();
    if (likely?.cell !== this.#likely?.cell) void this.#expect(likely);
  }

  async #expect(place: Place | undefined): Promise<void> {
    this.#likely = place;
    this.expected = undefined;
    if (!place) return;
    const position = positionAt(place);
    const landblock = await this.#load(position.cell);
    if (landblock && place === this.#likely) this.expected = { landblock, position };
  }

  async #keep(cell: CellId): Promise<void> {
    const landblock = await this.#load(cell);
    if (landblock) this.#kept.set(cell, landblock);
  }

  /** If it cannot be read, an arrival there says so. */
  #load(cell: CellId): Promise<Landblock | undefined> {
    const scope = isIndoors(cell) ? cell : "outdoors";
    return this.#game.assets.library.landblock(landblockOf(cell), scope).catch(() => undefined);
  }
}
