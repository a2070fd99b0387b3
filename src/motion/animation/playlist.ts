import { type Frame, frame } from "../../geometry/frame.ts";
import { compose, normaliseQuat, rotate } from "../../geometry/quaternion.ts";
import { clamp, type Seconds } from "../../geometry/scalar.ts";
import { vec3 } from "../../geometry/vector.ts";
import type { Command } from "../commands.ts";
import type { HookQueue } from "./hook-queue.ts";
import type { Clip } from "./motion-set.ts";

/** A clip as it is queued. */
export interface Entry {
  readonly clip: Clip;
  /** The command whose link or cycle this clip is part of. */
  readonly purpose: Command;
  /** Frames a second. Negative plays from the last frame to the first. */
  rate: number;
}

/** Far above any real animation. It bounds the work that a wild speed from a server can cause. */
const FASTEST_RATE = 3000;
/** Of a frame. Steps that add up to a whole frame must finish it, despite rounding. */
const ROUNDING = 1e-6;

const part = frame();
/** The stretch of one frame being played. Its numbers would be boxed as arguments, so sums with them are written out. */
const slice = { frames: 0, seconds: 0, left: 0 };

export function rateOf(clip: Clip, speed: number): number {
  return clamp(clip.framesPerSecond * speed || 0, -FASTEST_RATE, FASTEST_RATE);
}

export function frameCount({ clip }: Entry): number {
  return clip.last - clip.first + 1;
}

/** The animation's frame that is showing after `played` whole frames of the entry. */
export function frameAfter({ clip, rate }: Entry, played: number): number {
  return rate < 0 ? clip.last - played : clip.first + played;
}

/** Clips that play in order. The last one repeats. */
export class Playlist {
  readonly entries: Entry[] = [];
  /** Frames played of the first entry. */
  played = 0;
  /** How often play has been cut short, which leaves a jump in the pose. */
  cuts = 0;
  /** Motion that goes on whichever clip is playing, in the object's own axes. */
  readonly velocity = vec3();
  readonly spin = vec3();

  /** Drops every entry past the first `count`. */
  keep(count: number): void {
    if (count <= 0) this.#cut();
    // Setting the length would free its storage.
    while (this.entries.length > Math.max(0, count)) this.entries.pop();
  }

  skipToLast(): void {
    if (this.entries.length < 2) return;
    this.entries.splice(0, this.entries.length - 1);
    this.#cut();
  }

  /** Adds the root motion of `dt` to `offset`, and the hooks passed to `hooks`. */
  advance(dt: Seconds, offset: Frame, hooks: HookQueue): void {
    slice.left = dt;
    while (slice.left > 0 && this.entries.length > 0 && this.entries[0].rate !== 0) {
      const entry = this.entries[0];
      const pace = Math.abs(entry.rate);
      const whole = Math.floor(this.played);
      const toNextFrame = whole + 1 - this.played;
      const share = Math.min(toNextFrame, slice.left * pace);
      slice.frames = entry.rate < 0 ? -share : share;
      slice.seconds = share / pace;
      const stride = entry.clip.reel.strides?.[frameAfter(entry, whole)];
      if (stride) travel(offset, stride);
      this.#drift(offset);
      if (share < toNextFrame - ROUNDING) {
        this.played += share;
        return;
      }
      slice.left -= slice.seconds;
      this.#leaveFrame(entry, whole, hooks);
    }
    slice.seconds = slice.left;
    if (slice.left > 0) this.#drift(offset);
  }

  #leaveFrame(entry: Entry, whole: number, hooks: HookQueue): void {
    this.played = whole + 1;
    // As in retail, a clip's closing frame runs no hooks: the next clip may open on that frame.
    if (this.played < frameCount(entry)) {
      hooks.add(entry.clip.reel.hooks[frameAfter(entry, whole)], entry.rate < 0 ? -1 : 1);
      return;
    }
    this.played = 0;
    if (this.entries.length > 1) this.entries.shift();
  }

  #drift(offset: Frame): void {
    const { origin, orientation } = offset;
    origin.x += this.velocity.x * slice.seconds;
    origin.y += this.velocity.y * slice.seconds;
    origin.z += this.velocity.z * slice.seconds;
    const { x, y, z } = this.spin;
    const speed = Math.sqrt(x * x + y * y + z * z);
    if (speed === 0) return;
    const turn = part.orientation;
    const sine = Math.sin((speed * slice.seconds) / 2) / speed;
    turn.w = Math.cos((speed * slice.seconds) / 2);
    turn.x = x * sine;
    turn.y = y * sine;
    turn.z = z * sine;
    compose(orientation, turn, orientation);
  }

  #cut(): void {
    this.played = 0;
    this.cuts++;
  }
}

/** Moves `offset` on by the slice's share of a stride. A negative share undoes it. */
function travel(offset: Frame, stride: Frame): void {
  const share = slice.frames;
  const { origin, orientation } = offset;
  const { w, x, y, z } = stride.orientation;
  const turn = part.orientation;
  const toward = w < 0 ? -share : share;
  turn.w = 1 - Math.abs(share) * (1 - Math.abs(w));
  turn.x = x * toward;
  turn.y = y * toward;
  turn.z = z * toward;
  normaliseQuat(turn, turn);
  if (share < 0) compose(orientation, turn, orientation);
  const step = rotate(orientation, stride.origin, part.origin);
  origin.x += step.x * share;
  origin.y += step.y * share;
  origin.z += step.z * share;
  if (share > 0) compose(orientation, turn, orientation);
}
