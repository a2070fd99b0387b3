import { type LandblockId, landblockOf, landblocksAround } from "../../../geometry/cell-id.ts";
import type { Position } from "../../../geometry/position.ts";
import type { Random } from "../../../geometry/random.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { Space } from "../../../physics/space.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import type { Lot } from "../../content/objects/weenie.ts";
import { type Census, type Character, possessions } from "../character/character.ts";
import type { Cradle } from "../character/creation.ts";
import { type Hoard, hoarded, type Item, makeItems } from "../character/item.ts";
import type { Facts } from "../facts.ts";
import type { Beast } from "../rules/creatures/beast.ts";
import type { Entity } from "./entity.ts";
import { Player } from "./player.ts";
import { Schedule } from "./schedule.ts";
import { forget, Sight } from "./sight.ts";

/** A rule that takes time. It yields each wait, in seconds. */
export type Chain<Outcome = void> = Generator<Seconds, Outcome, void>;

export interface RealmOptions {
  readonly facts: Facts;
  readonly census: Census;
  /** What was left in the world when the server last ran. */
  readonly hoards: readonly Hoard[];
  readonly random: Random;
  /** The date at which the clock began. */
  readonly epoch: Seconds;
  readonly onFault: (error: unknown) => void;
}

interface Residents {
  readonly all: Set<Entity>;
  readonly players: Set<Entity>;
}

const FIRST_PLAYER_ID = 0x5000_0001;
const FIRST_ITEM_ID = 0x8000_0000;

function counter(first: number, taken: readonly number[]): () => number {
  let next = taken.reduce((least, id) => Math.max(least, id + 1), first);
  return () => next++;
}

/** A newcomer must not inherit the friends or vassals of someone who has been deleted. */
function playerIdsIn({ id, patronId = id, friendIds, squelches }: Character): number[] {
  return [id, patronId, ...friendIds, ...squelches.map((squelch) => squelch.id)];
}

/** The world's objects: where each is, and who knows of it. */
export class Realm implements Cradle {
  readonly facts: Facts;
  readonly census: Census;
  readonly random: Random;
  readonly schedule: Schedule;
  readonly nextPlayerId: () => number;
  readonly nextItemId: () => number;
  readonly players = new Set<Player>();
  readonly portals: Entity[] = [];
  /** The beasts that attack unprovoked. */
  readonly hunters = new Set<Beast>();
  /** For creatures, missiles and doors. As on ACE, players go where their clients say. */
  readonly space = new Space();
  readonly #entities = new Map<number, Entity>();
  readonly #landblocks = new Map<LandblockId, Residents>();
  readonly #sight: Sight;
  readonly #epoch: Seconds;

  constructor({ facts, census, hoards, random, epoch, onFault }: RealmOptions) {
    this.facts = facts;
    this.census = census;
    this.random = random;
    this.schedule = new Schedule(onFault);
    this.nextPlayerId = counter(FIRST_PLAYER_ID, census.everyone().flatMap(playerIdsIn));
    const items = [...census.everyone().flatMap(possessions), ...hoarded(hoards)];
    this.nextItemId = counter(
      FIRST_ITEM_ID,
      items.map(({ id }) => id),
    );
    this.#epoch = epoch;
    this.#sight = new Sight(facts, this.schedule);
    for (const landblock of facts.landblocks) this.space.addLandblock(landblock);
  }

  get now(): Seconds {
    return this.schedule.now;
  }

  get date(): Seconds {
    return this.#epoch + this.now;
  }

  get entities(): Entity[] {
    return [...this.#entities.values()];
  }

  makeItems(lots: readonly Lot[] = []): Item[] {
    return lots.flatMap((lot) => makeItems(lot, this.nextItemId));
  }

  find(id: number): Entity | undefined {
    return this.#entities.get(id);
  }

  has(entity: Entity): boolean {
    return this.find(entity.id) === entity;
  }

  /** What a player may act on: itself, and what it has been told of. */
  findKnown(player: Player, id: number): Entity | undefined {
    const entity = this.find(id);
    return entity && (entity === player || player.known.has(entity)) ? entity : undefined;
  }

  playerWithId(id: number | undefined): Player | undefined {
    const entity = this.find(id ?? 0);
    return entity instanceof Player ? entity : undefined;
  }

  findPlayer(name: string): Player | undefined {
    return this.playerWithId(this.census.named(name)?.id);
  }

  /** The task is dropped if its owner has left the world by then. */
  after(delay: Seconds, owner: Entity, task: () => void): void {
    this.schedule.after(delay, () => {
      if (this.has(owner)) task();
    });
  }

  /** Begins at once, and goes on for as long as its owner is in the world. */
  play(owner: Entity, chain: Chain<unknown>): void {
    const step = (): void => {
      const wait = chain.next();
      if (!wait.done) this.after(wait.value, owner, step);
    };
    step();
  }

  add(entity: Entity): void {
    this.#entities.set(entity.id, entity);
    if (entity instanceof Player) this.players.add(entity);
    if (entity.kind.weenie.type === "portal") this.portals.push(entity);
    this.#settle(entity);
    this.#reviewSurroundings(entity);
  }

  /** Tells nobody where it now is; but those who come into view of each other are introduced. */
  move(entity: Entity, to: Position): void {
    const from = entity.position;
    entity.position = to;
    if (from.cell === to.cell) return;
    if (landblockOf(from.cell) !== landblockOf(to.cell)) {
      this.#evict(entity, from);
      this.#settle(entity);
      const acquaintances = entity instanceof Player ? entity.known.keys() : [];
      for (const other of [...acquaintances, ...entity.watchers]) this.#sight.review(entity, other);
    }
    this.#reviewSurroundings(entity);
  }

  /** Its watchers get the farewell, which by default destroys it. */
  remove(entity: Entity, farewell?: ServerMessage): void {
    this.#entities.delete(entity.id);
    this.#evict(entity, entity.position);
    const sequences = { instance: entity.stamps.sequences.instance };
    const message = farewell ?? { type: "DeleteObject", objectId: entity.id, sequences };
    for (const watcher of entity.watchers) {
      watcher.send(message);
      forget(watcher, entity);
    }
    if (!(entity instanceof Player)) return;
    this.players.delete(entity);
    for (const other of entity.known.keys()) forget(entity, other);
  }

  #residents({ cell }: Position): Residents {
    const landblock = landblockOf(cell);
    const residents = this.#landblocks.get(landblock) ?? { all: new Set(), players: new Set() };
    this.#landblocks.set(landblock, residents);
    return residents;
  }

  #settle(entity: Entity): void {
    const { all, players } = this.#residents(entity.position);
    all.add(entity);
    if (entity instanceof Player) players.add(entity);
  }

  #evict(entity: Entity, from: Position): void {
    for (const list of Object.values(this.#residents(from))) list.delete(entity);
  }

  /** Only players see, so a creature in a crowd need not consider the crowd. */
  #reviewSurroundings(entity: Entity): void {
    const concerned = entity instanceof Player ? "all" : "players";
    for (const landblock of landblocksAround(landblockOf(entity.position.cell), 1)) {
      for (const other of this.#landblocks.get(landblock)?.[concerned] ?? []) {
        if (other !== entity) this.#sight.review(entity, other);
      }
    }
  }
}
