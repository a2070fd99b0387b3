import {
  type CellId,
  cellNumber,
  FIRST_INDOOR_CELL,
  LANDBLOCK_SIZE,
  type LandblockId,
  landblockOf,
} from "../geometry/cell-id.ts";
import type { Sphere } from "../geometry/shapes.ts";
import { distance, vec3 } from "../geometry/vector.ts";
import { cellOf, type Landblock, type Placement } from "../world/landblock.ts";
import type { World } from "../world/world.ts";
import { Room } from "./interiors/room.ts";
import type { Looks } from "./looks/looks.ts";
import { Props } from "./props.ts";
import type { WorkQueue } from "./work-queue.ts";

/** Few enough that one task fits well within a frame's budget. */
const PLACEMENTS_PER_TASK = 64;
/** More than any tree or building reaches from its origin. */
const LONGEST_REACH = 60;

/** What the renderer keeps for a landblock. */
export class Site {
  readonly landblock: Landblock;
  readonly outdoors: Props[] = [];
  /** Round all that stands outdoors, in the landblock's coordinates. */
  readonly bounds: Sphere;
  readonly #rooms: (Room | undefined)[];
  #isClosed = false;

  constructor(landblock: Landblock, looks: Looks, work: WorkQueue) {
    const { buildings, statics, scenery, cells, terrain } = landblock;
    this.landblock = landblock;
    this.#rooms = cells.map(() => undefined);
    const standing = [...statics, ...scenery];
    const middle = terrain.heights[terrain.heights.length >> 1];
    this.bounds = boundsOf([...buildings, ...standing], middle);

    const later = (task: () => void): void => void work.add(() => this.#isClosed || task());
    later(() => this.outdoors.push(Props.of(looks, buildings, "shell")));
    for (let first = 0; first < standing.length; first += PLACEMENTS_PER_TASK) {
      const some = standing.slice(first, first + PLACEMENTS_PER_TASK);
      later(() => this.outdoors.push(Props.of(looks, some, "part")));
    }
    for (const cell of cells.filter((each) => each !== undefined)) {
      later(() =>
        this.room(cell.id)?.props.push(
          Props.walls(looks, cell),
          Props.of(looks, cell.statics, "part"),
        ),
      );
    }
  }

  room(id: CellId): Room | undefined {
    const cell = cellOf(this.landblock, id);
    if (!cell) return undefined;
    const index = cellNumber(id) - FIRST_INDOOR_CELL;
    this.#rooms[index] ??= new Room(cell, this.landblock);
    return this.#rooms[index];
  }

  close(): void {
    this.#isClosed = true;
    const indoors = this.#rooms.flatMap((room) => room?.props ?? []);
    for (const props of [...this.outdoors, ...indoors]) props.dispose();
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
  readonly #work: WorkQueue;
  readonly #byLandblock = new Map<LandblockId, Site>();
  #world: World | undefined;
  #revision = 0;

  constructor(looks: Looks, work: WorkQueue) {
    this.#looks = looks;
    this.#work = work;
  }

  of(cell: CellId): Site | undefined {
    return this.#byLandblock.get(landblockOf(cell));
  }

  follow(world: World): void {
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
      this.#byLandblock.set(id, new Site(landblock, this.#looks, this.#work));
    }
    this.all = [...this.#byLandblock.values()];
  }
}
