import { isIndoors } from "../../geometry/cell-id.ts";
import type { Frame } from "../../geometry/frame.ts";
import { distanceBetween, offsetBetween, type Position } from "../../geometry/position.ts";
import { clamp, type Seconds } from "../../geometry/scalar.ts";
import { length, vec3 } from "../../geometry/vector.ts";
import type { Mover } from "../../motion/mover.ts";
import { hasState, isOnGround } from "../../physics/body.ts";
import { isZero } from "../../physics/measures.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import type { PositionReport } from "../../protocol/messages/structures/position-report.ts";
import { Glide } from "./glide.ts";
import { FRESH_FOR, InferredVelocity } from "./inferred-velocity.ts";
import { Leash } from "./leash.ts";

/** An object at rest ends within this distance of the server's position. */
export const RESTING_TOLERANCE = 0.02;
/** ACE's pace for a monster's positions, so one gap is closed as the next is learnt. */
const GLIDE_TIME: Seconds = 0.2;
/** A gap that walls are likely to be in the way of. */
const HOPELESS_GAP = { indoors: 6, outdoors: 15 };
/** So is a smaller one, once something has kept it open for this long. */
const BLOCKED = { gap: 1, patience: 0.5 };
/** A player reports where it stopped a second afterwards. By now, no later position is coming. */
const LAST_WORD: Seconds = 2;
/** Long enough for a body to have fallen or slid to rest. */
const SETTLING: Seconds = 2;
/** A creature that the server has this far from where it sticks is not sticking there. */
const UNSTUCK = 1;

const gap = vec3();

/** Keeps a simulated body true to the server's positions. */
export class Tracker {
  readonly leash = new Leash();
  readonly glide: Glide;
  readonly velocity: InferredVelocity;
  readonly #mover: Mover;
  /** Where it should come to rest, unless it has been sent elsewhere since. */
  #home: Position | undefined;
  #departures = 0;
  #restingFor: Seconds = 0;
  #sincePlaced: Seconds = 0;
  /** Whether nothing but the glide has moved it since the glide began. */
  #glidesAlone = false;
  #hasBumped = false;
  #blockedSince: Seconds | undefined;

  constructor(mover: Mover) {
    this.#mover = mover;
    this.glide = new Glide(mover);
    this.velocity = new InferredVelocity(mover);
    mover.adjustOffset = (offset, dt) => this.#adjust(offset, dt);
  }

  /** Starts a glide to the position. False if the body must be placed there instead. */
  approach(target: Position): boolean {
    const { body } = this.#mover;
    const isFalling = hasState(body, PhysicsState.gravity) && !isOnGround(body);
    const isFixed = body.model.spheres.length === 0 || hasState(body, PhysicsState.frozen);
    if (isFalling || isFixed || this.#isHopeless(target)) return false;
    const interval = this.velocity.age;
    const isUnexplained = !this.#mover.isUnderWay && this.velocity.learn(target);
    this.glide.aimAt(target, isUnexplained ? clamp(interval, GLIDE_TIME, FRESH_FOR) : GLIDE_TIME);
    this.#glidesAlone = true;
    this.#hasBumped = false;
    this.#unstickIfAstray();
    return true;
  }

  /** Takes a position as the server's latest word, once the body is there or on its way. */
  tieTo({ position, onGround }: PositionReport): void {
    this.leash.set(position);
    this.#home = onGround ? this.leash.anchor : undefined;
    this.#departures = this.#mover.departures;
  }

  /** Whether it has long been where it should be, so that further steps would change nothing. */
  get isSettled(): boolean {
    return Math.min(this.#restingFor, this.#sincePlaced) > SETTLING && !this.#home;
  }

  /** For a body that has been placed, launched or lifted: nothing known of its course still holds. */
  reset(): void {
    this.#sincePlaced = 0;
    this.glide.stop();
    this.velocity.forget();
    this.#home = undefined;
    this.#glidesAlone = false;
    this.#blockedSince = undefined;
  }

  /** The server has it off the ground, so it will not come to rest where it last stood. */
  noteFlight(): void {
    this.#home = undefined;
    this.velocity.forget();
  }

  /** Call after each step. Gives a position to place it at, if a glide was stopped short of one. */
  review(dt: Seconds): Position | undefined {
    const mover = this.#mover;
    this.#sincePlaced += dt;
    this.velocity.advance(dt);
    this.#unstickIfAstray();
    if (!isZero(mover.body.impact)) this.#hasBumped = true;
    if (mover.departures !== this.#departures) this.#home = undefined;
    if (mover.isUnderWay) this.velocity.forget();
    if (mover.isUnderWay || mover.isFidgeting) {
      this.#restingFor = 0;
      this.#glidesAlone = false;
      return undefined;
    }
    this.#restingFor += dt;
    return this.#home && !this.glide.isUnderWay ? this.#settle(this.#home) : undefined;
  }

  /** Sticking is so quick that it would undo each step of a glide. */
  #unstickIfAstray(): void {
    if (this.#mover.stuckTo && this.glide.remaining > UNSTUCK) this.#mover.stickTo(undefined);
  }

  #settle(home: Position): Position | undefined {
    if (!this.#glidesAlone && this.#restingFor < LAST_WORD) return undefined;
    const isThere = distanceBetween(this.#mover.body.position, home) <= RESTING_TOLERANCE;
    if (isThere || this.#glidesAlone) {
      this.#home = undefined;
      return isThere ? undefined : home;
    }
    this.glide.aimAt(home, GLIDE_TIME);
    this.#glidesAlone = true;
    return undefined;
  }

  #isHopeless(target: Position): boolean {
    const { body, age } = this.#mover;
    const distance = length(offsetBetween(body.position, target, gap));
    const isBlocked = distance > BLOCKED.gap && (this.#hasBumped || Math.abs(gap.z) > BLOCKED.gap);
    this.#blockedSince = isBlocked ? (this.#blockedSince ?? age) : undefined;
    if (age - (this.#blockedSince ?? age) > BLOCKED.patience) return true;
    return !(distance < (isIndoors(target.cell) ? HOPELESS_GAP.indoors : HOPELESS_GAP.outdoors));
  }

  #adjust(offset: Frame, dt: Seconds): void {
    this.leash.brake(this.#mover.body, offset);
    this.glide.addTo(offset, dt);
  }
}
