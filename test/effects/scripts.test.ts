import { describe, expect, test } from "vitest";
import { frame } from "../../src/geometry/frame.ts";
import { vec3 } from "../../src/geometry/vector.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { beside } from "../game/rig.ts";
import { about, create, PLAIN_LOOKS } from "../game/server-words.ts";
import { beep, hook, model, script, table } from "./records.ts";
import { HERE, takeCues, useStudios } from "./studio.ts";

const makeStudio = useStudios();
const playScript = ({ id }, script) => ({ type: "PlayScript", objectId: id, script });
const playEffect = ({ id }, effect, intensity) => ({
  type: "PlayEffect",
  objectId: id,
  effect,
  intensity,
});

describe("scripts", () => {
  test("run their hooks in order of time, and one after another", async () => {
    const { rig, spawn, add, heard } = await makeStudio();
    const thing = await spawn();
    const first = add(script([1, beep(3)], beep(1), beep(2)));
    rig.hear(playScript(thing, first), playScript(thing, add(script([0.5, beep(4)]))));
    await rig.run(0.9);
    expect(heard()).toEqual([1, 2]);
    await rig.run(0.5);
    expect(heard()).toEqual([3]);
    await rig.run(0.3);
    expect(heard()).toEqual([4]);
  });

  test("added by a hook are neither lost nor run twice", async () => {
    const { spawn, add, play, heard, rig } = await makeStudio();
    const call = hook("CallScript", { script: add(script(beep(2))), pause: 0 });
    await play(await spawn(), script(call, beep(1), call));
    await rig.run(1);
    expect(heard()).toEqual([1, 2, 2]);
  });

  test("that call themselves loop without drifting", async () => {
    const { spawn, add, heard, rig } = await makeStudio();
    const call = hook("CallScript", { pause: 0 });
    call.script = add(script(beep(1), [0.25, call]));
    await spawn({ setup: add(model(1, { defaultScript: call.script })) });
    await rig.run(10.15);
    expect(heard()).toHaveLength(41);
  });

  test("that call themselves twice and take no time cannot hang a step or grow", async () => {
    const { spawn, add, rig, effects } = await makeStudio();
    const call = hook("CallScript", { pause: 0 });
    call.script = add(script(call, call));
    const thing = await spawn();
    rig.hear(playScript(thing, call.script));
    await rig.run(2);
    expect(thing.scripts.length).toBeGreaterThan(20);
    expect(effects.counts.scripts).toBeLessThanOrEqual(32);
  });

  test("called with a pause start at scattered moments within it", async () => {
    const { spawn, add, play, heard, rig } = await makeStudio();
    const call = hook("CallScript", { script: add(script(beep(1))), pause: 2 });
    await play(await spawn(), script(...Array(20).fill(call)));
    await rig.run(1);
    const early = heard().length;
    expect(early).toBeGreaterThan(3);
    expect(early).toBeLessThan(17);
    await rig.run(1.1);
    expect(early + heard().length).toBe(20);
  });

  test("wait for a record that is slow, then play whole; one that is missing or damaged is passed", async () => {
    const { rig, spawn, add, heard } = await makeStudio();
    const thing = await spawn();
    let arrive;
    const slow = add(new Promise((resolve) => (arrive = resolve)));
    const damaged = add({ steps: undefined });
    const ids = [slow, 0x33999999, damaged, add(script(beep(3)))];
    rig.hear(...ids.map((id) => playScript(thing, id)));
    await rig.run(2);
    arrive(script(beep(1), [1, beep(2)]));
    await rig.run(0.5);
    expect(heard()).toEqual([1]);
    await rig.run(1);
    expect(heard()).toEqual([2, 3]);
    expect(rig.heard.warning).toHaveLength(1);
  });

  test("never reach a new object that has an old one's id", async () => {
    const { rig, spawn, play, heard, effects } = await makeStudio();
    const thing = await spawn();
    await play(thing, script([0.5, beep(1)]));
    rig.hear(create(thing.id, HERE, { sequences: { instance: 2 } }));
    await rig.run(1);
    expect(heard()).toEqual([]);
    expect(effects.performers).not.toContain(thing);
    expect(effects.of(rig.game.objects.get(thing.id)).opacity).toBe(1);
  });
});

describe("an effect", () => {
  test.each([
    [0, [1]],
    [0.2, [2]],
    [0.5, [2]],
    [1, [3]],
    [1.5, []],
  ])("of intensity %f takes the first script that is strong enough", async (intensity, waves) => {
    const { rig, spawn, add, heard } = await makeStudio();
    const tiers = [0, 0.5, 1].map((most, at) => [most, add(script(beep(at + 1)))]);
    const thing = await spawn({ scriptTable: add(table({ 9: tiers })) });
    rig.hear(playEffect(thing, 9, intensity), playEffect(thing, 10, 1));
    await rig.run(0.2);
    expect(heard()).toEqual(waves);
  });

  test("sent along with its object plays, from the model's table if the server names none", async () => {
    const { rig, add, heard } = await makeStudio();
    const setup = add(model(1, { defaultScriptTable: add(table({ 9: add(script(beep(1))) })) }));
    rig.hear(create(77, HERE, { setup, state: 0 }), playEffect({ id: 77 }, 9, 1));
    await rig.run(0.5);
    expect(heard()).toEqual([1]);
  });

  test("is the object's own by default, or that of what it holds at a part", async () => {
    const { spawn, add, play, heard, rig } = await makeStudio();
    const own = (wave) => ({
      scriptTable: add(table({ 9: add(script(beep(wave))) })),
      defaultScript: 9,
    });
    const holdingLocations = new Map([[1, { part: 2, frame: frame() }]]);
    const holder = await spawn({ setup: add(model(3, { holdingLocations })), ...own(1) });
    await spawn({ parent: { objectId: holder.id, location: 1 }, ...own(2) });
    const ofPart = (part) => hook("DefaultScriptPart", { part });
    await play(holder, script(hook("DefaultScript"), [0.2, ofPart(1)], [0.2, ofPart(2)]));
    await rig.run(1);
    expect(heard().sort()).toEqual([1, 2]);
  });

  test("plays when a missile with a scripted collision strikes", async () => {
    const { spawn, add, heard, rig } = await makeStudio();
    const { missile, reportCollisions, scriptedCollision, inelastic } = PhysicsState;
    const above = beside(HERE, 0, 0);
    above.origin.z += 2;
    for (const [wave, bit] of [
      [1, scriptedCollision],
      [2, 0],
    ]) {
      const physics = {
        setup: add(model(1, { spheres: [{ centre: vec3(), radius: 0.1 }] })),
        state: missile | reportCollisions | inelastic | bit,
        scriptTable: add(table({ 9: add(script(beep(wave))) })),
        defaultScript: 9,
        velocity: vec3(0, 0, -10),
        weenie: { itemType: 0 },
      };
      await spawn(physics, above);
      await rig.run(1);
    }
    expect(heard()).toEqual([1]);
  });
});

describe("hooks", () => {
  const ramp = { start: 0.2, end: 1, seconds: 2 };

  test.each([
    ["Transparent", "translucency"],
    ["Luminous", "luminosity"],
    ["Diffuse", "diffuse"],
  ])("%s ramps all parts, or one", async (type, key) => {
    const { rig, spawn, play } = await makeStudio();
    const thing = await spawn();
    await play(
      thing,
      script(hook(type, ramp), hook(`${type}Part`, { part: 1, ...ramp, end: 0, seconds: 0 })),
    );
    const values = () => thing.finishes.map((finish) => finish[key].value);
    await rig.run(1 - 1 / 30);
    expect(values()).toEqual([expect.closeTo(0.6), 0, expect.closeTo(0.6)]);
    await rig.run(2);
    expect(values()).toEqual([1, 0, 1]);
  });

  test("TextureVelocity slides all parts' pictures, or one's", async () => {
    const { rig, spawn, play } = await makeStudio();
    const thing = await spawn();
    const ofPart = hook("TextureVelocityPart", { part: 2, uSpeed: 0, vSpeed: 0.02 });
    await play(thing, script(hook("TextureVelocity", { uSpeed: 0.01, vSpeed: 0 }), ofPart));
    const offsets = () => thing.finishes.flatMap(({ scroll }) => [scroll.u, scroll.v]);
    const before = offsets();
    await rig.run(1);
    const moved = offsets().map((offset, at) => Math.round((offset - before[at]) * 1000));
    expect(moved).toEqual([10, 0, 10, 0, 0, 20]);
  });

  test("Scale grows from the present size", async () => {
    const { rig, spawn, play } = await makeStudio();
    const thing = await spawn({ scale: 2 });
    await play(thing, script(hook("Scale", { end: 4, seconds: 2 })));
    await rig.run(1 - 1 / 30);
    expect(thing.scale).toBeCloseTo(3);
  });

  test("ReplacePart lasts until the server next dresses the object", async () => {
    const { rig, spawn, play } = await makeStudio();
    const thing = await spawn();
    await play(thing, script(hook("ReplacePart", { change: { part: 1, gfxObj: 5 } })));
    expect(thing.appearance.parts).toEqual([{ part: 1, mesh: 5 }]);
    rig.hear(
      about("UpdateAppearance", thing.id, {
        appearance: PLAIN_LOOKS,
        sequences: { appearance: 1 },
      }),
    );
    await rig.step();
    expect(thing.appearance.parts).toEqual([]);
  });

  test("NoDraw and SetLight last until the server changes the same bit", async () => {
    const { rig, spawn, play } = await makeStudio();
    const thing = await spawn({ state: PhysicsState.lightingOn });
    expect(thing).toMatchObject({ opacity: 1, isLit: true });
    await play(thing, script(hook("NoDraw", { hidden: true }), hook("SetLight", { on: false })));
    expect(thing).toMatchObject({ opacity: 0, isLit: false });
    for (const [at, state] of [PhysicsState.noDraw, PhysicsState.lightingOn].entries()) {
      rig.hear(about("SetState", thing.id, { state, sequences: { state: at + 1 } }));
    }
    await rig.step();
    expect(thing).toMatchObject({ opacity: 1, isLit: true });
  });

  test("Ethereal and SetOmega reach the body", async () => {
    const { rig, spawn, play } = await makeStudio();
    const aloft = beside(HERE, 0, 0);
    aloft.origin.z += 2;
    const thing = await spawn({ state: 0 }, aloft);
    const omega = vec3(0, 0, 1);
    await play(thing, script(hook("Ethereal", { ethereal: true }), hook("SetOmega", { omega })));
    const { body } = rig.game.objects.get(thing.id).motion.mover;
    expect(body).toMatchObject({ state: PhysicsState.ethereal, spin: omega });
  });

  test("and messages cue sounds where the object is, unless that is out of earshot", async () => {
    const { rig, spawn, play, effects } = await makeStudio();
    const tweaked = hook("SoundTweaked", { wave: 4, probability: 0.5, volume: 0.25 });
    for (const spot of [HERE, beside(HERE, 150, 0)]) {
      const thing = await spawn({ soundTable: 0x20000009 }, spot);
      await play(thing, script(tweaked, hook("SoundTable", { sound: 7 })));
      rig.hear({ type: "PlaySound", objectId: thing.id, sound: 8, volume: 0.75 });
      await rig.step();
    }
    const position = { cell: HERE.cell, origin: { x: HERE.origin.x } };
    expect(takeCues(effects)).toMatchObject([
      { wave: 4, table: 0, probability: 0.5, volume: 0.25, position },
      { table: 0x20000009, type: 7, volume: -1, position },
      { table: 0x20000009, type: 8, volume: 0.75, position },
    ]);
  });
});
