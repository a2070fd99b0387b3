import {
  type CellId,
  cellNumber,
  LANDBLOCK_SIZE,
  type LandblockId,
  landblockOf,
  landblocksApart,
} from "../geometry/cell-id.ts";
import type { Sphere } from "../geometry/shapes.ts";
import { distance, vec3 } from "../geometry/vector.ts";
import { neighboursOf } from "../world/cell.ts";
import { cellOf, type Landblock, type Placement } from "../world/landblock.ts";
import type { Budget } from "../world/streaming/budget.ts";
import { findCell, type World } from "../world/world.ts";
import { DrawnCell } from "./interiors/drawn-cell.ts";
import { Frontage } from "./interiors/frontage.ts";
import type { Looks } from "./looks/looks.ts";
import { Props } from "./props.ts";

/** Few enough that one chore fits well within a frame's budget. */
const PLACEMENTS_PER_CHORE = 32;
/** More than any tree or building reaches from its origin. */
const LONGEST_REACH = 60;
/** The loader takes requests in turn, so a long line would keep what is near waiting. */
export const MOST_LOOKS_LOADING = 48;

/** What the renderer keeps for a landblock. */
export class Site {
  /** Replaced as more of its rooms load. */
  landblock: Landblock;
  readonly outdoors: Props[] = [];
  /** Round all that stands outdoors, in the landblock's coordinates. */
  readonly bounds: Sphere;
  readonly #looks: Looks;
  /** By cell number. */
  readonly #rooms = new Map<number, DrawnCell>();
  /** By building, for the landblock whose rooms they lead to. */
  #frontages: { readonly of: Landblock; readonly all: Frontage[] } | undefined;
  readonly #roomAt = (id: CellId): DrawnCell | undefined => this.room(id);
  readonly #chores: Generator<void>;
  #hasChores = true;
  /** The statics and scenery that are in none of `outdoors` yet. */
  #unplaced: Placement[];
  /** What an arrival waits for. */
  #awaited: Props[] | undefined;

  constructor(landblock: Landblock, looks: Looks) {
    const { buildings, statics, scenery, terrain } = landblock;
    this.landblock = landblock;
    this.#looks = looks;
    const middle = terrain.heights[terrain.heights.length >> 1];
    this.#unplaced = statics.concat(scenery);
    this.bounds = boundsOf(this.#unplaced.concat(buildings), middle);
    this.#chores = this.#furnishOutdoors();
  }

  get hasChores(): boolean {
    return this.#hasChores;
  }

  doChore(): void {
    this.#hasChores = !this.#chores.next().done;
  }

  /** Asks for some of what stands outdoors ahead of the chores, and says whether all that has come. */
  furnishFirst(isNeeded: (placement: Placement) => boolean): boolean {
    this.#raiseShells();
    this.#awaited ??= [...this.outdoors];
    const needed = this.#unplaced.filter(isNeeded);
    if (needed.length > 0) this.#unplaced = this.#unplaced.filter((each) => !isNeeded(each));
    while (needed.length > 0) this.#awaited.push(this.#placeSome(needed));
    return this.#awaited.every(({ isLoaded }) => isLoaded);
  }

  room(id: CellId): DrawnCell | undefined {
    const cell = cellOf(this.landblock, id);
    if (!cell) return undefined;
    const known = this.#rooms.get(cellNumber(id));
    if (known?.landblock === this.landblock) return known;
    // What it has worked out from the rooms round it is out of date, but its furniture is not.
    const room = new DrawnCell(cell, this.landblock);
    if (known) room.props.push(...known.props);
    this.#rooms.set(cellNumber(id), room);
    return room;
  }

  frontage(building: number): Frontage {
    const { landblock } = this;
    if (this.#frontages?.of !== landblock) this.#frontages = { of: landblock, all: [] };
    const { all } = this.#frontages;
    all[building] ??= new Frontage(landblock.buildings[building], this.#roomAt);
    return all[building];
  }

  close(): void {
    const indoors = [...this.#rooms.values()].flatMap(({ props }) => props);
    // What was needed first is let go of last, and so stays longest among the spares.
    for (const props of [...this.outdoors, ...indoors].reverse()) props.dispose();
  }

  #raiseShells(): void {
    this.outdoors[0] ??= Props.of(this.#looks, this.landblock.buildings, "shell");
  }

  /** Takes them out of the list. */
  #placeSome(placements: Placement[]): Props {
    const props = Props.of(this.#looks, placements.splice(0, PLACEMENTS_PER_CHORE), "part");
    this.outdoors.push(props);
    return props;
  }

  *#furnishOutdoors(): Generator<void> {
    this.#raiseShells();
    yield;
    while (this.#unplaced.length > 0) {
      this.#placeSome(this.#unplaced);
      yield;
    }
    const entrances = this.landblock.buildings.flatMap((building) => building.entrances);
    for (const id of new Set(entrances.flatMap(({ visibleCells }) => visibleCells))) {
      yield;
      this.room(id)?.furnish(this.#looks);
    }
  }
}

/** Those in sight of a room, and then those that a step through one of its portals would show. */
function roomsNear(world: World, id: CellId): CellId[] {
  const room = findCell(world, id);
  if (!room) return [];
  const sightOf = (each: CellId): CellId[] => [
    each,
    ...(findCell(world, each)?.visibleCells ?? []),
  ];
  return [...new Set([id, ...neighboursOf(room)].flatMap(sightOf))];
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
  /** The rooms round the observer that have yet to be looked at, the nearest last. */
  #nearby: CellId[] = [];
  #observer: CellId | undefined;
  #world: World | undefined;
  #revision = 0;

  constructor(looks: Looks) {
    this.#looks = looks;
  }

  of(cell: CellId): Site | undefined {
    return this.#byLandblock.get(landblockOf(cell));
  }

  get isFurnished(): boolean {
    return this.#unfurnished.length + this.#nearby.length === 0;
  }

  follow(world: World, observer: CellId): void {
    const hasChanged = world !== this.#world || world.revision !== this.#revision;
    if (!hasChanged && observer === this.#observer) return;
    const home = this.of(observer)?.landblock;
    if (hasChanged) this.#keepUpWith(world, observer);
    if (observer === this.#observer && home === this.of(observer)?.landblock) return;
    this.#observer = observer;
    this.#nearby = roomsNear(world, observer).reverse();
  }

  /** Asks for the looks of the rooms round the observer, then of each landblock, the nearest first. */
  furnish(budget: Budget): void {
    while (!this.isFurnished && this.#looks.loading < MOST_LOOKS_LOADING && budget.allowsMore()) {
      const room = this.#nearby.pop();
      if (room === undefined) this.#doChore();
      else this.of(room)?.room(room)?.furnish(this.#looks);
    }
  }

  #doChore(): void {
    const site = this.#unfurnished[this.#unfurnished.length - 1];
    site.doChore();
    if (!site.hasChores) this.#unfurnished.pop();
  }

  #keepUpWith(world: World, observer: CellId): void {
    this.#world = world;
    this.#revision = world.revision;
    const isCurrent = ({ landblock }: Site): boolean =>
      world.landblocks.get(landblock.id) === landblock;
    // Most changes are to the far terrain.
    if (this.all.length === world.landblocks.size && this.all.every(isCurrent)) return;
    // The nearest came first, and are let go of last.
    for (const site of this.all.toReversed()) {
      if (world.landblocks.has(site.landblock.id)) continue;
      site.close();
      this.#byLandblock.delete(site.landblock.id);
    }
    for (const [id, landblock] of world.landblocks) {
      const site = this.#byLandblock.get(id) ?? new Site(landblock, this.#looks);
      site.landblock = landblock;
      this.#byLandblock.set(id, site);
    }
    this.all = [...this.#byLandblock.values()];
    const apart = ({ landblock }: Site): number =>
      landblocksApart(landblock.id, landblockOf(observer));
    this.#unfurnished = this.all
      .filter((site) => site.hasChores)
      .sort((a, b) => apart(b) - apart(a));
  }
}
