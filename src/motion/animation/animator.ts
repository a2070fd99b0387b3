import { addScaled, setVector } from "../../geometry/vector.ts";
import type { Activity } from "../activity.ts";
import { type Command, isAction, isModifier, isStance, STATE } from "../commands.ts";
import type { Clip, Motion, MotionSet, Paced } from "./motion-set.ts";
import { Playlist, rateOf } from "./playlist.ts";
import { type Leg, legsOfAction, legsToStance, legsToState } from "./transitions.ts";

/** Clips. An object that is this far behind its orders gives up on them. */
const LONGEST_BACKLOG = 32;

/** Keeps a playlist filled with the links and the cycle that an activity calls for. */
export class Animator {
  readonly playlist = new Playlist();
  readonly #motions: MotionSet;
  #stance: Command;
  /** The activity's state, as far as the table allows it. */
  #held: Paced;
  /** The state whose cycle ends the playlist: the held one, or a sidestep or turn on the spot. */
  #cycling: Paced;

  constructor(motions: MotionSet) {
    this.#motions = motions;
    this.#stance = motions.defaultStance;
    this.#held = this.#rest;
    this.#cycling = this.#rest;
    this.#queue([], this.#rest.command, this.#rest);
    this.#drive();
  }

  /** Whether links or actions have yet to finish. */
  get busy(): boolean {
    return this.playlist.entries.length > 1;
  }

  /**
   * The metres ahead that it would go if it took up a gait now and left it at once. Starts and
   * stops are played to their ends, and cover the same ground at any speed.
   */
  leastTravel(gait: Command): number {
    const { entries, played } = this.playlist;
    const going = { command: gait, speed: 1 };
    const legsBetween = (from: Paced, to: Paced): Leg[] =>
      legsToState(this.#motions, this.#stance, from, to);
    const start = this.#cycling.command === gait ? [] : legsBetween(this.#cycling, going);
    const legs = [...start, ...legsBetween(going, this.#rest)];
    const toCome = legs.flatMap(({ link }) => link?.clips ?? []);
    const clips = [...entries.slice(0, -1).map(({ clip }) => clip), ...toCome];
    const skipped = this.busy ? Math.floor(played) : 0;
    return clips.reduce((sum, clip, index) => sum + travelOf(clip, index === 0 ? skipped : 0), 0);
  }

  get #rest(): Paced {
    return this.#motions.rest(this.#stance);
  }

  /** What the table lacks or forbids is left as it was. */
  show(activity: Activity): void {
    if (activity.state === STATE.dead && this.#held.command !== STATE.dead) {
      // Death waits for no swing to finish.
      this.playlist.skipToLast();
    }
    this.#takeStance(activity.stance);
    this.#hold(activity);
    this.#enter(
      this.#onTheSpot(STATE.sidestepRight, activity.sidestep) ??
        this.#onTheSpot(STATE.turnRight, activity.turn) ??
        this.#held,
    );
    this.#drive();
    this.#layOver(STATE.sidestepRight, activity.sidestep);
    this.#layOver(STATE.turnRight, activity.turn);
  }

  /** Queues an action behind whatever is playing. False if this stance has no such action. */
  perform(action: Paced): boolean {
    const legs = legsOfAction(this.#motions, this.#stance, this.#cycling, action);
    if (legs.length > 0) this.#queue(legs, action.command, this.#cycling);
    return legs.length > 0;
  }

  #cycleOf(state: Command): Motion | undefined {
    return this.#motions.cycle(this.#stance, state);
  }

  get #isResting(): boolean {
    return this.#held.command === this.#motions.restingState(this.#stance);
  }

  /** At rest, a sidestep or turn plays its own cycle. */
  #onTheSpot(command: Command, speed: number): Paced | undefined {
    return speed !== 0 && this.#isResting && this.#cycleOf(command)
      ? { command, speed }
      : undefined;
  }

  #takeStance(stance: Command): void {
    if (stance === this.#stance || !this.#motions.hasStance(stance)) return;
    const legs = legsToStance(this.#motions, this.#stance, this.#cycling, stance);
    this.#stance = stance;
    this.#held = this.#rest;
    this.#queue(legs, stance, this.#rest);
  }

  #hold({ state, speed }: Activity): void {
    const isHeld = this.#held.command === state;
    if (isHeld && this.#held.speed === speed) return;
    const cycle = this.#cycleOf(state);
    const free = isHeld || this.#isResting;
    if (cycle && (free || !cycle.onlyFromRest)) this.#held = { command: state, speed };
  }

  #enter(state: Paced): void {
    const from = this.#cycling;
    if (state.command !== from.command || state.speed < 0 !== from.speed < 0) {
      this.#queue(legsToState(this.#motions, this.#stance, from, state), state.command, state);
      return;
    }
    this.#cycling = state;
    const repeating = this.playlist.entries.at(-1);
    if (repeating) repeating.rate = rateOf(repeating.clip, state.speed);
  }

  /** Replaces the repeating clip with some links and then the cycle of `state`. */
  #queue(legs: readonly Leg[], purpose: Command, state: Paced): void {
    const { entries } = this.playlist;
    if (entries.length > LONGEST_BACKLOG) this.playlist.skipToLast();
    this.playlist.keep(entries.length - 1);
    const alreadyBound = this.#linksAlreadyLeadingTo(purpose);
    if (alreadyBound > 0) this.playlist.keep(alreadyBound);
    else
      for (let at = 0; at < legs.length; at++) this.#append(legs[at].link, legs[at].speed, purpose);
    this.#append(this.#cycleOf(state.command), state.speed, state.command);
    // A still clip that is not the last would never end.
    for (let at = entries.length - 2; at >= 0; at--) {
      if (entries[at].rate === 0) entries.splice(at, 1);
    }
    this.#cycling = state;
  }

  #append(motion: Motion | undefined, speed: number, purpose: Command): void {
    for (let at = 0; motion && at < motion.clips.length; at++) {
      const clip = motion.clips[at];
      this.playlist.entries.push({ clip, purpose, rate: rateOf(clip, speed) });
    }
  }

  /**
   * How many queued entries reach `goal` before a detour that need not be played. Without this,
   * tapping a key would pile up starts and stops that go on long after the tapping.
   */
  #linksAlreadyLeadingTo(goal: Command): number {
    if (isAction(goal) || isModifier(goal)) return 0;
    const { entries } = this.playlist;
    for (let at = entries.length - 1; at >= 0; at--) {
      if (entries[at].purpose === goal) return at + 1;
      if (!isDetour(entries[at].purpose, goal)) break;
    }
    return 0;
  }

  /** Sets the steady motion to the cycle's own. */
  #drive(): void {
    setVector(this.playlist.velocity, 0, 0, 0);
    setVector(this.playlist.spin, 0, 0, 0);
    this.#push(this.#cycleOf(this.#cycling.command), this.#cycling.speed);
  }

  /** Adds a sidestep or turn to the steady motion, unless it is what plays on the spot. */
  #layOver(command: Command, speed: number): void {
    const cycling = this.#cycling;
    const isOnTheSpot = cycling !== this.#held && cycling.command === command;
    if (speed === 0 || isOnTheSpot || this.#cycleOf(cycling.command)?.excludesModifiers) return;
    this.#push(this.#motions.modifier(this.#stance, command), speed);
  }

  #push(motion: Motion | undefined, speed: number): void {
    if (!motion) return;
    const { velocity, spin } = this.playlist;
    addScaled(velocity, motion.velocity, speed, velocity);
    addScaled(spin, motion.spin, speed, spin);
  }
}

function travelOf({ reel, first, last }: Clip, framesPlayed: number): number {
  const strides = reel.strides?.slice(first + framesPlayed, last + 1) ?? [];
  return strides.reduce((sum, { origin }) => sum + Math.abs(origin.y), 0);
}

function isDetour(purpose: Command, goal: Command): boolean {
  return isStance(purpose) === isStance(goal) && !isAction(purpose) && !isModifier(purpose);
}
