import { landblockOf } from "../geometry/cell-id.ts";
import type { Frame } from "../geometry/frame.ts";
import { copyPosition, type Position, rebase } from "../geometry/position.ts";
import { normaliseQuat } from "../geometry/quaternion.ts";
import type { Seconds } from "../geometry/scalar.ts";
import { vec3 } from "../geometry/vector.ts";
import type { Reel } from "./animation/motion-set.ts";
import { blendFrames, blendTowards, packFrames } from "./animation/packed-frames.ts";
import { frameAfter, frameCount } from "./animation/playlist.ts";
import type { Mover } from "./mover.ts";

/** The body is drawn this far in the past, so that its next position is always known. */
const SHORTEST_STEP = 1 / 30;
/** Retail cuts from one animation to another. We fade, for this long. */
const FADE_TIME = 0.12;

const blend = { share: 0 };
const earlier = vec3();

/** The time that has not been stepped yet. As a bare number it would be boxed for every object. */
export interface Present {
  readonly sinceStep: Seconds;
}

/** Poses `parts` at a point of an animation that repeats. Those that it lacks stay as they are. */
export function sampleLoop(reel: Reel, playhead: { frames: number }, parts: Float32Array): void {
  const whole = Math.floor(playhead.frames);
  const { length } = reel.hooks;
  blend.share = playhead.frames - whole;
  blendFrames(reel, whole % length, reel, (whole + 1) % length, blend, parts);
}

/** How a mover looks between its steps. Only what is drawn needs one, and it only reads. */
export class Pose {
  /** Its cell is the body's own, which a body that has just crossed may be a little outside. */
  readonly position: Position;
  /** Packed frames, relative to `position` and before the body's scale. */
  readonly parts: Float32Array;
  readonly #mover: Mover;
  #fadingFrom: Float32Array | undefined;
  #fadeStart = -Infinity;
  #shownAt = -Infinity;
  #cuts: number;

  /** Parts that no animation moves stay in their `resting` frames. */
  constructor(mover: Mover, resting: readonly Frame[]) {
    this.#mover = mover;
    this.#cuts = mover.animator.playlist.cuts;
    this.position = copyPosition(mover.body.position);
    this.parts = packFrames(resting);
  }

  /** Gives it other resting frames, as when it is taken in hand. */
  rest(resting: readonly Frame[]): void {
    packFrames(resting, this.parts);
  }

  /** Brings `position` up to date. A body whose steps lag is carried on the way that it was going. */
  place({ sinceStep }: Present): void {
    const { body, previous, lastStep, lag } = this.#mover;
    const { cell, origin, orientation } = body.position;
    const past = Math.max(0, SHORTEST_STEP - sinceStep) - (lag ? lag.seconds : 0);
    const share = past / Math.max(SHORTEST_STEP, lastStep);
    const at = this.position.origin;
    this.position.cell = cell;
    rebase(previous.origin, landblockOf(previous.cell), landblockOf(cell), earlier);
    at.x = origin.x + (earlier.x - origin.x) * share;
    at.y = origin.y + (earlier.y - origin.y) * share;
    at.z = origin.z + (earlier.z - origin.z) * share;
    const { w, x, y, z } = orientation;
    const was = previous.orientation;
    const toward = w * was.w + x * was.x + y * was.y + z * was.z < 0 ? -share : share;
    const turn = this.position.orientation;
    turn.w = w + was.w * toward - w * share;
    turn.x = x + was.x * toward - x * share;
    turn.y = y + was.y * toward - y * share;
    turn.z = z + was.z * toward - z * share;
    normaliseQuat(turn, turn);
  }

  /** Brings `parts` up to date. What is out of view can do without. */
  arrange(present: Present): void {
    const { age, lag } = this.#mover;
    const now = age + present.sinceStep + (lag ? lag.seconds : 0);
    // What has been out of sight for a while has no pose worth fading from.
    if (this.#wasCut() && now - this.#shownAt < 2 * FADE_TIME) this.#startFade();
    this.#shownAt = now;
    this.#sample();
    blend.share = Math.min(1, 1 - (now - this.#fadeStart) / FADE_TIME);
    if (blend.share > 0 && this.#fadingFrom) blendTowards(this.#fadingFrom, blend, this.parts);
  }

  #wasCut(): boolean {
    const seen = this.#cuts;
    this.#cuts = this.#mover.animator.playlist.cuts;
    return this.#cuts !== seen;
  }

  #startFade(): void {
    this.#fadeStart = this.#shownAt;
    this.#fadingFrom ??= new Float32Array(this.parts.length);
    this.#fadingFrom.set(this.parts);
  }

  /** Looks ahead in the playlist to the two frames that the moment shown lies between. */
  #sample(): void {
    const { age, animator } = this.#mover;
    const { entries, played } = animator.playlist;
    if (entries.length === 0) return;
    let at = 0;
    let frames = played + (this.#shownAt - age) * Math.abs(entries[0].rate);
    for (; at < entries.length - 1 && frames >= frameCount(entries[at]); at++) {
      const over = frames - frameCount(entries[at]);
      frames = over * Math.abs(entries[at + 1].rate / entries[at].rate);
    }
    const entry = entries[at];
    const whole = Math.floor(frames) % frameCount(entry);
    const closing = whole === frameCount(entry) - 1;
    const following = closing ? entries[Math.min(at + 1, entries.length - 1)] : entry;
    const next = frameAfter(following, closing ? 0 : whole + 1);
    blend.share = frames - Math.floor(frames);
    const shown = frameAfter(entry, whole);
    blendFrames(entry.clip.reel, shown, following.clip.reel, next, blend, this.parts);
  }
}
