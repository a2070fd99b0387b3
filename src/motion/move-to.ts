import { copyPosition, offsetBetween, type Position } from "../geometry/position.ts";
import { facing, headingTowards, rotate } from "../geometry/quaternion.ts";
import { DEGREE } from "../geometry/scalar.ts";
import { scale, type Vec3, vec3 } from "../geometry/vector.ts";
import type { Body } from "../physics/body.ts";
import { MoveToFlag } from "../protocol/messages/constants/movement.ts";
import type { Steering } from "./activity.ts";
import { isPresent } from "./adrift.ts";

/** Retail's parameters for going somewhere. Distances are metres. */
export interface Terms {
  /** `MoveToFlag` bits. */
  readonly flags: number;
  /** Near enough. */
  readonly distanceToObject: number;
  /** Too near, for one that may move away. */
  readonly minimumDistance: number;
  /** It gives up this far from where it started. */
  readonly failDistance: number;
  readonly speed: number;
  /** It runs if it has further than this to go. */
  readonly walkRunThreshold: number;
  /** Degrees. Against an object, it is added to the direction of that object. */
  readonly heading: number;
}

export const USUAL_TERMS: Terms = {
  flags: MoveToFlag.canWalk | MoveToFlag.canRun | MoveToFlag.moveTowards | MoveToFlag.useSpheres,
  distanceToObject: 0.6,
  minimumDistance: 0,
  failDistance: Infinity,
  speed: 1,
  walkRunThreshold: 15,
  heading: 0,
};

export type Goal =
  | { readonly kind: "reach"; readonly target: Body }
  | { readonly kind: "visit"; readonly position: Position }
  | { readonly kind: "face"; readonly target: Body }
  | { readonly kind: "turn" };

export type Outcome = "done" | "cancelled" | "targetGone" | "tooFar";

/** Walking towards the goal, backing off from it while facing it, or turning tail. */
type Course = "approach" | "retreat" | "flee";

type Stage =
  | { kind: "turning"; heading: number; direction: Vec3; left: number; way: number; last: boolean }
  | { kind: "travelling"; course: Course; gap: number }
  | { kind: "settling"; last: boolean };

/** Degrees off course that a traveller lets pass. It is why creatures close in along arcs. */
const COURSE_SLACK = 20;
const HEADING_TOLERANCE = 0.01;
/**
 * One that has come this near to a bare point, and is now leaving it behind, has arrived. With the
 * slack in its course and its long steps it can miss a point narrowly, and it turns too widely to
 * mend that: it would run in circles. An object needs no such rule, since it stops the runner.
 */
const NEAR_MISS = 1;

const FORWARD = vec3(0, 1, 0);
const ahead = vec3();
const offset = vec3();
/** Of the move-to being reviewed. Returned from a call, each would be boxed anew at every step. */
const survey = { gap: 0, strayed: 0, error: 0 };

/** A move-to or turn-to under way: turn on the spot, travel, and perhaps turn again. */
export class MoveTo {
  outcome: Outcome | undefined;
  /** Replaced whenever it changes. */
  steering: Steering;
  readonly target: Body | undefined;
  /** False for a turn on the spot. */
  readonly travels: boolean;
  readonly #body: Body;
  readonly #terms: Terms;
  readonly #destination: Position;
  readonly #start: Position;
  #stage: Stage;
  #forwardWay = 0;
  #turnWay = 0;

  /** `brisk` makes the first turn at a runner's pace, as a player's own are. */
  constructor(body: Body, goal: Goal, terms: Terms, brisk: boolean) {
    this.#body = body;
    // Objects made by spreading come in many shapes, and reading numbers from those boxes them.
    const {
      flags,
      distanceToObject,
      minimumDistance,
      failDistance,
      speed,
      walkRunThreshold,
      heading,
    } = terms;
    this.#terms = {
      flags,
      distanceToObject,
      minimumDistance,
      failDistance,
      speed,
      walkRunThreshold,
      heading,
    };
    this.#start = copyPosition(body.position);
    this.target = "target" in goal ? goal.target : undefined;
    this.#destination = goal.kind === "visit" ? goal.position : (this.target ?? body).position;
    this.travels = goal.kind === "reach" || goal.kind === "visit";
    this.#stage = { kind: "settling", last: !this.travels };
    this.steering = { forward: 0, strafe: 0, turn: 0, walk: !brisk };
  }

  /** Whether the body should stay against its target afterwards. */
  get sticky(): boolean {
    return this.#may(MoveToFlag.sticky);
  }

  /** Call after each step. `busy` is whether links or actions are still playing. */
  review(busy: boolean): void {
    const stage = this.#stage;
    if (this.target && !isPresent(this.target)) this.outcome = "targetGone";
    else if (this.target === this.#body) this.outcome = "done";
    else if (stage.kind === "turning") this.#keepTurning(stage);
    else if (stage.kind === "travelling") this.#keepTravelling(stage, busy);
    else if (!busy) this.#startTurning(stage.last);
  }

  #may(flag: number): boolean {
    return (this.#terms.flags & flag) !== 0;
  }

  /** By retail's reckoning, a gap between two upright cylinders is negative if they overlap. */
  #measureGap(): void {
    const body = this.#body;
    const { target } = this;
    const { x, y, z } = offsetBetween(body.position, this.#destination, offset);
    survey.gap = Math.sqrt(x * x + y * y + z * z);
    if (!this.#may(MoveToFlag.useSpheres)) return;
    const lower = z >= 0 ? body : target;
    const upward = Math.abs(z) - (lower ? lower.model.height * lower.scale : 0);
    survey.gap -=
      body.model.radius * body.scale + (target ? target.model.radius * target.scale : 0);
    if (survey.gap * upward <= 0) return;
    survey.gap = Math.sign(upward) * Math.sqrt(survey.gap * survey.gap + upward * upward);
  }

  /** How far it has come from its start, and how many degrees to its right its course lies. */
  #measureProgress(course: Course): void {
    const { position } = this.#body;
    const { x, y, z } = offsetBetween(this.#start, position, offset);
    survey.strayed = Math.sqrt(x * x + y * y + z * z);
    offsetBetween(position, this.#destination, offset);
    if (course === "flee") scale(offset, -1, offset);
    this.#measureTurn(offset);
  }

  #measureTurn(direction: Vec3): void {
    rotate(this.#body.position.orientation, FORWARD, ahead);
    const across = direction.x * ahead.y - direction.y * ahead.x;
    const along = direction.x * ahead.x + direction.y * ahead.y;
    survey.error = Math.atan2(across, along) / DEGREE;
  }

  #bearing(course?: Course): number {
    offsetBetween(this.#body.position, this.#destination, offset);
    return headingTowards(offset.x, offset.y) + (course === "flee" ? 180 : 0);
  }

  #chooseCourse(): Course | undefined {
    this.#measureGap();
    const { gap } = survey;
    const crowded = this.#may(MoveToFlag.moveAway) && gap < this.#terms.minimumDistance;
    if (this.#may(MoveToFlag.moveAway) && !this.#may(MoveToFlag.moveTowards)) {
      return crowded ? "flee" : undefined;
    }
    if (gap > this.#terms.distanceToObject) return "approach";
    return crowded ? "retreat" : undefined;
  }

  #finalHeading(): number {
    if (!this.target) return this.#terms.heading;
    // A server's turn-to-object carries the heading that it expects, which is no offset.
    return this.#bearing() + (this.travels ? this.#terms.heading : 0);
  }

  #startTurning(last: boolean): void {
    const course = last ? undefined : this.#chooseCourse();
    if (!last && !course) {
      this.#arrive();
      return;
    }
    const heading = last ? this.#finalHeading() : this.#bearing(course);
    const direction = rotate(facing(heading), FORWARD);
    this.#measureTurn(direction);
    const turn = survey.error;
    const way = Math.sign(turn);
    this.#stage = { kind: "turning", heading, direction, left: Infinity, way, last };
    if (Math.abs(turn) > HEADING_TOLERANCE) this.#steer(0, way);
    else this.#keepTurning(this.#stage);
  }

  #keepTurning(stage: Stage & { kind: "turning" }): void {
    this.#measureTurn(stage.direction);
    const left = stage.way * survey.error;
    // No progress means that its table has no turn, and then it must simply face that way.
    const turning = left > HEADING_TOLERANCE && left < stage.left;
    stage.left = left;
    if (turning) return;
    facing(stage.heading, this.#body.position.orientation);
    if (stage.last) this.outcome = "done";
    else this.#setOff();
  }

  #setOff(): void {
    const course = this.#chooseCourse();
    if (!course) {
      this.#arrive();
      return;
    }
    this.#measureGap();
    const { gap } = survey;
    const far = gap - this.#terms.distanceToObject > this.#terms.walkRunThreshold;
    const hurries = this.#may(MoveToFlag.canRun) && (far || !this.#may(MoveToFlag.canWalk));
    this.steering = { ...this.steering, walk: !hurries && !this.#may(MoveToFlag.canCharge) };
    this.#stage = { kind: "travelling", course, gap };
    this.#steer(course === "retreat" ? -1 : 1, 0);
  }

  #keepTravelling(stage: Stage & { kind: "travelling" }, busy: boolean): void {
    const { distanceToObject, minimumDistance, failDistance } = this.#terms;
    this.#measureGap();
    const { gap } = survey;
    this.#measureProgress(stage.course);
    const passed = !this.target && gap > stage.gap && stage.gap < NEAR_MISS;
    stage.gap = gap;
    if (stage.course === "approach" ? gap <= distanceToObject || passed : gap >= minimumDistance) {
      this.#arrive();
    } else if (survey.strayed > failDistance) {
      this.outcome = "tooFar";
    } else {
      const { error } = survey;
      const corrects = !busy && Math.abs(error) > COURSE_SLACK;
      this.#steer(stage.course === "retreat" ? -1 : 1, corrects ? Math.sign(error) : 0);
    }
  }

  #arrive(): void {
    this.#steer(0, 0);
    if (this.#may(MoveToFlag.useFinalHeading)) this.#stage = { kind: "settling", last: true };
    else this.outcome = "done";
  }

  #steer(forwardWay: number, turnWay: number): void {
    if (forwardWay === this.#forwardWay && turnWay === this.#turnWay) return;
    this.#forwardWay = forwardWay;
    this.#turnWay = turnWay;
    const { speed } = this.#terms;
    const { walk } = this.steering;
    this.steering = { forward: forwardWay * speed, strafe: 0, turn: turnWay * speed, walk };
  }
}
