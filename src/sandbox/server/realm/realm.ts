import { type LandblockId, landblockOf, landblocksAround } from "../../../geometry/cell-id.ts";
import type { Position } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { IdSource } from "../character/creation.ts";
import type { Facts } from "../facts.ts";
import type { Entity } from "./entity.ts";
import { Player } from "./player.ts";
import { Schedule } from "./schedule.ts";
import { forget, Sight } from "./sight.ts";

const FIRST_PLAYER_ID = 0x5000_0001;
const FIRST_ITEM_ID = 0x8000_0000;

/** The world's objects: where each is, and who knows of it. */
export class Realm implements IdSource {
  readonly facts: Facts;
  readonly schedule = new Schedule();
  readonly players = new Set<Player>();
  readonly portals: Entity[] = [];
  readonly #entities = new Map<number, Entity>();
  readonly #landblocks = new Map<LandblockId, Set<Entity>>();
  readonly #sight: Sight;
  #playerId = FIRST_PLAYER_ID;
  #itemId = FIRST_ITEM_ID;

  constructor(facts: Facts) {
    this.facts = facts;
    this.#sight = new Sight(facts.rooms, this.schedule);
  }

  get now(): Seconds {
    return this.schedule.now;
  }

  nextPlayerId(): number {
    return this.#playerId++;
  }

  nextItemId(): number {
    return this.#itemId++;
  }

  find(id: number): Entity | undefined {
    return this.#entities.get(id);
  }

  findPlayer(name: string): Player | undefined {
    const wanted = name.trim().toLowerCase();
    return [...this.players].find(({ character }) => character.name.toLowerCase() === wanted);
  }

  /** The task is dropped if its owner has left the world by then. */
  after(delay: Seconds, owner: Entity, task: () => void): void {
    this.schedule.after(delay, () => {
      if (this.find(owner.id) === owner) task();
    });
  }

  add(entity: Entity): void {
    this.#entities.set(entity.id, entity);
    if (entity instanceof Player) this.players.add(entity);
    if (entity.kind.weenie.type === "portal") this.portals.push(entity);
    this.#residents(entity.position).add(entity);
    this.#reviewSurroundings(entity);
  }

  /** Tells nobody where it now is; but those who come into view of each other are introduced. */
  move(entity: Entity, to: Position): void {
    const from = entity.position;
    entity.position = to;
    if (from.cell === to.cell) return;
    if (landblockOf(from.cell) !== landblockOf(to.cell)) {
      this.#residents(from).delete(entity);
      this.#residents(to).add(entity);
      const acquaintances = entity instanceof Player ? entity.known.keys() : [];
      for (const other of [...acquaintances, ...entity.watchers]) this.#sight.review(entity, other);
    }
    this.#reviewSurroundings(entity);
  }

  remove(entity: Entity): void {
    this.#entities.delete(entity.id);
    this.#residents(entity.position).delete(entity);
    const sequences = { instance: entity.sequences.instance };
    for (const watcher of entity.watchers) {
      watcher.send({ type: "DeleteObject", objectId: entity.id, sequences });
      forget(watcher, entity);
    }
    if (!(entity instanceof Player)) return;
    this.players.delete(entity);
    for (const other of entity.known.keys()) forget(entity, other);
  }

  #residents({ cell }: Position): Set<Entity> {
    const landblock = landblockOf(cell);
    const residents = this.#landblocks.get(landblock) ?? new Set();
    this.#landblocks.set(landblock, residents);
    return residents;
  }

  #reviewSurroundings(entity: Entity): void {
    for (const landblock of landblocksAround(landblockOf(entity.position.cell), 1)) {
      for (const other of this.#landblocks.get(landblock) ?? []) {
        if (other !== entity) this.#sight.review(entity, other);
      }
    }
  }
}
