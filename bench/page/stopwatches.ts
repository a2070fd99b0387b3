import { FrameRunner } from "../../src/browser/frame-runner.ts";
import { Steering } from "../../src/browser/input/steering.ts";
import type { Play } from "../../src/browser/play.ts";
import { Painter } from "../../src/render/painter.ts";
import { Renderer } from "../../src/render/renderer.ts";
import type { Scene } from "../../src/render/scene.ts";
import { Land } from "../../src/render/terrain/land.ts";

/** Milliseconds. */
export interface FrameTimes {
  /** Tick, streaming, drawing and interface. */
  whole: number;
  drawing: number;
  /** In the tick, in the renderer, and in the workers' replies since the frame before. */
  streaming: number;
  /** The last of those. */
  replies: number;
  isWorldShown: boolean;
}

type Method = (...args: never[]) => unknown;

const spent = { drawing: 0, streaming: 0, replies: 0 };
let tickStart = 0;
let garbage: number[] | undefined;
let isWorldShown = false;
let onFrame: ((times: FrameTimes) => void) | undefined;
export let frameRunner: FrameRunner;
export const playing = (): Play => frameRunner.viewpoint as Play;

/** Runs `around` in place of a method, and gives it the call to make. */
export function wrap<T>(
  target: T,
  name: keyof T,
  around: (call: () => unknown, self: T, first: unknown) => unknown,
): void {
  const method = target[name] as Method;
  target[name] = function (this: T, ...args: never[]) {
    return around(() => method.apply(this, args), this, args[0]);
  } as T[keyof T];
}

function timed(account: keyof typeof spent): (call: () => unknown) => void {
  return (call) => {
    const start = performance.now();
    call();
    spent[account] += performance.now() - start;
  };
}

wrap(Painter.prototype, "load", timed("streaming"));
wrap(Land.prototype, "gather", timed("streaming"));
wrap(Renderer.prototype, "draw", (call, _, scene) => {
  isWorldShown = (scene as Scene).tunnel < 1;
  timed("drawing")(call);
});
// Streaming is all that a tick does before it samples the input.
wrap(Steering.prototype, "sample", (call) => {
  spent.streaming += performance.now() - tickStart;
  return call();
});

const runFrame = FrameRunner.prototype.frame;
FrameRunner.prototype.frame = function (dt, isVisible) {
  frameRunner = this;
  const heapBefore = garbage ? heapUsed() : 0;
  tickStart = performance.now();
  runFrame.call(this, dt, isVisible);
  garbage?.push(heapUsed() - heapBefore);
  // The interface renders in a microtask that was queued before this one.
  queueMicrotask(endFrame);
};

function endFrame(): void {
  const { drawing, streaming, replies } = spent;
  const whole = performance.now() - tickStart + replies;
  Object.assign(spent, { drawing: 0, streaming: 0, replies: 0 });
  onFrame?.({ whole, drawing, streaming: streaming + replies, replies, isWorldShown });
}

// Calls go to the workers in a promise callback, which may be in none of the spans above.
let isInReply = false;
wrap(Worker.prototype, "postMessage", (call) => (isInReply ? call() : timed("replies")(call)));

// Promise callbacks run after each listener, so two more listeners bracket all that a reply costs.
for (const source of [Worker.prototype, MessagePort.prototype] as EventTarget[]) {
  const listen = source.addEventListener;
  source.addEventListener = function (this: EventTarget, type, listener) {
    let start = 0;
    listen.call(this, type, () => {
      start = performance.now();
      isInReply = true;
    });
    listen.call(this, type, listener);
    listen.call(this, type, () => {
      spent.replies += performance.now() - start;
      isInReply = false;
    });
  };
}

/** Calls `isDone` after each frame until it is true. */
export function eachFrame(isDone: (times: FrameTimes) => boolean): Promise<void> {
  return new Promise((resolve) => {
    onFrame = (times) => {
      if (!isDone(times)) return;
      onFrame = undefined;
      resolve();
    };
  });
}

/** Waits until nothing is loading. */
export function settle(): Promise<void> {
  let quietFrames = 0;
  return eachFrame(() => {
    const isBusy = playing().game.world.backlog > 0 || frameRunner.display.renderer.isLoading;
    quietFrames = isBusy || !isWorldShown ? 0 : quietFrames + 1;
    return quietFrames > 10;
  });
}

/** The next frames that show the world: at least so many, over at least so many seconds. */
export async function recordFrames(count: number, seconds = 0): Promise<FrameTimes[]> {
  const frames: FrameTimes[] = [];
  const end = performance.now() + seconds * 1000;
  await eachFrame((times) => {
    if (times.isWorldShown) frames.push(times);
    return frames.length >= count && performance.now() >= end;
  });
  return frames;
}

function heapUsed(): number {
  return (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;
}

/** The bytes that each of so many frames allocated, the stopwatches' own included. */
export async function frameGarbage(count: number): Promise<number[]> {
  const bytes: number[] = [];
  garbage = bytes;
  await eachFrame(() => bytes.length >= count);
  garbage = undefined;
  // A frame in which the collector ran says nothing.
  return bytes.filter((each) => each >= 0);
}

export function memoryInUse(): { heap: number; gpu: number } {
  (globalThis as unknown as { gc(): void }).gc();
  return { heap: heapUsed(), gpu: frameRunner.display.renderer.resources.bytes };
}
