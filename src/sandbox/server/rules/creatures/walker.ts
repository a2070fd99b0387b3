import {
  copyPosition,
  distanceBetween,
  type Position,
  settleOutdoors,
} from "../../../../geometry/position.ts";
import { pick } from "../../../../geometry/random.ts";
import type { Seconds } from "../../../../geometry/scalar.ts";
import { runRate } from "../../../../motion/athletics.ts";
import { STATE } from "../../../../motion/commands.ts";
import { Mover } from "../../../../motion/mover.ts";
import { applyMovement } from "../../../../motion/orders.ts";
import { type Body, createBody, isOnGround } from "../../../../physics/body.ts";
import { placeOnFloor, putBody } from "../../../../physics/placement.ts";
import type { Movement } from "../../../../protocol/messages/structures/motion.ts";
import { SKILL } from "../../../content/tables/skills.ts";
import { newBeing, skillLevel } from "../../character/being.ts";
import { bareLooks, dressed } from "../../character/looks.ts";
import { goingTo, holding } from "../../descriptions/motions.ts";
import type { Kind } from "../../facts.ts";
import { Creature } from "../../realm/creature.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { recover } from "../vitals.ts";

/** ACE's rate for moving a creature, and for saying where it is. */
export const TICK: Seconds = 0.2;
export const HEARTBEAT: Seconds = 5;
const STEPS_PER_TICK = 2;
/** Metres. Nothing strolls where nobody is this near. */
const AUDIENCE_RANGE = 96;
/** One that has neither moved this far nor turned for this many ticks is stuck. */
const PROGRESS = { metres: 0.02, ticks: 10 };

/** A creature that the server moves. It obeys its own orders as its watchers' clients do. */
export class Walker extends Creature {
  readonly home: Position;
  readonly mover: Mover;
  protected readonly realm: Realm;
  /** What its orders mean by their target. */
  protected quarry: Body | undefined;
  /** Whatever is moving it. A chain that is no longer this ends. */
  #task: Chain | undefined;
  #stalls = 0;

  constructor(realm: Realm, id: number, kind: Kind, home: Position) {
    super(id, kind, home, newBeing(kind.weenie), realm.makeItems(kind.weenie.wears));
    const { model, motions, weenie } = kind;
    const body = createBody({ model, position: home, role: "creature", state: this.state });
    this.realm = realm;
    this.home = home;
    this.mover = new Mover(realm.space, body, motions);
    for (const item of this.equipment) item.change({ slot: item.properties.validSlots });
    const bare = bareLooks(weenie.properties);
    this.appearance = dressed(bare, kind, this.equipment, realm.facts.wardrobe);
    if (weenie.type === "vendor") this.contents.push(...realm.makeItems(weenie.goods));
  }

  get runRate(): number {
    const runSkill = skillLevel(this.being, SKILL.run);
    return runRate({ runSkill, jumpSkill: 0, burden: 0, stamina: 1, fightingPlayers: false });
  }

  protected get isStuck(): boolean {
    return this.#stalls >= PROGRESS.ticks;
  }

  enter(): void {
    this.standAtHome();
    this.position = copyPosition(this.mover.body.position);
    this.realm.add(this);
    this.realm.play(this, this.#live());
  }

  override order(movement: Movement): void {
    this.#stalls = 0;
    applyMovement(this.mover, movement, () => this.quarry);
    super.order(movement);
  }

  protected standAtHome(): void {
    const { space } = this.realm;
    const { body } = this.mover;
    if (placeOnFloor(space, body, this.home) !== "placed") putBody(space, body, this.home);
  }

  /** Ends whatever it was doing. */
  protected begin(task: Chain | undefined): void {
    this.#task = task;
    if (task) this.realm.play(this, this.#whileCurrent(task));
  }

  /** One tick of physics. Nobody is told. */
  protected step(): void {
    const { body } = this.mover;
    for (let step = 0; step < STEPS_PER_TICK; step++) this.mover.advance(TICK / STEPS_PER_TICK);
    const hasTurned = body.position.orientation.z !== this.position.orientation.z;
    const hasMoved = distanceBetween(body.position, this.position) > PROGRESS.metres;
    this.#stalls = hasMoved || hasTurned ? 0 : this.#stalls + 1;
    this.onGround = isOnGround(body);
    this.realm.move(this, copyPosition(body.position));
  }

  /** Whether it got there. */
  protected *walk(order: Movement): Chain<boolean> {
    this.adopt(order);
    while (this.mover.moveTo && !this.isStuck) {
      yield TICK;
      this.step();
      this.broadcast(this.positionUpdate());
    }
    const hasArrived = !this.mover.moveTo;
    this.movement = holding(STATE.ready, this.stance);
    if (!hasArrived) this.order(this.movement);
    return hasArrived;
  }

  *#whileCurrent(task: Chain): Chain {
    for (const wait of task) {
      yield wait;
      if (this.#task !== task) return;
    }
    if (this.#task === task) this.#task = undefined;
  }

  *#stroll([east, north]: readonly [number, number]): Chain {
    const haunt = copyPosition(this.home);
    haunt.origin.x += east;
    haunt.origin.y += north;
    settleOutdoors(haunt);
    yield* this.walk(goingTo(this, haunt, this.runRate));
  }

  #hasAudience(): boolean {
    for (const { position } of this.watchers) {
      if (distanceBetween(this.position, position) <= AUDIENCE_RANGE) return true;
    }
    return false;
  }

  *#live(): Chain {
    const { random } = this.realm;
    const { haunts } = this.kind.weenie;
    const { heartbeatInterval = HEARTBEAT } = this.properties;
    for (yield random() * heartbeatInterval; this.isAlive; yield heartbeatInterval) {
      recover(this.realm, this);
      if (haunts && !this.#task && this.#hasAudience())
        this.begin(this.#stroll(pick(random, haunts)));
    }
  }
}
