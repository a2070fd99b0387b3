import { type CellId, type LandblockId, outdoorCellAt } from "../../geometry/cell-id.ts";
import type { Landblock, Placement } from "../../world/landblock.ts";
import { isAnimated } from "../../world/model.ts";
import type { World } from "../../world/world.ts";
import { StaticPerformer } from "./performers/static-performer.ts";
import type { Setting } from "./setting.ts";

function animatedAmong(placements: readonly Placement[]): Placement[] {
  return placements.filter(({ model }) => isAnimated(model));
}

function outdoorsOf({ id, statics, scenery }: Landblock, setting: Setting): StaticPerformer[] {
  return [statics, scenery].flatMap(animatedAmong).map((placement) => {
    const { x, y } = placement.frame.origin;
    return new StaticPerformer(setting, placement, outdoorCellAt(id, x, y));
  });
}

/** A landblock's performers. Those already there play on as more rooms load. */
class Cast {
  readonly performers: StaticPerformer[];
  readonly #setting: Setting;
  readonly #rooms = new Set<CellId>();
  #landblock: Landblock | undefined;

  constructor(landblock: Landblock, setting: Setting) {
    this.#setting = setting;
    this.performers = outdoorsOf(landblock, setting);
  }

  /** False if it has seen this one before. */
  takeRooms(landblock: Landblock): boolean {
    if (landblock === this.#landblock) return false;
    this.#landblock = landblock;
    for (const cell of landblock.cells) {
      if (!cell || this.#rooms.has(cell.id)) continue;
      this.#rooms.add(cell.id);
      for (const placement of animatedAmong(cell.statics)) {
        this.performers.push(new StaticPerformer(this.#setting, placement, cell.id));
      }
    }
    return true;
  }
}

/** The animated statics of every loaded landblock. */
export class Statics {
  /** Replaced whenever it changes. */
  all: readonly StaticPerformer[] = [];
  readonly #world: World;
  readonly #setting: Setting;
  readonly #casts = new Map<LandblockId, Cast>();
  #revision = -1;

  constructor(world: World, setting: Setting) {
    this.#world = world;
    this.#setting = setting;
  }

  step(): void {
    const { all } = this;
    for (let index = 0; index < all.length; index++) all[index].step();
  }

  /** Takes in the landblocks and rooms that have come, and lets go of those that have gone. */
  follow(): void {
    const { landblocks, revision } = this.#world;
    if (revision === this.#revision) return;
    this.#revision = revision;
    let hasChanged = false;
    for (const [id, { performers }] of this.#casts) {
      if (landblocks.has(id)) continue;
      for (const performer of performers) performer.dismiss();
      this.#casts.delete(id);
      hasChanged ||= performers.length > 0;
    }
    for (const [id, landblock] of landblocks) {
      const cast = this.#casts.get(id) ?? new Cast(landblock, this.#setting);
      this.#casts.set(id, cast);
      if (cast.takeRooms(landblock)) hasChanged ||= cast.performers.length > 0;
    }
    if (hasChanged) this.all = [...this.#casts.values()].flatMap(({ performers }) => performers);
  }
}
