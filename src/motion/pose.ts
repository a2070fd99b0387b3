import { landblockOf } from "../geometry/cell-id.ts";
import { copyFrame, type Frame, frame } from "../geometry/frame.ts";
import { copyPosition, type Position, rebase } from "../geometry/position.ts";
import { copyQuat, normaliseQuat } from "../geometry/quaternion.ts";
import type { Seconds } from "../geometry/scalar.ts";
import { type Reel, unpackFrame } from "./animation/motion-set.ts";
import { type Entry, frameAfter, frameCount } from "./animation/playlist.ts";
import type { Mover } from "./mover.ts";

/** The body is drawn this far in the past, so that its next position is always known. */
const SHORTEST_STEP = 1 / 30;
/** Retail cuts from one animation to another. We fade, for this long. */
const FADE_TIME = 0.12;

/** A frame to blend towards, and how far. */
const goal = { ...frame(), share: 0 };
/** The time not yet stepped. As an argument to a long method it would be boxed for every object. */
const present = { sinceStep: 0 };

/** Written out, because a share passed to `lerp` or `blendQuats` is boxed anew for every part. */
function blendTowardsGoal({ origin: at, orientation: turn }: Frame): void {
  const { origin, orientation, share } = goal;
  const { w, x, y, z } = orientation;
  at.x += (origin.x - at.x) * share;
  at.y += (origin.y - at.y) * share;
  at.z += (origin.z - at.z) * share;
  const shorterWay = turn.w * w + turn.x * x + turn.y * y + turn.z * z < 0 ? -1 : 1;
  turn.w += (shorterWay * w - turn.w) * share;
  turn.x += (shorterWay * x - turn.x) * share;
  turn.y += (shorterWay * y - turn.y) * share;
  turn.z += (shorterWay * z - turn.z) * share;
  normaliseQuat(turn, turn);
}

/** Does nothing to a part that the animation lacks. */
function readPart(entry: Entry, played: number, part: number, out: Frame): void {
  const { partFrames, partCount } = entry.clip.reel;
  if (part < partCount) unpackFrame(partFrames, frameAfter(entry, played) * partCount + part, out);
}

/** Poses `parts` at a point of an animation that repeats. Those that it lacks stay as they are. */
export function sampleLoop(
  reel: Reel,
  playhead: { frames: number },
  parts: readonly Frame[],
): void {
  const { partFrames, partCount, hooks } = reel;
  const whole = Math.floor(playhead.frames) % hooks.length;
  const next = (whole + 1) % hooks.length;
  goal.share = playhead.frames % 1;
  for (let part = 0; part < parts.length && part < partCount; part++) {
    unpackFrame(partFrames, next * partCount + part, goal);
    blendTowardsGoal(unpackFrame(partFrames, whole * partCount + part, parts[part]));
  }
}

/** How a mover looks between its steps. Only what is drawn needs one, and it only reads. */
export class Pose {
  /** Its cell is the body's own, which a body that has just crossed may be a little outside. */
  readonly position: Position;
  /** Relative to `position`, before the body's scale. */
  readonly parts: readonly Frame[];
  readonly #mover: Mover;
  readonly #fadingFrom: readonly Frame[];
  #fadeStart = -Infinity;
  #shownAt = -Infinity;
  #cuts: number;

  /** Parts that no animation moves stay in their `resting` frames. */
  constructor(mover: Mover, resting: readonly Frame[]) {
    this.#mover = mover;
    this.#cuts = mover.animator.playlist.cuts;
    this.position = copyPosition(mover.body.position);
    this.parts = resting.map((part) => copyFrame(part));
    this.#fadingFrom = resting.map(() => frame());
  }

  /** Gives it other resting frames, as when it is taken in hand. */
  rest(resting: readonly Frame[]): void {
    for (const [part, out] of this.parts.entries()) copyFrame(resting[part], out);
  }

  /** Brings `position` up to date. `sinceStep` is the time that has not yet been stepped. */
  place(sinceStep: Seconds): void {
    present.sinceStep = sinceStep;
    this.#place();
  }

  /** Brings `parts` up to date. What is out of view can do without. */
  arrange(sinceStep: Seconds): void {
    present.sinceStep = sinceStep;
    this.#arrange();
  }

  #place(): void {
    const { sinceStep } = present;
    const { body, previous, lastStep } = this.#mover;
    rebase(
      previous.origin,
      landblockOf(previous.cell),
      landblockOf(body.position.cell),
      goal.origin,
    );
    copyQuat(previous.orientation, goal.orientation);
    goal.share = Math.max(0, SHORTEST_STEP - sinceStep) / Math.max(SHORTEST_STEP, lastStep);
    blendTowardsGoal(copyPosition(body.position, this.position));
  }

  #arrange(): void {
    const now = this.#mover.age + present.sinceStep;
    // What has been out of sight for a while has no pose worth fading from.
    if (this.#wasCut() && now - this.#shownAt < 2 * FADE_TIME) this.#startFade();
    this.#shownAt = now;
    this.#sample();
    goal.share = Math.min(1, 1 - (now - this.#fadeStart) / FADE_TIME);
    for (let part = 0; goal.share > 0 && part < this.parts.length; part++) {
      copyFrame(this.#fadingFrom[part], goal);
      blendTowardsGoal(this.parts[part]);
    }
  }

  #wasCut(): boolean {
    const seen = this.#cuts;
    this.#cuts = this.#mover.animator.playlist.cuts;
    return this.#cuts !== seen;
  }

  #startFade(): void {
    this.#fadeStart = this.#shownAt;
    for (let part = 0; part < this.parts.length; part++) {
      copyFrame(this.parts[part], this.#fadingFrom[part]);
    }
  }

  /** Looks ahead in the playlist to the two frames that the moment lies between. */
  #sample(): void {
    const { entries, played } = this.#mover.animator.playlist;
    if (entries.length === 0) return;
    let at = 0;
    let frames = played + present.sinceStep * Math.abs(entries[0].rate);
    for (; at < entries.length - 1 && frames >= frameCount(entries[at]); at++) {
      const over = frames - frameCount(entries[at]);
      frames = over * Math.abs(entries[at + 1].rate / entries[at].rate);
    }
    const entry = entries[at];
    const whole = Math.floor(frames) % frameCount(entry);
    const closing = whole === frameCount(entry) - 1;
    const following = closing ? entries[Math.min(at + 1, entries.length - 1)] : entry;
    goal.share = frames % 1;
    for (let part = 0; part < this.parts.length; part++) {
      const out = this.parts[part];
      readPart(entry, whole, part, out);
      readPart(following, closing ? 0 : whole + 1, part, copyFrame(out, goal));
      blendTowardsGoal(out);
    }
  }
}
