import { type LandblockId, outdoorCellAt } from "../../geometry/cell-id.ts";
import type { Landblock, Placement } from "../../world/landblock.ts";
import { isAnimated } from "../../world/model.ts";
import type { World } from "../../world/world.ts";
import { StaticPerformer } from "./performers/static-performer.ts";
import type { Setting } from "./setting.ts";

function animatedAmong(placements: readonly Placement[]): Placement[] {
  return placements.filter(({ model }) => isAnimated(model));
}

function performersOf(
  { id, statics, scenery, cells }: Landblock,
  setting: Setting,
): StaticPerformer[] {
  const outdoors = [statics, scenery].flatMap(animatedAmong).map((placement) => {
    const { x, y } = placement.frame.origin;
    return new StaticPerformer(setting, placement, outdoorCellAt(id, x, y));
  });
  const indoors = cells.flatMap((cell) =>
    cell
      ? animatedAmong(cell.statics).map((each) => new StaticPerformer(setting, each, cell.id))
      : [],
  );
  return [...outdoors, ...indoors];
}

/** The animated statics of every loaded landblock. */
export class Statics {
  /** Replaced whenever it changes. */
  all: readonly StaticPerformer[] = [];
  readonly #world: World;
  readonly #setting: Setting;
  readonly #casts = new Map<LandblockId, { landblock: Landblock; cast: StaticPerformer[] }>();
  #revision = -1;

  constructor(world: World, setting: Setting) {
    this.#world = world;
    this.#setting = setting;
  }

  step(): void {
    const { all } = this;
    for (let index = 0; index < all.length; index++) all[index].step();
  }

  /** Takes in the landblocks that have come, and lets go of those that have gone. */
  follow(): void {
    const { landblocks, revision } = this.#world;
    if (revision === this.#revision) return;
    this.#revision = revision;
    let hasChanged = false;
    for (const [id, { landblock, cast }] of this.#casts) {
      if (landblocks.get(id) === landblock) continue;
      for (const performer of cast) performer.dismiss();
      this.#casts.delete(id);
      hasChanged ||= cast.length > 0;
    }
    for (const [id, landblock] of landblocks) {
      if (this.#casts.has(id)) continue;
      const cast = performersOf(landblock, this.#setting);
      this.#casts.set(id, { landblock, cast });
      hasChanged ||= cast.length > 0;
    }
    if (hasChanged) this.all = [...this.#casts.values()].flatMap(({ cast }) => cast);
  }
}
