import { distance } from "../geometry/vector.ts";
import { cellOf } from "../world/landblock.ts";
import type { Budget } from "../world/streaming/budget.ts";
import { NEAR_RANGE } from "./arrival.ts";
import type { Looks } from "./looks/looks.ts";
import type { Expected } from "./scene.ts";
import { MOST_LOOKS_LOADING, Site } from "./sites.ts";

/** Holds the looks of the place where a teleport is likely to lead, so that an arrival finds them loaded. */
export class ExpectedSite {
  readonly #looks: Looks;
  #expected: Expected | undefined;
  #site: Site | undefined;
  #chores: Generator<void> | undefined;

  constructor(looks: Looks) {
    this.#looks = looks;
  }

  follow(expected: Expected | undefined, budget: Budget): void {
    if (expected !== this.#expected) {
      this.#site?.close();
      this.#expected = expected;
      this.#site = expected && new Site(expected.landblock, this.#looks);
      this.#chores = expected && this.#site && this.#furnish(this.#site, expected);
    }
    while (this.#chores && this.#looks.loading < MOST_LOOKS_LOADING && budget.allowsMore()) {
      if (this.#chores.next().done) this.#chores = undefined;
    }
  }

  *#furnish(site: Site, { landblock, position }: Expected): Generator<void> {
    const home = cellOf(landblock, position.cell);
    for (const id of home ? [home.id, ...home.visibleCells] : []) {
      const room = site.room(id);
      if (!room) continue;
      const away = distance(room.bounds.centre, position.origin) - room.bounds.radius;
      if (away < NEAR_RANGE) room.furnish(this.#looks);
      else room.raiseWalls(this.#looks);
      yield;
    }
    while (site.hasChores && home?.seenOutside !== false) yield site.doChore();
  }
}
