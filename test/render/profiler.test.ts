import { describe, expect, test } from "vitest";
import { FrameMeter } from "../../src/browser/frame-meter.ts";
import { frameTimeOf, meanOf } from "../../src/common/frame-time.ts";
import { GpuTimer } from "../../src/render/gpu/gpu-timer.ts";
import { Profiler } from "../../src/render/profiler.ts";

const EXTENSION = { TIME_ELAPSED_EXT: "elapsed", GPU_DISJOINT_EXT: "disjoint" };

/** As strict as a browser, and it throws where a real one would stall. */
class FakeGl {
  QUERY_RESULT = "result";
  QUERY_RESULT_AVAILABLE = "available";
  queries = new Set();
  active;
  isDisjoint = false;
  isLost = false;

  getExtension = (name) => (name === "EXT_disjoint_timer_query_webgl2" ? EXTENSION : null);
  isContextLost = () => this.isLost;

  createQuery() {
    const query = { nanoseconds: 0, isAnswered: false };
    this.queries.add(query);
    return query;
  }

  deleteQuery(query) {
    expect(query).not.toBe(this.active);
    expect(this.queries.delete(query)).toBe(true);
  }

  beginQuery(target, query) {
    expect([target, this.active]).toEqual(["elapsed", undefined]);
    this.active = query;
  }

  endQuery() {
    expect(this.active).toBeDefined();
    this.active = undefined;
  }

  getQueryParameter(query, name) {
    expect(this.queries.has(query)).toBe(true);
    if (name === "available") return query.isAnswered;
    if (!query.isAnswered) throw new Error("The page would wait for the GPU.");
    return query.nanoseconds;
  }

  getParameter(name) {
    const was = name === "disjoint" && this.isDisjoint;
    this.isDisjoint = false;
    return was;
  }

  catchUp() {
    for (const query of this.queries) query.isAnswered = true;
  }
}

function rig({ gl = new FakeGl() } = {}) {
  const clock = { now: 0, readings: 0 };
  const profiler = new Profiler(() => {
    clock.readings++;
    return clock.now;
  });
  profiler.useGpu(GpuTimer.of(gl));
  function work(processor, gpu) {
    clock.now += processor;
    if (gl.active) gl.active.nanoseconds += gpu * 1e6;
  }
  function frame(terrain = 5) {
    profiler.beginFrame();
    profiler.enter("game");
    work(3, 0);
    profiler.enterOnGpu("blended");
    work(1, 2);
    profiler.enterOnGpu("terrain");
    work(0.5, terrain);
    profiler.enterOnGpu("blended");
    work(1, 4);
    profiler.endFrame();
  }
  const seen = [];
  return { gl, clock, profiler, frame, seen, watch: () => profiler.watch((t) => seen.push(t)) };
}

describe("the profiler", () => {
  test("gives each section's times, once the GPU has answered", () => {
    const { gl, frame, seen, watch } = rig();
    watch();
    frame(5);
    frame(7);
    expect(seen).toEqual([]);
    gl.catchUp();
    frame();
    expect(seen.map(({ gpu }) => gpu)).toEqual([11, 13]);
    expect(seen[0]).toEqual({
      processor: 5.5,
      gpu: 11,
      sections: [
        { name: "game", processor: 3, gpu: undefined },
        { name: "blended", processor: 2, gpu: 6 },
        { name: "terrain", processor: 0.5, gpu: 5 },
      ],
    });
  });

  test("reads no clock and keeps no query while nobody watches", () => {
    const { gl, clock, frame, watch } = rig();
    const stop = watch();
    frame();
    stop();
    clock.readings = 0;
    frame();
    expect([clock.readings, gl.queries.size]).toEqual([0, 0]);
  });

  test("leaves no query behind if the watcher stops in the middle of a pass", () => {
    const { gl, profiler, watch } = rig();
    const stop = watch();
    profiler.beginFrame();
    profiler.enterOnGpu("terrain");
    stop();
    profiler.endFrame();
    expect([gl.active, gl.queries.size]).toEqual([undefined, 0]);
  });

  test.each(["isDisjoint", "isLost"])("drops the GPU's times of frames under way: %s", (upset) => {
    const { gl, frame, seen, watch } = rig();
    watch();
    frame();
    gl.catchUp();
    gl[upset] = true;
    frame();
    gl[upset] = false;
    frame();
    gl.catchUp();
    frame();
    expect(seen.map(({ gpu }) => gpu)).toEqual([undefined, undefined, 11]);
    expect(seen.map(({ processor }) => processor)).toEqual([5.5, 5.5, 5.5]);
  });

  test("does not pile up frames for a GPU that never answers", () => {
    const { gl, frame, seen, watch } = rig();
    watch();
    for (let count = 0; count < 100; count++) frame();
    expect([seen.length, gl.queries.size]).toEqual([84, 16 * 3]);
  });

  test("does not give a new context the old one's queries", () => {
    const { profiler, frame, seen, watch } = rig();
    watch();
    frame();
    profiler.useGpu(GpuTimer.of(new FakeGl()));
    frame();
    expect(seen.map(({ gpu }) => gpu)).toEqual([undefined]);
  });

  test("gives processor times at once without the extension", () => {
    const { profiler, frame, seen, watch } = rig({ gl: { getExtension: () => null } });
    watch();
    frame();
    expect([profiler.timesGpu, seen[0].processor, seen[0].gpu]).toEqual([false, 5.5, undefined]);
  });
});

test("a mean counts a missing section as zero, but not a frame with no GPU times", () => {
  const sky = (processor, gpu) => ({ name: "sky", processor, gpu });
  const frames = [[sky(1, 6)], [sky(2, undefined)], [{ name: "cut", processor: 6, gpu: 2 }]];
  expect(meanOf(frames.map(frameTimeOf))).toEqual({
    processor: 3,
    gpu: 4,
    sections: [sky(1, 3), { name: "cut", processor: 2, gpu: 1 }],
  });
});

test("the meter watches from its first reading until it is stopped", () => {
  const { gl, profiler, frame } = rig();
  const meter = new FrameMeter(profiler);
  expect(meter.read()).toBeUndefined();
  frame(4);
  frame(6);
  gl.catchUp();
  frame();
  expect([meter.read().gpu, meter.read().gpu]).toEqual([11, 11]);
  meter.stop();
  expect(profiler.beginFrame()).toBe(false);
});
