import { distanceBetween, type Position } from "../../../../geometry/position.ts";
import { pick } from "../../../../geometry/random.ts";
import type { Seconds } from "../../../../geometry/scalar.ts";
import { type Command, STANCE, STATE } from "../../../../motion/commands.ts";
import { createBody } from "../../../../physics/body.ts";
import { putBody } from "../../../../physics/placement.ts";
import { EffectType } from "../../../../protocol/messages/constants/effects.ts";
import { PhysicsState } from "../../../../protocol/messages/constants/objects.ts";
import { RESPAWN_SECONDS } from "../../../content/objects/creatures.ts";
import { RETALIATES } from "../../../content/objects/properties.ts";
import { attacking, goingTo, holding, pursuing } from "../../descriptions/motions.ts";
import type { Kind } from "../../facts.ts";
import type { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { gapBetween, turnTowards } from "../../realm/shapes.ts";
import { isInView } from "../../realm/sight.ts";
import { swingSpeed } from "../combat/blows.ts";
import { maul } from "../combat/wounds.ts";
import { shareExperience } from "../company/spoils.ts";
import { momentOfImpact, timeToPlay } from "../durations.ts";
import { leaveCorpse } from "../items/containers.ts";
import { TICK, Walker } from "./walker.ts";

const MELEE_RANGE = 0.75;
/** Degrees that it may be off its target and still strike. */
const STRIKING_ARC = 20;
const LONGEST_CHASE = 96;
const USUAL_HOME_RADIUS = 192;
const USUAL_AWARENESS = 18;
/** After a swing, the wait before it moves, and the longest before it swings again. */
const RECOVERY = { move: 0.5, swing: 1 };
const PAUSE_WHEN_STUCK: Seconds = 1;
const TIME_TO_LOOK_AROUND: Seconds = 0.75;
const GHOSTLY = PhysicsState.ethereal | PhysicsState.ignoreCollisions;

/** A creature that fights. Like ACE's, it runs straight at its target and knows no way round. */
export class Beast extends Walker {
  /** The harm that each player has done it. */
  readonly harm = new Map<Player, number>();
  readonly #returns: boolean;
  #isAwake = false;
  #hasMoved = true;

  constructor(realm: Realm, id: number, kind: Kind, home: Position, returns: boolean) {
    super(realm, id, kind, home);
    this.#returns = returns;
  }

  override enter(): void {
    super.enter();
    this.playEffect(EffectType.create);
    if (this.properties.tolerance === RETALIATES) return;
    this.realm.hunters.add(this);
    this.realm.after(TIME_TO_LOOK_AROUND, this, () => this.#lookAround());
  }

  /** For a hunter, whenever a player has moved. */
  notice(player: Player): void {
    if (this.#isAwake || !this.#canFight(player)) return;
    const { awareness = USUAL_AWARENESS } = this.properties;
    if (gapBetween(this, player) <= awareness) this.provoke(player);
  }

  provoke(player: Player): void {
    if (this.#isAwake || !this.isAlive) return;
    this.#isAwake = true;
    this.begin(this.#hunt(player));
  }

  die(killer: Player): void {
    const { realm } = this;
    const total = [...this.harm.values()].reduce((sum, harm) => sum + harm, 0);
    for (const [player, harm] of this.harm) {
      const share = ((this.properties.experience ?? 0) * harm) / total;
      if (realm.has(player)) shareExperience(realm, player, share);
    }
    realm.hunters.delete(this);
    this.#release();
    this.stance = STANCE.peace;
    this.adopt(holding(STATE.dead));
    this.begin(this.#expire(killer));
  }

  *#expire(killer: Player): Chain {
    const { realm, kind, home } = this;
    yield timeToPlay(this, STATE.dead);
    leaveCorpse(realm, this, killer.name);
    realm.space.removeBody(this.mover.body);
    realm.remove(this);
    if (!this.#returns) return;
    realm.schedule.after(RESPAWN_SECONDS, () => {
      new Beast(realm, realm.nextItemId(), kind, home, true).enter();
    });
  }

  #lookAround(): void {
    if (this.realm.hunters.has(this)) for (const player of this.watchers) this.notice(player);
  }

  #canFight(player: Player): boolean {
    const isPresent = !player.inPortalSpace && player.activity !== "leaving";
    return isPresent && player.isAlive && isInView(player, this);
  }

  #keepsAfter(player: Player): boolean {
    const { homeRadius = USUAL_HOME_RADIUS } = this.properties;
    const isNearHome = distanceBetween(this.position, this.home) <= homeRadius;
    return isNearHome && this.#canFight(player) && gapBetween(this, player) < LONGEST_CHASE;
  }

  #release(): void {
    if (this.quarry) this.realm.space.removeBody(this.quarry);
    this.quarry = undefined;
  }

  /** Lets time pass in its own ticks. While it sticks to its target, nobody is told where it is. */
  *#pass(player: Player, time: Seconds): Chain {
    for (let left = time; left > 0; left -= TICK) {
      yield TICK;
      if (this.quarry) putBody(this.realm.space, this.quarry, player.position);
      const isTravelling = this.mover.moveTo !== undefined;
      this.step();
      if (isTravelling) this.broadcast(this.positionUpdate());
    }
  }

  #changeStance(stance: Command): Seconds {
    const time = timeToPlay(this, stance);
    this.stance = stance;
    this.adopt(holding(STATE.ready, stance));
    return time;
  }

  /** Gives the time that the swing takes. */
  #swing(player: Player): Seconds {
    const { realm } = this;
    const swings = this.kind.manoeuvres.filter(({ stance }) => stance === this.stance);
    const { motion, height } = pick(realm.random, swings);
    const speed = swingSpeed(this);
    const time = timeToPlay(this, motion) / speed;
    if (this.#hasMoved) {
      // ACE makes clients put it exactly where it strikes from.
      this.stamps.next("teleport");
      this.broadcast(this.positionUpdate());
    }
    this.#hasMoved = false;
    this.movement = holding(STATE.ready, this.stance);
    this.order(attacking(this, motion, speed, player));
    realm.after(time * momentOfImpact(this, motion), player, () => {
      if (this.isAlive && this.#canFight(player)) maul(realm, this, player, height);
    });
    return time;
  }

  *#fight(player: Player): Chain {
    const { realm } = this;
    const ready = { move: 0, swing: 0 };
    while (this.#keepsAfter(player)) {
      const isInRange = gapBetween(this, player) <= MELEE_RANGE;
      if (isInRange && Math.abs(turnTowards(this, player)) <= STRIKING_ARC) {
        if (realm.now >= ready.swing) {
          const end = realm.now + this.#swing(player);
          ready.move = end + RECOVERY.move;
          ready.swing = end + RECOVERY.swing * realm.random();
        }
      } else if (this.mover.moveTo && this.isStuck) {
        this.adopt(holding(STATE.ready, this.stance));
        ready.move = realm.now + PAUSE_WHEN_STUCK;
      } else if (!this.mover.moveTo && realm.now >= ready.move) {
        this.#hasMoved = true;
        this.adopt(pursuing(this, player, this.runRate));
      }
      yield* this.#pass(player, TICK);
    }
  }

  *#hunt(player: Player): Chain {
    const { model } = player.kind;
    this.quarry = createBody({ model, position: player.position, state: GHOSTLY });
    yield* this.#pass(player, TICK);
    yield* this.#pass(player, this.#changeStance(STANCE.unarmed));
    yield* this.#fight(player);
    this.#release();

    if (!(yield* this.walk(goingTo(this, this.home, this.runRate, { walkRunThreshold: 1 })))) {
      this.standAtHome();
      this.step();
      this.broadcast(this.positionUpdate());
    }
    this.#changeStance(STANCE.peace);
    this.#isAwake = false;
    this.#hasMoved = true;
    this.realm.after(TIME_TO_LOOK_AROUND, this, () => this.#lookAround());
  }
}
