import { type Frame, frame } from "../../geometry/frame.ts";
import { aboutAxis, blendQuats, compose, quat, rotate } from "../../geometry/quaternion.ts";
import { clamp, type Seconds } from "../../geometry/scalar.ts";
import { addScaled, scale, vec3 } from "../../geometry/vector.ts";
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

const UNTURNED = quat();
const part = frame();
/** The stretch of one frame being played. As arguments, its numbers would be boxed at each call. */
const slice = { frames: 0, seconds: 0 };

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
    this.entries.length = Math.max(0, count);
  }

  skipToLast(): void {
    if (this.entries.length < 2) return;
    this.entries.splice(0, this.entries.length - 1);
    this.#cut();
  }

  /** Adds the root motion of `dt` to `offset`, and the hooks passed to `hooks`. */
  advance(dt: Seconds, offset: Frame, hooks: HookQueue): void {
    let left = dt;
    while (left > 0 && this.entries.length > 0 && this.entries[0].rate !== 0) {
      const entry = this.entries[0];
      const pace = Math.abs(entry.rate);
      const whole = Math.floor(this.played);
      const toNextFrame = whole + 1 - this.played;
      const share = Math.min(toNextFrame, left * pace);
      slice.frames = entry.rate < 0 ? -share : share;
      slice.seconds = share / pace;
      const stride = entry.clip.reel.strides?.[frameAfter(entry, whole)];
      if (stride) travel(offset, stride);
      this.#drift(offset);
      if (share < toNextFrame - ROUNDING) {
        this.played += share;
        return;
      }
      left -= slice.seconds;
      this.#leaveFrame(entry, whole, hooks);
    }
    slice.seconds = left;
    if (left > 0) this.#drift(offset);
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
    addScaled(offset.origin, this.velocity, slice.seconds, offset.origin);
    const { x, y, z } = this.spin;
    const speed = Math.sqrt(x * x + y * y + z * z);
    if (speed === 0) return;
    aboutAxis(scale(this.spin, 1 / speed, part.origin), speed * slice.seconds, part.orientation);
    compose(offset.orientation, part.orientation, offset.orientation);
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
  const turn = blendQuats(UNTURNED, stride.orientation, Math.abs(share), part.orientation);
  if (share < 0) {
    turn.w = -turn.w;
    compose(orientation, turn, orientation);
  }
  addScaled(origin, rotate(orientation, stride.origin, part.origin), share, origin);
  if (share > 0) compose(orientation, turn, orientation);
}
