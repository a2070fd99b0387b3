import {
  type CellId,
  cellNumber,
  isIndoors,
  landblockOf,
  landblocksApart,
} from "../../../geometry/cell-id.ts";
import { offsetBetween } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { describeEntity, describeHeld } from "../descriptions/objects.ts";
import type { Facts } from "../facts.ts";
import type { Entity } from "./entity.ts";
import { Player } from "./player.ts";
import type { Schedule } from "./schedule.ts";

/** Metres over the ground. Only the first sighting needs to be this close. */
const INTRODUCTION_RANGE = 112.5;
const MEMORY: Seconds = 25;
const IN_VIEW = Number.POSITIVE_INFINITY;
/** After a teleport, the client gets this long to load the place before it hears what is there. */
const SETTLING_TIME: Seconds = 1;

const offset = vec3();

/** Says nothing to the client, which keeps its own count of the time. */
export function forget(viewer: Player, entity: Entity): void {
  viewer.known.delete(entity);
  entity.watchers.delete(viewer);
}

/** As on ACE, this waits for the viewer's heartbeat or change of cell, so 25 s may become 30. */
export function forgetLongUnseen(viewer: Player, now: Seconds): void {
  for (const [entity, forgetAt] of viewer.known) {
    if (forgetAt <= now) forget(viewer, entity);
  }
}

export function isInView(viewer: Player, entity: Entity): boolean {
  return viewer.known.get(entity) === IN_VIEW;
}

/** ACE's rules for which objects a client is told of. */
export class Sight {
  readonly #facts: Facts;
  readonly #schedule: Schedule;

  constructor(facts: Facts, schedule: Schedule) {
    this.#facts = facts;
    this.#schedule = schedule;
  }

  /** Brings up to date what each knows of the other, once the first has changed cell. */
  review(moved: Entity, other: Entity): void {
    if (moved instanceof Player) {
      if ((moved.known.get(other) ?? IN_VIEW) <= this.#schedule.now) forget(moved, other);
      this.#look(moved, other);
    }
    if (other instanceof Player) this.#look(other, moved);
  }

  #look(viewer: Player, entity: Entity): void {
    const { now } = this.#schedule;
    const forgetAt = viewer.known.get(entity);
    if (!this.#canSee(viewer.position.cell, entity.position.cell)) {
      if (forgetAt === IN_VIEW) viewer.known.set(entity, now + MEMORY);
    } else if (forgetAt !== undefined) {
      viewer.known.set(entity, IN_VIEW);
    } else {
      const { x, y } = offsetBetween(viewer.position, entity.position, offset);
      if (x * x + y * y <= INTRODUCTION_RANGE ** 2) this.#introduce(viewer, entity);
    }
  }

  #canSee(from: CellId, to: CellId): boolean {
    const apart = landblocksApart(landblockOf(from), landblockOf(to));
    if (apart > 1) return false;
    if (from === to || (this.#isOpenToTheSky(from) && this.#isOpenToTheSky(to))) return true;
    return apart === 0 && this.#facts.rooms.get(from)?.visibleCells.has(cellNumber(to)) === true;
  }

  #isOpenToTheSky(cell: CellId): boolean {
    return !isIndoors(cell) || this.#facts.rooms.get(cell)?.seenOutside === true;
  }

  #introduce(viewer: Player, entity: Entity): void {
    viewer.known.set(entity, IN_VIEW);
    entity.watchers.add(viewer);
    const describe = (): void => {
      if (!viewer.known.has(entity)) return;
      viewer.send(describeEntity(entity, this.#facts));
      for (const message of describeHeld(entity, this.#facts)) viewer.send(message);
    };
    const isSettling = this.#schedule.now - viewer.last.teleport < SETTLING_TIME;
    if (isSettling) this.#schedule.after(SETTLING_TIME, describe);
    else describe();
  }
}
