import { type FrameTime, meanOf } from "../common/frame-time.ts";
import type { Profiler } from "../render/profiler.ts";

/** Watches the frames' times for as long as the interface shows them. */
export class FrameMeter {
  readonly #profiler: Profiler;
  readonly #frames: FrameTime[] = [];
  #mean: FrameTime | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(profiler: Profiler) {
    this.#profiler = profiler;
  }

  /** The mean of the frames since the last reading, or that reading again if there were none. */
  read(): FrameTime | undefined {
    this.#stopWatching ??= this.#profiler.watch((frame) => this.#frames.push(frame));
    if (this.#frames.length > 0) this.#mean = meanOf(this.#frames.splice(0));
    return this.#mean;
  }

  stop(): undefined {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#frames.length = 0;
    this.#mean = undefined;
  }
}
