import { describe, expect, test } from "vitest";
import { motionKey } from "../../src/dat/records/models/motion-table.ts";
import { REGION_ID } from "../../src/dat/records/world/region.ts";
import { Effects } from "../../src/game/effects/effects.ts";
import { StepClock } from "../../src/game/step-clock.ts";
import { frame } from "../../src/geometry/frame.ts";
import { positionAt } from "../../src/geometry/position.ts";
import { headingOf } from "../../src/geometry/quaternion.ts";
import { DEGREE } from "../../src/geometry/scalar.ts";
import { vec3 } from "../../src/geometry/vector.ts";
import { unpackFrame } from "../../src/motion/animation/packed-frames.ts";
import { STANCE, STATE } from "../../src/motion/commands.ts";
import { MotionLibrary } from "../../src/motion/motion-library.ts";
import { animation, beep, emit, emitter, hook, model, script } from "./records.ts";
import { takeCues } from "./studio.ts";

const LANDBLOCK = 0x1010;
const [FIRE, LIGHT_IT, LOOP, SKY_MODEL] = [1, 2, 3, 0x02000004];
const cellNumbered = (number) => 0x10100000 + number;
const placed = (fields, x = 10) => ({
  model: model(1, fields),
  frame: frame(vec3(x, 10, 0)),
  scale: 1,
});
const torch = (x) => placed({ defaultScript: LIGHT_IT }, x);

/** A world of one landblock, with no game. */
function stage(landblock, more = {}) {
  const records = {
    [FIRE]: emitter({ initialParticles: 0, interval: 0.1, lifespan: 2 }),
    [LIGHT_IT]: script(emit(FIRE)),
    ...more,
  };
  const find = async (_type, id) => records[id];
  const sources = {
    records: { find },
    motions: new MotionLibrary({ find, get: find }),
    library: { model: async (id) => records[id] },
  };
  const whole = { id: LANDBLOCK, statics: [], scenery: [], cells: [], ...landblock };
  const world = { landblocks: new Map([[LANDBLOCK, whole]]), revision: 1 };
  const effects = new Effects(sources, world, (problem) => expect.fail(String(problem)));
  const steps = new StepClock();
  const viewer = positionAt({ cell: cellNumbered(1), x: 10, y: 10, z: 0 });

  async function run(frames, { dt = 1 / 30, time = 0 } = {}) {
    for (let count = 0; count < frames; count++) {
      steps.advance(dt);
      effects.advance(steps, viewer, time);
      while (effects.setting.library.isLoading) await undefined;
    }
  }
  const heard = () => takeCues(effects).map(({ wave }) => wave);
  return { effects, world, viewer, run, heard };
}

describe("an animated static", () => {
  const room = (number, fields) => ({
    id: cellNumbered(number),
    statics: [torch()],
    visibleCells: [],
    ...fields,
  });

  test("may stand in a landblock, its scenery or a cell, and goes when that unloads", async () => {
    const cells = [room(0x100, { seenOutside: true }), undefined];
    const { effects, world, run } = stage({
      statics: [torch(), placed()],
      scenery: [torch(30)],
      cells,
    });
    await run(3);
    expect(effects.performers.map(({ position }) => position.cell)).toEqual(
      [1, 9, 0x100].map(cellNumbered),
    );
    expect(effects.counts.emitters).toBe(3);
    world.landblocks.clear();
    world.revision++;
    await run(1);
    expect(effects.counts).toMatchObject({ performers: 0, particles: 0 });
  });

  test("burns on, undisturbed, as more rooms of its landblock load", async () => {
    const { effects, world, run } = stage({ statics: [torch()], cells: [room(0x100)] });
    await run(3);
    const before = [...effects.performers];
    const fuller = { ...world.landblocks.get(LANDBLOCK), cells: [room(0x100), room(0x101)] };
    world.landblocks.set(LANDBLOCK, fuller);
    world.revision++;
    await run(1);
    expect(effects.performers.map((each) => before.indexOf(each))).toEqual([0, 1, -1]);
  });

  test("is already burning when first seen", async () => {
    const { effects, run } = stage({ statics: [torch()] });
    await run(3);
    expect(effects.counts.particles).toBeGreaterThanOrEqual(19);
  });

  test("burns only in cells that the viewer's can see", async () => {
    const cells = [room(0x100, { visibleCells: [cellNumbered(0x101)] }), room(0x101), room(0x102)];
    const { effects, viewer, run } = stage({ statics: [torch()], cells });
    const burning = () => effects.performers.map(({ emitters }) => emitters[0].count > 0);
    await run(3);
    expect(burning()).toEqual([true, false, false, false]);
    viewer.cell = cellNumbered(0x100);
    await run(1);
    expect(burning()).toEqual([false, true, true, false]);
  });

  test("loops at thirty frames a second, smoothly, and reaches as far as it moves", async () => {
    const { effects, run } = stage(
      { statics: [placed({ defaultAnimation: LOOP })] },
      { [LOOP]: animation([[], [], [], []]) },
    );
    await run(1 + 6);
    await run(1, { dt: 1 / 120 });
    expect(unpackFrame(effects.performers[0].pose(), 0).origin.x).toBeCloseTo(2.25);
    expect(effects.performers[0].reach).toBe(3);
  });

  test.each([
    ["forwards", 10, 2.5, [1]],
    ["backwards", -10, 2.5, [4]],
    ["held still", 0, 1, []],
  ])("plays its motion table's default state, %s", async (_name, frameRate, x, sounds) => {
    const cycle = { clips: [{ animation: LOOP, lowFrame: 1, highFrame: 4, frameRate }] };
    const table = {
      defaultStance: STANCE.peace,
      stanceDefaults: new Map([[STANCE.peace, STATE.on]]),
      cycles: new Map([[motionKey(STANCE.peace, STATE.on), cycle]]),
      modifiers: new Map(),
      links: new Map(),
    };
    const frames = [0, 1, 2, 3, 4, 5].map((wave) => [beep(wave)]);
    const { effects, run, heard } = stage(
      { statics: [placed({ defaultMotionTable: 9 })] },
      { 9: table, [LOOP]: animation(frames) },
    );
    await run(1);
    await run(1, { dt: 0.15 });
    expect(unpackFrame(effects.performers[0].pose(), 0).origin.x).toBeCloseTo(x);
    expect(heard()).toEqual(sounds);
  });

  test("runs its script, then the forward hooks of each frame but the closing one, once", async () => {
    const frames = [
      [beep(1), { ...beep(8), direction: -1 }],
      [{ ...beep(2), direction: 1 }],
      [beep(9)],
    ];
    const { run, heard } = stage(
      { statics: [placed({ defaultAnimation: LOOP, defaultScript: 5 })] },
      { [LOOP]: animation(frames), 5: script(beep(7)) },
    );
    await run(1);
    await run(1, { dt: 0.19 });
    expect(heard()).toEqual([7, 1, 2, 1, 2]);
  });

  test("turns by its omega once a frame, as retail's birds circle", async () => {
    const spin = hook("SetOmega", { omega: vec3(0, 0, -DEGREE) });
    const { effects, run } = stage(
      { scenery: [placed({ defaultAnimation: LOOP })] },
      { [LOOP]: animation([[spin], []]) },
    );
    await run(10);
    const [bird] = effects.performers;
    const before = headingOf(bird.root().orientation);
    await run(30);
    expect(headingOf(bird.root().orientation) - before).toBeCloseTo(30);
    expect(headingOf(bird.position.orientation)).toBe(0);
  });
});

test("a sky object runs its script or its Setup's while it is up, and is heard outdoors", async () => {
  const objects = [
    { beginTime: 0, endTime: 0, model: 0x01000001, script: 0 },
    { beginTime: 0.25, endTime: 0.5, model: 0x01000001, script: 5 },
    { beginTime: 0, endTime: 0, model: SKY_MODEL, script: 0 },
  ];
  const calendar = { startTime: 0, daySeconds: 100, firstYear: 0, daysPerYear: 1 };
  const { effects, viewer, run } = stage(
    {},
    {
      [REGION_ID]: { calendar, sky: { days: [{ objects }] } },
      [SKY_MODEL]: model(1, { defaultScript: LIGHT_IT }),
      5: script(emit(FIRE), beep(1), [1, beep(2)]),
    },
  );
  const emitters = () => effects.sky.performers.map((each) => each?.emitters.length);
  await run(10, { time: 30 });
  expect(emitters()).toEqual([undefined, 1, 1]);
  expect(takeCues(effects)).toMatchObject([{ wave: 1, isPlaced: false }]);
  viewer.cell = cellNumbered(0x100);
  await run(40, { time: 30 });
  expect(takeCues(effects)).toEqual([]);
  await run(1, { time: 60 });
  expect(emitters()).toEqual([undefined, undefined, 1]);
});
