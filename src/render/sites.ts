import {
  type CellId,
  cellNumber,
  FIRST_INDOOR_CELL,
  LANDBLOCK_SIZE,
  type LandblockId,
  landblockOf,
  landblocksApart,
} from "../geometry/cell-id.ts";
import type { Sphere } from "../geometry/shapes.ts";
import { distance, vec3 } from "../geometry/vector.ts";
import { cellOf, type Landblock, type Placement } from "../world/landblock.ts";
import type { Budget } from "../world/streaming/budget.ts";
import type { World } from "../world/world.ts";
import { DrawnCell } from "./interiors/drawn-cell.ts";
import type { Looks } from "./looks/looks.ts";
import { Props } from "./props.ts";

/** Few enough that one chore fits well within a frame's budget. */
const PLACEMENTS_PER_CHORE = 32;
/** More than any tree or building reaches from its origin. */
const LONGEST_REACH = 60;
/** The loader takes requests in turn, so a long line would keep what is near waiting. */
const MOST_LOOKS_LOADING = 48;

/** What the renderer keeps for a landblock. */
export class Site {
  readonly landblock: Landblock;
  readonly outdoors: Props[] = [];
  /** Round all that stands outdoors, in the landblock's coordinates. */
  readonly bounds: Sphere;
  readonly #looks: Looks;
  readonly #rooms: (DrawnCell | undefined)[];
  readonly #chores: Generator<void>;
  #hasChores = true;

  constructor(landblock: Landblock, looks: Looks) {
    const { buildings, statics, scenery, cells, terrain } = landblock;
    this.landblock = landblock;
    this.#looks = looks;
    this.#rooms = cells.map(() => undefined);
    const middle = terrain.heights[terrain.heights.length >> 1];
    this.bounds = boundsOf([...buildings, ...statics, ...scenery], middle);
    this.#chores = this.#furnishAll();
  }

  get hasChores(): boolean {
    return this.#hasChores;
  }

  doChore(): void {
    this.#hasChores = !this.#chores.next().done;
  }

  room(id: CellId): DrawnCell | undefined {
    const cell = cellOf(this.landblock, id);
    if (!cell) return undefined;
    const index = cellNumber(id) - FIRST_INDOOR_CELL;
    this.#rooms[index] ??= new DrawnCell(cell, this.landblock);
    return this.#rooms[index];
  }

  close(): void {
    const indoors = this.#rooms.flatMap((room) => room?.props ?? []);
    for (const props of [...this.outdoors, ...indoors]) props.dispose();
  }

  *#furnishAll(): Generator<void> {
    const { buildings, statics, scenery, cells } = this.landblock;
    this.outdoors.push(Props.of(this.#looks, buildings, "shell"));
    const standing = [...statics, ...scenery];
    for (let first = 0; first < standing.length; first += PLACEMENTS_PER_CHORE) {
      yield;
      const some = standing.slice(first, first + PLACEMENTS_PER_CHORE);
      this.outdoors.push(Props.of(this.#looks, some, "part"));
    }
    for (const cell of cells) {
      yield;
      if (cell) this.room(cell.id)?.furnish(this.#looks);
    }
  }
}

function boundsOf(placements: readonly Placement[], height: number): Sphere {
  const centre = vec3(LANDBLOCK_SIZE / 2, LANDBLOCK_SIZE / 2, height);
  const spread = placements.reduce(
    (most, { frame }) => Math.max(most, distance(frame.origin, centre)),
    0,
  );
  return { centre, radius: spread + LONGEST_REACH };
}

/** A Site for each loaded landblock. */
export class Sites {
  all: readonly Site[] = [];
  readonly #looks: Looks;
  readonly #byLandblock = new Map<LandblockId, Site>();
  /** Those with chores left, the nearest last. */
  #unfurnished: Site[] = [];
  #world: World | undefined;
  #revision = 0;

  constructor(looks: Looks) {
    this.#looks = looks;
  }

  of(cell: CellId): Site | undefined {
    return this.#byLandblock.get(landblockOf(cell));
  }

  get isFurnished(): boolean {
    return this.#unfurnished.length === 0;
  }

  follow(world: World, observer: CellId): void {
    if (world === this.#world && world.revision === this.#revision) return;
    this.#world = world;
    this.#revision = world.revision;
    for (const [id, site] of this.#byLandblock) {
      if (world.landblocks.get(id) === site.landblock) continue;
      site.close();
      this.#byLandblock.delete(id);
    }
    for (const [id, landblock] of world.landblocks) {
      if (this.#byLandblock.has(id)) continue;
      this.#byLandblock.set(id, new Site(landblock, this.#looks));
    }
    this.all = [...this.#byLandblock.values()];
    const apart = ({ landblock }: Site): number =>
      landblocksApart(landblock.id, landblockOf(observer));
    this.#unfurnished = this.all
      .filter((site) => site.hasChores)
      .sort((a, b) => apart(b) - apart(a));
  }

  /** Asks for the looks of what stands in each landblock, the nearest first. */
  furnish(budget: Budget): void {
    const sites = this.#unfurnished;
    while (sites.length > 0 && this.#looks.loading < MOST_LOOKS_LOADING && budget.allowsMore()) {
      const site = sites[sites.length - 1];
      site.doChore();
      if (!site.hasChores) sites.pop();
    }
  }
}
