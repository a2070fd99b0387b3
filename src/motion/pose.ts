import { FLOATS_PER_FRAME } from "../dat/records/models/animation.ts";
import { landblockOf } from "../geometry/cell-id.ts";
import { copyFrame, type Frame, frame } from "../geometry/frame.ts";
import { copyPosition, type Position, rebase } from "../geometry/position.ts";
import { copyQuat, normaliseQuat, setQuat } from "../geometry/quaternion.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Reel } from "./animation/motion-set.ts";
import { frameAfter, frameCount } from "./animation/playlist.ts";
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

/**
 * Poses `parts` between a frame of one animation and a frame of another, by the goal's share. One
 * that lacks a part leaves it to the other. Most of a crowd's time goes here, so it is written out.
 */
function blendFrames(
  first: Reel,
  firstFrame: number,
  second: Reel,
  secondFrame: number,
  parts: readonly Frame[],
): void {
  const { share } = goal;
  const count = Math.min(parts.length, Math.max(first.partCount, second.partCount));
  for (let part = 0; part < count; part++) {
    const inFirst = (firstFrame * first.partCount + part) * FLOATS_PER_FRAME;
    const inSecond = (secondFrame * second.partCount + part) * FLOATS_PER_FRAME;
    const from = part < first.partCount ? first.partFrames : second.partFrames;
    const to = part < second.partCount ? second.partFrames : first.partFrames;
    const a = part < first.partCount ? inFirst : inSecond;
    const b = part < second.partCount ? inSecond : inFirst;
    const { origin, orientation } = parts[part];
    origin.x = from[a] + (to[b] - from[a]) * share;
    origin.y = from[a + 1] + (to[b + 1] - from[a + 1]) * share;
    origin.z = from[a + 2] + (to[b + 2] - from[a + 2]) * share;
    let w = from[a + 3];
    let x = from[a + 4];
    let y = from[a + 5];
    let z = from[a + 6];
    const isShorterWay = w * to[b + 3] + x * to[b + 4] + y * to[b + 5] + z * to[b + 6] >= 0;
    const toward = isShorterWay ? share : -share;
    w += to[b + 3] * toward - w * share;
    x += to[b + 4] * toward - x * share;
    y += to[b + 5] * toward - y * share;
    z += to[b + 6] * toward - z * share;
    const shrink = 1 / Math.sqrt(w * w + x * x + y * y + z * z);
    orientation.w = w * shrink;
    orientation.x = x * shrink;
    orientation.y = y * shrink;
    orientation.z = z * shrink;
    if (!(shrink > 0 && shrink < Infinity)) setQuat(orientation, 1, 0, 0, 0);
  }
}

/** Poses `parts` at a point of an animation that repeats. Those that it lacks stay as they are. */
export function sampleLoop(
  reel: Reel,
  playhead: { frames: number },
  parts: readonly Frame[],
): void {
  const whole = Math.floor(playhead.frames);
  goal.share = playhead.frames - whole;
  blendFrames(reel, whole % reel.hooks.length, reel, (whole + 1) % reel.hooks.length, parts);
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
    const next = frameAfter(following, closing ? 0 : whole + 1);
    goal.share = frames - Math.floor(frames);
    blendFrames(entry.clip.reel, frameAfter(entry, whole), following.clip.reel, next, this.parts);
  }
}
