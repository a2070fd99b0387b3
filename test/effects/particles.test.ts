import { describe, expect, test, vi } from "vitest";
import { MOST_PARTICLES } from "../../src/game/effects/particles/pool.ts";
import { frame } from "../../src/geometry/frame.ts";
import { copyPosition, position } from "../../src/geometry/position.ts";
import { facing, headingOf } from "../../src/geometry/quaternion.ts";
import { distance, length, subtract, vec3 } from "../../src/geometry/vector.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { beside } from "../game/rig.ts";
import { about, moved } from "../game/server-words.ts";
import { emit, emitter, exactly, hook, script } from "./records.ts";
import { glimpses, HERE, useStudios } from "./studio.ts";

const makeStudio = useStudios();
const FACING_EAST = position(HERE.cell, HERE.origin, facing(90));
const near = (x, y, z) => ({
  x: expect.closeTo(x, 4),
  y: expect.closeTo(y, 4),
  z: expect.closeTo(z, 4),
});

/** Starts an emitter on a thing that faces east. `offsets` gives its particles from that thing. */
async function start(recipe, hookFields, physics) {
  const studio = await makeStudio();
  const thing = await studio.spawn(physics, FACING_EAST);
  await studio.play(thing, script(emit(studio.add(emitter(recipe)), hookFields)));
  const [source] = thing.emitters;
  const offsets = () =>
    glimpses(source).map((each) => subtract(each.frame.origin, thing.position.origin));
  let teleport = 0;
  async function moveTo(spot) {
    teleport++;
    studio.rig.hear(moved(thing.id, spot, { teleport, position: teleport }));
    await studio.rig.run(2 / 30);
  }
  return { ...studio, thing, source, offsets, moveTo };
}

test.each([
  ["needs", true],
  ["does not need", false],
])(
  "an emitter that has borne its last %s its owner posed, if following is %s",
  async (_, followsParent) => {
    const { rig, thing, source } = await start({ followsParent, totalParticles: 1 });
    await rig.run(0.2);
    const frameOf = vi.spyOn(thing, "frameOf");
    await rig.run(0.2);
    expect(glimpses(source)).toHaveLength(1);
    expect(frameOf.mock.calls.length > 0).toBe(followsParent);
  },
);

describe("a particle's motion", () => {
  // Its emitter faces east, so its own (x, y) is the map's (y, -x). It is two seconds old.
  const [a, b, c] = [exactly(1, 2, 3), exactly(0.5, 1, -2), exactly(0, 0, 0.25)];
  test.each([
    ["still", 1, [0, 0, 0], 0],
    ["own velocity", 2, [4, -2, 6], 0],
    ["own velocity, the map's pull", 3, [5, 0, 2], 0],
    ["the same, spinning", 4, [5, 0, 2], 0.5],
    ["swarm", 5, [4, -2, 6 + 0.25 * Math.cos(-4)], 0],
    ["own velocity and pull", 8, [6, -3, 2], 0],
    ["the same, spinning", 9, [6, -3, 2], 0.5],
    ["the map's velocity and pull", 10, [3, 6, 2], 0],
    ["the same, spinning", 11, [3, 6, 2], 0.5],
    ["the map's velocity", 12, [2, 4, 6], 0],
  ])("%s (%i)", async (_name, motion, [x, y, z], turned) => {
    const { rig, source, offsets } = await start({ motion, a, b, c });
    await rig.run(2);
    expect(offsets()).toEqual([near(x, y, z)]);
    expect(headingOf(glimpses(source)[0].frame.orientation)).toBeCloseTo(
      90 - (turned * 180) / Math.PI,
    );
  });

  test("a swarm circles, with its northward swing a quarter turn behind", async () => {
    const { rig, offsets } = await start({ motion: 5, b: exactly(1, 1, 0), c: exactly(2, 3, 0) });
    await rig.run(1);
    expect(offsets()).toEqual([near(2 * Math.cos(1), 3 * Math.sin(1), 0)]);
  });

  test("an explosion has the speed a.x every way that c allows, and rises by a.z", async () => {
    const recipe = { motion: 6, a: exactly(2, 99, 1), b: exactly(0, 0, -1), c: exactly(1, 1, 0) };
    const { rig, offsets } = await start({ ...recipe, initialParticles: 40 });
    await rig.run(2);
    for (const { x, y, z } of offsets())
      expect(vec3(Math.hypot(x, y), 0, z)).toEqual(near(4, 0, -2));
    expect(new Set(offsets().map(({ x, y }) => `${x > 0} ${y > 0}`)).size).toBe(4);
  });

  test("an implosion starts at twice its stretched offset, and meets in the middle", async () => {
    const recipe = { motion: 7, a: exactly(Math.PI, 0, 0), c: exactly(2, 2, 2) };
    const { rig, offsets } = await start({ ...recipe, offset: exactly(0, 0, 0) });
    expect(length(offsets()[0])).toBeCloseTo(4);
    await rig.run(1);
    expect(offsets()).toEqual([near(0, 0, 0)]);
  });

  test("goes on between steps", async () => {
    const { rig, offsets } = await start({ motion: 12, a: exactly(0, 0, 1) });
    await rig.step(0.01);
    expect(offsets()).toEqual([near(0, 0, 0.01)]);
  });
});

describe("at birth", () => {
  test("the offset is square to its vector, and within its range", async () => {
    const offset = { vector: vec3(0, 0, 1), min: 1, max: 2 };
    const { offsets } = await start({ offset, initialParticles: 60 });
    const radii = offsets().map(length);
    expect(offsets().every(({ z }) => Math.abs(z) < 1e-9)).toBe(true);
    expect([Math.min(...radii), Math.max(...radii)].map((r) => Math.round(r * 2) / 2)).toEqual([
      1, 2,
    ]);
  });

  test("the hook's offset is within the part, which the object's scale moves", async () => {
    const { offsets } = await start({}, { part: 2, offset: frame(vec3(0, 1, 0)) }, { scale: 2 });
    expect(offsets()).toEqual([near(1, 0, 4)]);
  });

  test("scale and translucency are held within retail's limits, and run evenly", async () => {
    const scale = { start: 0, end: 50, spread: 0 };
    const translucency = { start: -1, end: 0.5, spread: 0 };
    const { rig, source } = await start({ lifespan: 2, scale, translucency });
    await rig.run(1);
    expect(glimpses(source)).toMatchObject([
      { scale: near(5.05, 5.05, 5.05), opacity: expect.closeTo(0.75) },
    ]);
  });

  test("the same messages give the same particles", async () => {
    const recipe = { offset: exactly(0, 0, 0), interval: 0.1, lifespanSpread: 5 };
    const [first, second] = [await start(recipe), await start(recipe)];
    for (const { rig } of [first, second]) await rig.run(1);
    expect(new Set(first.offsets().map(({ x }) => x)).size).toBeGreaterThan(9);
    expect(second.offsets()).toEqual(first.offsets());
  });
});

describe("an emitter", () => {
  const steady = { initialParticles: 0, interval: 0.25 };

  test.each([144, 30, 8])("keeps its rate at %i frames a second", async (rate) => {
    const { rig, source } = await start(steady);
    for (let frame = 0; frame < 3.125 * rate; frame++) await rig.step(1 / rate);
    expect(source.count).toBe(12);
  });

  test("bears at most thirty a second, as retail does", async () => {
    const { rig, source } = await start({ ...steady, interval: 0 });
    const before = source.count;
    await rig.run(1);
    expect(Math.abs(source.count - before - 30)).toBeLessThanOrEqual(1);
  });

  test("replaces a lone glow in the step that it dies", async () => {
    const { rig, source } = await start({ maxParticles: 1, interval: 0.1, lifespan: 0.5 });
    for (let frame = 0; frame < 60; frame++) {
      await rig.step();
      expect(source.count).toBe(1);
    }
  });

  test.each([
    [{ totalParticles: 3 }, 3],
    [{ totalSeconds: 1.1 }, 4],
  ])("ends after %o, once its last particle has died", async (limit, born) => {
    const { rig, thing, source, effects } = await start({ ...steady, lifespan: 3, ...limit });
    await rig.run(2.5);
    expect(source.count).toBe(born);
    await rig.run(2);
    expect(thing.emitters).toEqual([]);
    expect(effects.counts.particles).toBe(0);
  });

  test("by the metre bears none standing still, and leaves a trail when it moves", async () => {
    const { rig, source, moveTo } = await start({ trigger: 2, initialParticles: 0, interval: 1 });
    await rig.run(1);
    expect(source.count).toBe(0);
    for (const east of [0.6, 1.2, 1.8, 2.4]) await moveTo(beside(HERE, east, 0));
    const trail = glimpses(source).map(({ frame }) => frame.origin.x - HERE.origin.x);
    expect(trail).toEqual([expect.closeTo(1.2), expect.closeTo(2.4)]);
  });

  test.each([
    [true, 0],
    [false, 80],
  ])(
    "with followsParent %s is %i m from its particle over a border",
    async (followsParent, apart) => {
      const { offsets, moveTo, thing } = await start({ followsParent });
      await moveTo(beside(HERE, 0, -80));
      expect(thing.position.cell >>> 16).not.toBe(HERE.cell >>> 16);
      expect(offsets()[0].y).toBeCloseTo(apart);
    },
  );

  test("on a part that the model lacks is not made", async () => {
    expect((await start({}, { part: 3 })).source).toBeUndefined();
  });

  test("holds nothing while the viewer is far off, and is in full flow on its return", async () => {
    const { rig, effects, source } = await start({ ...steady, lifespan: 2 });
    effects.viewer = beside(HERE, 150, 0);
    await rig.run(5);
    expect(effects.counts).toMatchObject({ emitters: 1, particles: 0 });
    effects.viewer = undefined;
    await rig.run(2 / 30);
    expect([7, 8]).toContain(source.count);
  });

  test("outdoors sleeps while the viewer is sealed in a dungeon", async () => {
    const { rig, effects, source } = await start({});
    effects.viewer = copyPosition(spots.innCellar);
    effects.viewer.cell = (spots.town.cell | 0xff00) >>> 0;
    expect(distance(effects.viewer.origin, HERE.origin)).toBeLessThan(100);
    await rig.run(0.2);
    expect(source.count).toBe(0);
  });

  test("that would have ended while the viewer was away is gone", async () => {
    const { rig, effects } = await start({ ...steady, lifespan: 1, totalParticles: 4 });
    effects.viewer = beside(HERE, 150, 0);
    await rig.run(2.5);
    expect(effects.counts.emitters).toBe(0);
  });

  test("goes with its object", async () => {
    const { rig, effects, thing } = await start({ initialParticles: 5 });
    expect(effects.counts).toMatchObject({ emitters: 1, particles: 5 });
    rig.hear(about("DeleteObject", thing.id));
    await rig.step();
    expect(effects.counts).toMatchObject({ emitters: 0, particles: 0 });
  });

  test("shares a bounded number of particles with the others", async () => {
    const { effects, thing, add, play } = await start({});
    const greedy = add(emitter({ initialParticles: 1e9, maxParticles: 1e9 }));
    await play(thing, script(...Array(500).fill(emit(greedy))));
    expect(effects.counts).toMatchObject({ emitters: 128, particles: MOST_PARTICLES });
  });
});

describe("a handle", () => {
  const handled = () => start({ interval: 0.1, lifespan: 1 }, { handle: 7 });

  test("stops an emitter, whose particles live on", async () => {
    const { rig, thing, play, source } = await handled();
    await play(thing, script(hook("StopParticles", { handle: 7 })));
    expect(source.count).toBeGreaterThan(0);
    await rig.run(1.1);
    expect(thing.emitters).toEqual([]);
  });

  test("destroys one at once", async () => {
    const { effects, thing, play } = await handled();
    await play(thing, script(hook("DestroyParticles", { handle: 7 })));
    expect(effects.counts).toMatchObject({ emitters: 0, particles: 0 });
  });

  test.each([
    ["CreateParticles", [2]],
    ["CreateBlockingParticles", [0x01000001]],
  ])("in use decides what %s does", async (type, meshes) => {
    const { thing, play, add } = await handled();
    await play(thing, script(emit(add(emitter({ gfxObj: 2 })), { type, handle: 7 })));
    expect(thing.emitters.map(({ mesh }) => mesh)).toEqual(meshes);
  });

  test("of zero names nothing", async () => {
    const { thing, play, add } = await start({});
    await play(thing, script(emit(add(emitter())), hook("DestroyParticles", { handle: 0 })));
    expect(thing.emitters).toHaveLength(2);
  });
});
