import type { AnimationHook } from "../dat/records/models/animation-hook.ts";
import { type Frame, frame } from "../geometry/frame.ts";
import { copyPosition, type Position } from "../geometry/position.ts";
import { rotate, setQuat } from "../geometry/quaternion.ts";
import type { Seconds } from "../geometry/scalar.ts";
import { length, scale, setVector, type Vec3 } from "../geometry/vector.ts";
import { type Body, hasState, isOnGround, launchBody } from "../physics/body.ts";
import { setEthereal } from "../physics/ethereal.ts";
import type { Space } from "../physics/space.ts";
import { stepBody } from "../physics/step.ts";
import { PhysicsState } from "../protocol/messages/constants/objects.ts";
import { type Activity, isLocomotion, momentum, standing, steered } from "./activity.ts";
import { Animator } from "./animation/animator.ts";
import { HookQueue } from "./animation/hook-queue.ts";
import type { MotionSet } from "./animation/motion-set.ts";
import { type Command, STATE } from "./commands.ts";
import { Errand, type Goal, type Terms } from "./errand.ts";
import { SolidParts } from "./solid-parts.ts";

/** A body that animation moves. The player, creatures, doors and arrows are all this. */
export class Mover {
  readonly body: Body;
  readonly animator: Animator;
  /** Where the body was before its last step, and how long that step took. */
  readonly previous: Position;
  lastStep: Seconds = 0;
  /** The sum of all its steps. */
  age: Seconds = 0;
  /** How often it has been halted. */
  halts = 0;

  /** As the server last gave it. The player's own, from its skill, comes first. */
  givenRunRate = 1;
  ownRunRate: number | undefined;
  /** Whether it turns at a runner's pace when sent somewhere, as the player does. */
  brisk = false;
  /** False while its own player steers it. */
  underOrders = true;
  /** The sequence of the last action that the server gave it. */
  lastAction: number | undefined;
  /** What it has been told to stay against. Doing so is a job for `adjustOffset`. */
  stuckTo: Body | undefined;

  /** May change a step's own motion, which is in the body's axes, before physics sees it. */
  adjustOffset: ((offset: Frame, dt: Seconds) => void) | undefined;
  /** Gets each hook once, in order, after the step that passed it. */
  onHook: ((hook: AnimationHook) => void) | undefined;

  readonly #space: Space;
  readonly #offset = frame();
  readonly #hooks = new HookQueue();
  readonly #solidParts: SolidParts | undefined;
  #activity: Activity;
  #errand: Errand | undefined;
  #rooted = false;
  #aloft = false;

  constructor(space: Space, body: Body, motions: MotionSet) {
    this.#space = space;
    this.body = body;
    this.animator = new Animator(motions);
    this.previous = copyPosition(body.position);
    this.#activity = standing(motions.defaultStance);
    this.#solidParts = SolidParts.of(body);
    this.settle();
  }

  get runRate(): number {
    return this.ownRunRate ?? this.givenRunRate;
  }

  /** What it was last told to do, which it does as far as it can. */
  get activity(): Activity {
    return this.#activity;
  }

  /** The move-to or turn-to under way. */
  get errand(): Errand | undefined {
    return this.#errand;
  }

  /** Gathering itself for a standing jump: it may turn, and keeps its other motion for the leap. */
  get rooted(): boolean {
    return this.#rooted;
  }

  /** Whether it is a creature with no ground to push against. */
  get airborne(): boolean {
    const { body } = this;
    const falls = body.role !== "object" && hasState(body, PhysicsState.gravity);
    return falls && body.cell !== undefined && !isOnGround(body);
  }

  /** Ends any errand. */
  act(activity: Activity, rooted = false): void {
    if (this.#errand) this.#errand.outcome ??= "cancelled";
    this.#errand = undefined;
    this.stuckTo = undefined;
    this.#rooted = rooted;
    this.#noticeGround();
    this.#show(activity);
  }

  /** Plays an action after those already queued. False if it cannot, in this stance or in the air. */
  perform(action: Command, speed = 1): boolean {
    this.#noticeGround();
    return !this.#aloft && this.animator.perform({ command: action, speed });
  }

  /** Stops, and then makes for the goal. The errand's outcome is set when it ends. */
  undertake(goal: Goal, terms: Terms, stance = this.#activity.stance): Errand {
    this.act(standing(stance));
    this.underOrders = true;
    const errand = new Errand(this.body, goal, terms, this.brisk);
    this.#errand = errand;
    this.#pursue(errand);
    return errand;
  }

  /** Leaves the ground with its present motion. Gives the velocity, in its own axes. */
  leap(upwardSpeed: number): Vec3 {
    const velocity = { ...momentum(this.#activity, this.runRate), z: upwardSpeed };
    launchBody(this.body, rotate(this.body.position.orientation, velocity));
    this.#noticeGround();
    return velocity;
  }

  /** Skips what is queued, so that an object first seen open, seated or dead is so at once. */
  settle(): void {
    this.animator.playlist.skipToLast();
    this.#solidParts?.follow(this.animator.playlist);
  }

  /** Ends all locomotion, once a teleport has placed the body. A stance, pose or action goes on. */
  halt(): void {
    const moving = isLocomotion(this.#activity) || this.#aloft;
    this.act(isLocomotion(this.#activity) ? standing(this.#activity.stance) : this.#activity);
    if (moving) this.settle();
    this.halts++;
    setVector(this.body.velocity, 0, 0, 0);
    copyPosition(this.body.position, this.previous);
  }

  /** One physics step. */
  advance(dt: Seconds): void {
    const { body } = this;
    copyPosition(body.position, this.previous);
    this.lastStep = dt;
    // Outside the loaded world nothing plays, so whatever is queued would be stale on its return.
    if (!body.cell) this.settle();
    if (!body.cell || hasState(body, PhysicsState.frozen)) return;
    this.#noticeGround();
    stepBody(this.#space, body, this.#ownMotion(dt), dt);
    if (this.airborne && !this.#aloft) this.#carryOverEdge();
    this.#noticeGround();
    if (this.#errand && body.footing !== "airborne") this.#pursue(this.#errand);
    this.#runHooks();
  }

  #ownMotion(dt: Seconds): Frame {
    const { body } = this;
    const offset = this.#offset;
    setVector(offset.origin, 0, 0, 0);
    setQuat(offset.orientation, 1, 0, 0, 0);
    if (!hasState(body, PhysicsState.hidden)) {
      this.age += dt;
      this.animator.playlist.advance(dt, offset, this.#hooks);
      scale(offset.origin, isOnGround(body) ? body.scale : 0, offset.origin);
      this.#solidParts?.follow(this.animator.playlist);
    }
    this.adjustOffset?.(offset, dt);
    return offset;
  }

  /** Walking is animation and leaves no velocity, so a creature would drop straight off a ledge. */
  #carryOverEdge(): void {
    const { velocity, position } = this.body;
    const carried = momentum(this.#activity, this.runRate);
    if (length(carried) === 0) return;
    rotate(position.orientation, carried, carried);
    setVector(velocity, carried.x, carried.y, velocity.z);
  }

  #noticeGround(): void {
    if (this.airborne === this.#aloft) return;
    this.#aloft = !this.#aloft;
    if (this.#aloft) this.#rooted = false;
    this.settle();
    this.#show(this.#activity);
  }

  #show(activity: Activity): void {
    this.#activity = activity;
    const pinned = (this.#aloft || this.#rooted) && activity.state !== STATE.dead;
    const state = this.#aloft ? STATE.falling : STATE.ready;
    this.animator.show(pinned ? { ...activity, state, speed: 1, sidestep: 0 } : activity);
  }

  #pursue(errand: Errand): void {
    const { steering } = errand;
    errand.review(this.animator.busy);
    if (errand.outcome) {
      this.act(standing(this.#activity.stance));
      if (errand.outcome === "done" && errand.sticky) this.stuckTo = errand.target;
    } else if (errand.steering !== steering) {
      this.#show(steered(this.#activity.stance, errand.steering, this.runRate));
    }
  }

  #runHooks(): void {
    for (let hook = this.#hooks.take(); hook; hook = this.#hooks.take()) {
      if (hook.type === "Ethereal") setEthereal(this.#space, this.body, hook.ethereal);
      this.onHook?.(hook);
    }
  }
}
