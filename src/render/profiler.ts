import { type FrameTime, frameTimeOf, type Milliseconds } from "../common/frame-time.ts";
import type { GpuTimer } from "./gpu/gpu-timer.ts";

interface Stretch {
  readonly name: string;
  readonly start: Milliseconds;
  end: Milliseconds;
  /** Undefined too once it has been given up. */
  query: WebGLQuery | undefined;
}

/** A GPU is seldom more than three frames behind. A frame that waits longer goes without its times. */
const MOST_FRAMES_WAITING = 16;

/** Times each section of the frame, on the processor and the GPU. Unwatched, it does nothing. */
export class Profiler {
  readonly #clock: () => Milliseconds;
  readonly #watchers = new Set<(frame: FrameTime) => void>();
  #gpu: GpuTimer | undefined;
  #frame: Stretch[] | undefined;
  /** Ended frames that the GPU has yet to answer for, the oldest first. */
  readonly #waiting: Stretch[][] = [];

  constructor(clock = (): Milliseconds => performance.now()) {
    this.#clock = clock;
  }

  get timesGpu(): boolean {
    return this.#gpu !== undefined;
  }

  /** Tells of every frame from the next on, in order and a few frames late. Returns the way to stop. */
  watch(watcher: (frame: FrameTime) => void): () => void {
    this.#watchers.add(watcher);
    return () => {
      this.#watchers.delete(watcher);
      if (this.#watchers.size === 0)
        for (const frame of this.#waiting.splice(0)) this.#dropQueries(frame);
    };
  }

  /** For a new context. The queries of the last one went with it. */
  useGpu(gpu: GpuTimer | undefined): void {
    for (const stretch of [...this.#waiting.flat(), ...(this.#frame ?? [])])
      stretch.query = undefined;
    this.#gpu = gpu;
  }

  /** False if nobody watches, and then there is no frame to end. */
  beginFrame(): boolean {
    this.#frame = this.#watchers.size > 0 ? [] : undefined;
    return this.#frame !== undefined;
  }

  /** Ends the section before, and begins one that gives the GPU no work. */
  enter(name: string): void {
    if (this.#frame) this.#begin(this.#frame, name, undefined);
  }

  enterOnGpu(name: string): void {
    if (this.#frame) this.#begin(this.#frame, name, this.#gpu);
  }

  endFrame(): void {
    const frame = this.#frame;
    if (!frame) return;
    this.#endLast(frame);
    this.#frame = undefined;
    if (this.#watchers.size === 0) this.#dropQueries(frame);
    else this.#waiting.push(frame);
    this.#report();
  }

  #begin(frame: Stretch[], name: string, gpu: GpuTimer | undefined): void {
    const start = this.#endLast(frame);
    frame.push({ name, start, end: start, query: gpu?.begin() });
  }

  #endLast(frame: Stretch[]): Milliseconds {
    const last = frame.at(-1);
    if (last?.query) this.#gpu?.end();
    const now = this.#clock();
    if (last) last.end = now;
    return now;
  }

  #report(): void {
    const waiting = this.#waiting;
    if (waiting.length > MOST_FRAMES_WAITING) this.#dropQueries(waiting[0]);
    const unanswered = waiting.findIndex((frame) => !this.#isAnswered(frame));
    // Asked second, so that it covers all the time in which those answers were made.
    if (this.#gpu?.wasDisturbed()) for (const frame of waiting) this.#dropQueries(frame);
    const ready = waiting.splice(0, unanswered < 0 ? waiting.length : unanswered);
    for (const time of ready.map((frame) => this.#read(frame))) {
      for (const watcher of this.#watchers) watcher(time);
    }
  }

  #isAnswered(frame: readonly Stretch[]): boolean {
    return frame.every(({ query }) => !query || this.#gpu?.isAnswered(query));
  }

  #read(frame: readonly Stretch[]): FrameTime {
    const sections = frame.map(({ name, start, end, query }) => ({
      name,
      processor: end - start,
      gpu: query && this.#gpu?.read(query),
    }));
    this.#dropQueries(frame);
    return frameTimeOf(sections);
  }

  #dropQueries(frame: readonly Stretch[]): void {
    for (const stretch of frame) {
      if (stretch.query) this.#gpu?.discard(stretch.query);
      stretch.query = undefined;
    }
  }
}
