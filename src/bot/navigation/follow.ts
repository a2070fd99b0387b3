import type { GameObject } from "../../game/objects/game-object.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { distance, type Vec3 } from "../../geometry/vector.ts";
import { STATE } from "../../motion/commands.ts";
import { type Body, isOnGround } from "../../physics/body.ts";
import { flatDistance, pointOf } from "./flat.ts";
import type { Goal } from "./goal.ts";
import { type Helm, TICK_SLACK } from "./helm.ts";
import {
  alongside,
  clearanceOf,
  doorMet,
  girthOf,
  isInTheWay,
  LEAST_CLEARANCE,
  LOOK_AHEAD,
  type Obstacle,
  obstaclesNear,
  pointAhead,
  roomBefore,
  roomBeside,
  sidestep,
  standsOn,
} from "./obstacles.ts";
import { steerTo, strideOf } from "./steering.ts";

export type Stop =
  | { readonly kind: "arrived" }
  /** The goal has moved away from the path's end. */
  | { readonly kind: "outdated" }
  | { readonly kind: "door"; readonly door: GameObject }
  /** It got no nearer to a point, and found no way round. */
  | { readonly kind: "blocked"; readonly ahead: Vec3; readonly obstacles: readonly Obstacle[] };

/** Metres from a corner at which the next is made for. */
const CORNER_REACH = 0.25;
/** Added to the two bodies' girths, to give how near one can come to what stands on the goal. */
const ARMS_LENGTH = 0.4;
/** How far ahead it looks when it slows down for a portal. */
const BRAKING: Seconds = 0.25;
/** Less room than this is not worth creeping up on. */
const LEAST_ROOM = 0.05;
const PROGRESS = { least: 0.1, every: 1.5 as Seconds, periods: 8 };
const LOOK_INTERVAL: Seconds = 0.15;
/** Before the path itself gets no shorter. */
const MOST_SIDESTEPS = 6;

/** Steers along the corners of a path, and round the objects that stand on it. */
export class Follower {
  readonly #helm: Helm;
  readonly #body: Body;
  readonly #goal: Vec3;
  readonly #within: number;
  readonly #entersPortal: boolean;
  readonly #isOutdated: () => boolean;
  #path: Vec3[];
  /** What stands on the goal: the walker makes for it, instead of going round. */
  #occupant: Obstacle | undefined;
  /** Those nearby that it must not touch. */
  #portals: Obstacle[] = [];
  #nearest = Infinity;
  #deadline: Seconds = 0;
  #lastTick = { at: 0, seconds: Infinity };
  #nextLook: Seconds = 0;
  #sidesteps = 0;
  /** How many corners were left when the latest run of sidesteps began. */
  #cornersLeft = Infinity;

  constructor(
    helm: Helm,
    path: Vec3[],
    { within, entersPortal }: Goal,
    isOutdated = (): boolean => false,
  ) {
    this.#isOutdated = isOutdated;
    this.#helm = helm;
    this.#body = helm.mover.body;
    this.#path = path;
    this.#goal = path[path.length - 1];
    this.#within = within;
    this.#entersPortal = entersPortal;
  }

  /** Goes on from where it is, until something stops it. */
  follow(): Promise<Stop> {
    this.#nearest = Infinity;
    return this.#helm.until(() => this.#steer());
  }

  #steer(): Stop | undefined {
    const { game } = this.#helm;
    const here = pointOf(this.#body.position);
    if (this.#isOutdated()) return { kind: "outdated" };
    if (this.#hasArrived(here)) return { kind: "arrived" };
    const door = this.#nearest < Infinity ? doorMet(game, this.#body) : undefined;
    if (door) return { kind: "door", door };

    const hasTurned = this.#passCorners(here);
    const isStalled = !this.#isProgressing(here);
    if (isStalled || game.now >= this.#nextLook) {
      const obstacles = this.#lookAround(here);
      if (!this.#findWay(here, obstacles, isStalled)) {
        return { kind: "blocked", ahead: pointAhead(here, this.#path[0], 0.8), obstacles };
      }
    }
    this.#veerIfTooNear(here);
    const margin = this.#path.length > 1 ? CORNER_REACH : this.#within / 2;
    const controls = steerTo(this.#helm, here, this.#path[0], margin);
    const forward = Math.min(controls.forward, this.#safePace(here, hasTurned));
    this.#helm.steerForTick({ ...controls, forward });
    return undefined;
  }

  /** When its shortest step would end in the portal that it is walking to, it goes alongside. */
  #veerIfTooNear(here: Vec3): void {
    const portal = this.#occupant;
    if (!portal || !this.#portals.includes(portal) || this.#path.length > 1) return;
    // While a start or a stop is being played, it is coming nearer anyway.
    if (this.#helm.mover.animator.busy) return;
    const room = clearanceOf(portal, this.#body, here) - LEAST_CLEARANCE;
    if (room < this.#leastTravel + LEAST_ROOM) this.#path = [alongside(portal, this.#body, here)];
  }

  /** The share of a stride that it may take without a portal's taking it away. */
  #safePace(here: Vec3, hasTurned: boolean): number {
    if (this.#portals.length === 0) return 1;
    const body = this.#body;
    // A server takes the way between two reports for straight, and a halt makes one at the corner.
    const isNear = (portal: Obstacle): boolean => clearanceOf(portal, body, here) < LOOK_AHEAD;
    if (hasTurned && this.#portals.some(isNear)) return 0;
    const ahead = Math.min(...this.#portals.map((portal) => roomBefore(portal, body)));
    const beside = Math.min(...this.#portals.map((portal) => roomBeside(portal, body)));
    const spare = ahead - this.#leastTravel;
    if (spare < LEAST_ROOM) return 0;
    const stride = strideOf(this.#helm);
    const braking = stride * (TICK_SLACK + BRAKING / this.#helm.period);
    return Math.min(spare / (stride * TICK_SLACK), Math.min(ahead, beside) / braking);
  }

  /** How far it goes, however slowly and briefly it now runs. */
  get #leastTravel(): number {
    return this.#helm.mover.animator.leastTravel(STATE.run) * this.#body.scale;
  }

  #hasArrived(here: Vec3): boolean {
    const occupant = this.#occupant;
    if (occupant?.isPortal && !this.#entersPortal) {
      const isBeside = clearanceOf(occupant, this.#body, here) <= ARMS_LENGTH;
      if (isBeside && isOnGround(this.#body)) return true;
    }
    const isAgainst = occupant && !occupant.isPortal;
    const reach = isAgainst ? girthOf(occupant.body) + girthOf(this.#body) + ARMS_LENGTH : 0;
    return isOnGround(this.#body) && distance(here, this.#goal) <= Math.max(this.#within, reach);
  }

  /** Whether there were any. */
  #passCorners(here: Vec3): boolean {
    const before = this.#path.length;
    while (this.#path.length > 1 && flatDistance(here, this.#path[0]) <= CORNER_REACH) {
      this.#path.shift();
      this.#nearest = Infinity;
      if (this.#path.length < this.#cornersLeft) this.#sidesteps = 0;
    }
    return this.#path.length < before;
  }

  #isProgressing(here: Vec3): boolean {
    const { now } = this.#helm.game;
    const seconds = now - this.#lastTick.at;
    // It made little way in a pause, through no fault of the path.
    if (seconds > TICK_SLACK * this.#lastTick.seconds) this.#deadline += seconds;
    this.#lastTick = { at: now, seconds };
    const left = flatDistance(here, this.#path[0]);
    if (left > this.#nearest - PROGRESS.least) return now < this.#deadline;
    this.#nearest = left;
    this.#deadline = now + Math.max(PROGRESS.every, PROGRESS.periods * this.#helm.period);
    return true;
  }

  #lookAround(here: Vec3): Obstacle[] {
    const { game } = this.#helm;
    const body = this.#body;
    this.#nextLook = game.now + LOOK_INTERVAL;
    const near = obstaclesNear(game, body, here);
    this.#occupant = near.find((each) => standsOn(each, body, this.#goal));
    const entrance = this.#entersPortal ? this.#occupant : undefined;
    this.#portals = near.filter((each) => each.isPortal && each !== entrance);
    return near.filter((each) => each !== this.#occupant);
  }

  /** Goes round what is ahead. False if the walker cannot go on. */
  #findWay(here: Vec3, obstacles: readonly Obstacle[], isStalled: boolean): boolean {
    const body = this.#body;
    const ahead = pointAhead(here, this.#path[0], LOOK_AHEAD + strideOf(this.#helm));
    const inTheWay = obstacles.filter((each) => isInTheWay(each, body, here, ahead));
    if (!isStalled && inTheWay.length === 0) return true;
    if (this.#goRound(obstacles)) return true;
    // What is solid may yet move, or be slid past.
    return !isStalled && !inTheWay.some(({ isPortal }) => isPortal);
  }

  #goRound(obstacles: readonly Obstacle[]): boolean {
    if (this.#sidesteps >= MOST_SIDESTEPS) return false;
    if (this.#sidesteps++ === 0) this.#cornersLeft = this.#path.length;
    const detour = sidestep(this.#helm.game, this.#body, obstacles, this.#path);
    if (!detour) return false;
    this.#path = detour;
    this.#nearest = Infinity;
    return true;
  }
}
