// Loads one stop and flies its path, in the page's ordinary frames.
import { type FrameTime, type Milliseconds, meanOf } from "../../common/frame-time.ts";
import { isIndoors, landblockOf } from "../../geometry/cell-id.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Figures, Spread } from "../../launch/bench.ts";
import type { Display } from "../display.ts";
import { Exploration, type ExplorationOptions } from "../exploration.ts";
import type { Path } from "./paths.ts";
import type { Stop } from "./stops.ts";

export type LoadTimes = Pick<Figures, "firstPicture" | "allLoaded">;
export type FrameFigures = Omit<Figures, keyof LoadTimes>;

const LOAD_PATIENCE: Milliseconds = 60_000;

function spreadOf(values: readonly number[]): Spread {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1];
  return { median: at(0.5), p99: at(0.99) };
}

function timesOf(frames: readonly FrameTime[]): Pick<Figures, "processor" | "gpu" | "sections"> {
  const onGpu = frames.flatMap(({ gpu }) => gpu ?? []);
  return {
    processor: spreadOf(frames.map(({ processor }) => processor)),
    gpu: onGpu.length > 0 ? spreadOf(onGpu) : null,
    sections: meanOf(frames).sections.map((each) => ({ ...each, gpu: each.gpu ?? null })),
  };
}

/** Only Chromium tells. */
function heapBytes(): number | null {
  return (performance as { memory?: { usedJSHeapSize: number } }).memory?.usedJSHeapSize ?? null;
}

export class Flight extends Exploration {
  readonly #stop: Stop;
  readonly #display: Display;
  #beforeFrame: ((dt: Seconds) => void) | undefined;

  constructor(stop: Stop, display: Display, options: ExplorationOptions) {
    super(options);
    this.#stop = stop;
    this.#display = display;
    this.goTo({ kind: "cell", cell: stop.cell });
  }

  override advance(dt: Seconds): void {
    this.#beforeFrame?.(dt);
    super.advance(dt);
  }

  /** Undefined if the place itself does not load. What else takes too long is left to come in flight. */
  async load(spoilt: AbortSignal): Promise<LoadTimes | undefined> {
    const { cell, pathIn } = this.#stop;
    const { world, scene } = this;
    const start = performance.now();
    const times: LoadTimes = { firstPicture: null, allLoaded: null };
    let path: Path | undefined;
    await this.#eachFrame(() => {
      const elapsed = performance.now() - start;
      const status = world.statusOf(cell);
      if (spoilt.aborted || status === "impossible" || elapsed > LOAD_PATIENCE) return true;
      if (status === "loading") return false;
      const hasArrived = path !== undefined && scene.tunnel === 0;
      path ??= pathIn(world, cell);
      this.#aim(path, 0);
      const { isPresentable, isLoading } = this.#display.renderer;
      if (!hasArrived || !isPresentable) return false;
      times.firstPicture ??= elapsed;
      const lacksRooms = isIndoors(cell) && world.landblocks.get(landblockOf(cell))?.isPartial;
      if (isLoading || lacksRooms || world.backlog > 0) return false;
      times.allLoaded = elapsed;
      return true;
    });
    return path && times;
  }

  /** Undefined if `spoilt` is aborted meanwhile. */
  async fly(seconds: Seconds, spoilt: AbortSignal): Promise<FrameFigures | undefined> {
    const { profiler, renderer } = this.#display;
    const path = this.#stop.pathIn(this.world, this.#stop.cell);
    const [intervals, drawCalls, triangles]: number[][] = [[], [], []];
    const frames: FrameTime[] = [];
    let flown: Seconds = 0;
    // The first interval would hold whatever came before the flight.
    await this.#eachFrame(() => {
      this.#aim(path, 0);
      return true;
    });
    const stopWatching = profiler.watch((frame) => frames.push(frame));
    await this.#eachFrame((dt) => {
      flown += dt;
      intervals.push(dt * 1000);
      drawCalls.push(renderer.counts.drawCalls);
      triangles.push(renderer.counts.triangles);
      this.#aim(path, Math.min(flown / seconds, 1));
      return spoilt.aborted || (flown >= seconds && frames.length > 0);
    });
    stopWatching();
    if (spoilt.aborted) return undefined;
    return {
      window: { width: innerWidth, height: innerHeight },
      frames: intervals.length,
      interval: spreadOf(intervals),
      ...timesOf(frames),
      drawCalls: spreadOf(drawCalls),
      triangles: spreadOf(triangles),
      gpuBytes: renderer.resources.bytes,
      heapBytes: heapBytes(),
    };
  }

  #aim(path: Path, fraction: number): void {
    const { position, pitch } = path(fraction);
    this.camera.jumpTo(position, pitch);
  }

  #eachFrame(isDone: (dt: Seconds) => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#beforeFrame = (dt) => {
        try {
          if (!isDone(dt)) return;
          resolve();
        } catch (error) {
          reject(error);
        }
        this.#beforeFrame = undefined;
      };
    });
  }
}
