import type { AnimationHook } from "../dat/records/models/animation-hook.ts";
import { type Frame, frame } from "../geometry/frame.ts";
import { copyPosition, type Position } from "../geometry/position.ts";
import { rotate, setQuat } from "../geometry/quaternion.ts";
import type { Seconds } from "../geometry/scalar.ts";
import { length, scale, setVector, type Vec3 } from "../geometry/vector.ts";
import { type Body, hasState, isOnGround, launchBody } from "../physics/body.ts";
import { setEthereal } from "../physics/ethereal.ts";
import { isZero } from "../physics/measures.ts";
import type { Space } from "../physics/space.ts";
import { stepBody } from "../physics/step.ts";
import { PhysicsState } from "../protocol/messages/constants/objects.ts";
import {
  type Activity,
  coversGround,
  isLocomotion,
  momentum,
  standing,
  steered,
} from "./activity.ts";
import { driftBody, isPresent } from "./adrift.ts";
import { Animator } from "./animation/animator.ts";
import { HookQueue } from "./animation/hook-queue.ts";
import type { MotionSet } from "./animation/motion-set.ts";
import { type Command, STATE } from "./commands.ts";
import { type Goal, MoveTo, type Terms } from "./move-to.ts";
import { SolidParts } from "./solid-parts.ts";
import { Sticking } from "./sticking.ts";

const offset = frame();

/** A body that animation moves. The player, creatures, doors and arrows are all this. */
export class Mover {
  readonly body: Body;
  readonly animator: Animator;
  /** Where the body was before its last step, and how long that step took. */
  readonly previous: Position;
  lastStep: Seconds = 0;
  /** Set while its steps are put off: how far it is behind the rest of the world. */
  lag: { readonly seconds: Seconds } | undefined;
  /** The sum of all its steps. */
  age: Seconds = 0;
  /** How often it has been halted. */
  halts = 0;
  /** How often it has been set on a course that covers ground. */
  departures = 0;

  /** As the server last gave it. The player's own, from its skill, comes first. */
  givenRunRate = 1;
  ownRunRate: number | undefined;
  /** Whether it turns at a runner's pace when sent somewhere, as the player does. */
  brisk = false;
  /** False while its own player steers it. */
  underOrders = true;
  /** The sequence of the last action that the server gave it. */
  lastAction: number | undefined;

  /** May change a step's own motion, which is in the body's axes, before physics sees it. */
  adjustOffset: ((offset: Frame, dt: Seconds) => void) | undefined;
  /** Gets each hook once, in order, after the step that passed it. */
  onHook: ((hook: AnimationHook) => void) | undefined;

  readonly #space: Space;
  readonly #hooks = new HookQueue();
  readonly #solidParts: SolidParts | undefined;
  #activity: Activity;
  #moveTo: MoveTo | undefined;
  #sticking: Sticking | undefined;
  #mimed: Activity | undefined;
  /** While it mimes, and until it has come out of the gait, its animation moves it nowhere. */
  #treads = false;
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
  get moveTo(): MoveTo | undefined {
    return this.#moveTo;
  }

  get stuckTo(): Body | undefined {
    return this.#sticking?.target;
  }

  /** Whether an order or a velocity is taking it somewhere. */
  get isUnderWay(): boolean {
    const isSent = this.#moveTo?.travels === true || this.#sticking !== undefined;
    const isFlung = this.body.model.spheres.length > 0 && !isZero(this.body.velocity);
    return isSent || isFlung || coversGround(this.#activity);
  }

  /** Whether it is turning, or playing a link or an action, any of which may shift it a little. */
  get isFidgeting(): boolean {
    return this.#activity.turn !== 0 || (this.animator.busy && !this.#treads);
  }

  /** Gathering itself for a standing jump: it may turn, and keeps its other motion for the leap. */
  get rooted(): boolean {
    return this.#rooted;
  }

  /** Whether it is a creature with no ground to push against. */
  get airborne(): boolean {
    const { body } = this;
    const falls = body.role !== "object" && hasState(body, PhysicsState.gravity);
    return falls && isPresent(body) && !isOnGround(body);
  }

  /** Ends any move-to. */
  act(activity: Activity, rooted = false): void {
    if (this.#moveTo) this.#moveTo.outcome ??= "cancelled";
    this.#moveTo = undefined;
    this.#sticking = undefined;
    this.#mimed = undefined;
    this.#treads = false;
    if (coversGround(activity)) this.departures++;
    this.#rooted = rooted;
    this.#noticeGround();
    this.#show(activity);
  }

  /** Plays an action after those already queued. False if it cannot, in this stance or in the air. */
  perform(action: Command, speed = 1): boolean {
    this.#noticeGround();
    return !this.#aloft && this.animator.perform({ command: action, speed });
  }

  /** Stops, and then makes for the goal. The move-to's outcome is set when it ends. */
  undertake(goal: Goal, terms: Terms, stance = this.#activity.stance): MoveTo {
    this.act(standing(stance));
    this.underOrders = true;
    const moveTo = new MoveTo(this.body, goal, terms, this.brisk);
    this.#moveTo = moveTo;
    if (moveTo.travels) this.departures++;
    this.#pursue(moveTo);
    return moveTo;
  }

  /** Stays against a target for a second, or until its next order. */
  stickTo(target: Body | undefined): void {
    this.#sticking = target && new Sticking(this.body, target, this.runRate);
    if (target) this.departures++;
  }

  /** Gives up following, facing or sticking to a body. */
  loseSightOf(target: Body): void {
    if (this.stuckTo === target) this.#sticking = undefined;
    if (this.#moveTo?.target !== target) return;
    this.#moveTo.outcome = "targetGone";
    this.act(standing(this.#activity.stance));
  }

  /** Shows a gait while something else moves it, if it has nothing better to show. */
  mime(gait: Activity | undefined): void {
    const isIdle = this.#activity.state === STATE.ready && !this.#moveTo;
    if (gait ? !isIdle || this.isFidgeting : !this.#mimed) return;
    this.#mimed = gait;
    this.#treads = true;
    this.#show(this.#activity);
  }

  /** Takes on the server's `PhysicsState` bits. */
  setState(state: number): void {
    const { body } = this;
    const lost = body.state & ~state;
    body.state = state;
    body.solidifying = false;
    if (lost & PhysicsState.ethereal && body.role === "object")
      setEthereal(this.#space, body, false);
    // What was queued while nobody could see it is stale.
    if (lost & PhysicsState.hidden) this.settle();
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
    const moving = isLocomotion(this.#activity) || this.#aloft || this.#treads;
    this.act(isLocomotion(this.#activity) ? standing(this.#activity.stance) : this.#activity);
    if (moving) this.settle();
    this.halts++;
    setVector(this.body.velocity, 0, 0, 0);
    copyPosition(this.body.position, this.previous);
  }

  /** One physics step. As in retail, the body moves first, and then sees to its target and move-to. */
  advance(dt: Seconds): void {
    const { body } = this;
    copyPosition(body.position, this.previous);
    this.lastStep = dt;
    // Outside the loaded world nothing plays, so whatever is queued would be stale on its return.
    if (!isPresent(body)) this.settle();
    if (!isPresent(body) || hasState(body, PhysicsState.frozen)) return;
    this.#noticeGround();
    if (this.#sticking?.isOver) this.#sticking = undefined;
    if (body.adrift) driftBody(body, this.#ownMotion(dt), dt);
    else stepBody(this.#space, body, this.#ownMotion(dt), dt);
    if (this.airborne && !this.#aloft) this.#carryOverEdge();
    this.#noticeGround();
    if (this.#moveTo && body.footing !== "airborne") this.#pursue(this.#moveTo);
    this.#runHooks();
  }

  /** The step of an object in a hand, which plays its animation and goes nowhere by it. */
  advanceHeld(dt: Seconds): void {
    this.#ownMotion(dt);
    this.#runHooks();
  }

  #ownMotion(dt: Seconds): Frame {
    const { body } = this;
    setVector(offset.origin, 0, 0, 0);
    setQuat(offset.orientation, 1, 0, 0, 0);
    this.age += dt;
    if (!hasState(body, PhysicsState.hidden)) {
      this.animator.playlist.advance(dt, offset, this.#hooks);
      scale(offset.origin, isOnGround(body) && !this.#treads ? body.scale : 0, offset.origin);
      if (!this.#mimed && !this.animator.busy) this.#treads = false;
      if (isOnGround(body)) this.#sticking?.pull(offset, dt);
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
    this.animator.show(
      pinned ? { ...activity, state, speed: 1, sidestep: 0 } : (this.#mimed ?? activity),
    );
  }

  #pursue(moveTo: MoveTo): void {
    const { steering } = moveTo;
    moveTo.review(this.animator.busy);
    if (moveTo.outcome) {
      this.act(standing(this.#activity.stance));
      if (moveTo.outcome === "done" && moveTo.sticky && moveTo.target)
        this.#sticking = new Sticking(this.body, moveTo.target, this.runRate);
    } else if (moveTo.steering !== steering) {
      this.#show(steered(this.#activity.stance, moveTo.steering, this.runRate));
    }
  }

  #runHooks(): void {
    for (let hook = this.#hooks.take(); hook; hook = this.#hooks.take()) {
      if (hook.type === "Ethereal") setEthereal(this.#space, this.body, hook.ethereal);
      this.onHook?.(hook);
    }
  }
}
