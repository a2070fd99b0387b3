import { describe, expect, test } from "vitest";
import { Placement } from "../../src/dat/records/models/setup.ts";
import { frame } from "../../src/geometry/frame.ts";
import { position } from "../../src/geometry/position.ts";
import { facing, headingOf } from "../../src/geometry/quaternion.ts";
import { subtract, vec3 } from "../../src/geometry/vector.ts";
import { unpackFrame } from "../../src/motion/animation/packed-frames.ts";
import { STATE } from "../../src/motion/commands.ts";
import { EffectType, SoundType } from "../../src/protocol/messages/constants/effects.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { PEOPLE } from "../../src/sandbox/content/catalogue.ts";
import { beside } from "../game/rig.ts";
import { about, create, doing, moved, PLAYER_ID, STANDING } from "../game/server-words.ts";
import { emit, emitter, hook, model, script, table } from "./records.ts";
import { glimpses, HERE, takeCues, useStudios } from "./studio.ts";

const makeStudio = useStudios();
const near = (x, y, z) => ({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });
const setState = ({ id }, state, sequence) =>
  about("SetState", id, { state, sequences: { state: sequence } });
const showing = ({ opacity, finishes }) =>
  Math.min(opacity, 1 - (finishes[0]?.translucency?.value ?? 0));

describe("a held item", () => {
  const [HAND, BACK] = [1, 5];

  /** Its holder faces east at twice its size, with a hand on its part two metres up. */
  async function hold(physics) {
    const studio = await makeStudio();
    const { add, spawn } = studio;
    const holdingLocations = new Map([
      [HAND, { part: 2, frame: frame(vec3(0, 0.5, 0), facing(90)) }],
      [BACK, { part: -1, frame: frame(vec3(0, -1, 0)) }],
    ]);
    const stand = position(HERE.cell, HERE.origin, facing(90));
    const holder = await spawn({ setup: add(model(3, { holdingLocations })), scale: 2 }, stand);
    const lying = (z) => ({ frames: [frame(vec3(0, 0, z))] });
    const placements = new Map([
      [Placement.Default, lying(0.1)],
      [Placement.RightHandCombat, lying(0.2)],
      [Placement.Resting, lying(0.3)],
    ]);
    const parent = { objectId: holder.id, location: HAND };
    const setup = add(model(1, { placements }));
    const item = await spawn({ setup, parent, placement: Placement.RightHandCombat, ...physics });
    let sequence = 0;
    async function tell(type, fields) {
      studio.rig.hear(about(type, item.id, { ...fields, sequences: { position: ++sequence } }));
      await studio.rig.step();
    }
    const offset = () => subtract(item.root().origin, holder.position.origin);
    return { ...studio, holder, item, tell, offset };
  }

  test("is at its holder's holding location, in its own placement and at its own size", async () => {
    const { item, offset } = await hold();
    expect(offset()).toEqual(near(0.5, 0, 4));
    expect(headingOf(item.root().orientation)).toBeCloseTo(180);
    expect(unpackFrame(item.pose(), 0).origin.z).toBeCloseTo(0.2);
    expect(item).toMatchObject({ opacity: 1, scale: 1 });
  });

  test("moves to another location, and takes the default for a placement that it lacks", async () => {
    const { item, holder, tell, offset } = await hold();
    await tell("SetParent", { parentId: holder.id, location: BACK, placement: Placement.Quiver });
    expect(offset()).toEqual(near(-1, 0, 0));
    expect(unpackFrame(item.pose(), 0).origin.z).toBeCloseTo(0.1);
  });

  test("is not shown at a location that its holder lacks, nor once it is put away", async () => {
    const { item, holder, tell } = await hold();
    await tell("SetParent", { parentId: holder.id, location: 9, placement: 1 });
    expect(item.opacity).toBe(0);
    await tell("SetParent", { parentId: holder.id, location: HAND, placement: 1 });
    expect(item.opacity).toBe(1);
    await tell("PickUpObject");
    expect(item.opacity).toBe(0);
  });

  test("lies at rest where it is dropped", async () => {
    const { item, tell } = await hold();
    const report = { position: beside(HERE, 2, 0), onGround: true, placement: Placement.Resting };
    await tell("UpdatePosition", { report });
    expect(item.root().origin.x).toBeCloseTo(HERE.origin.x + 2);
    expect(unpackFrame(item.pose(), 0).origin.z).toBeCloseTo(0.3);
  });

  test("goes with its holder in the same frame, flames and all", async () => {
    const { rig, holder, item, play, add, offset } = await hold();
    await play(item, script(emit(add(emitter({ followsParent: true })))));
    rig.hear(moved(holder.id, beside(HERE, 0, -80), { teleport: 1, position: 1 }));
    await rig.step();
    expect(item.position.cell).toBe(holder.position.cell);
    expect(offset()).toEqual(near(0, 0.5, 4));
    expect(glimpses(item.emitters[0])[0].frame.origin).toEqual(item.root().origin);
  });

  test("is hidden and veiled with its holder", async () => {
    const { rig, holder, item } = await hold({ state: PhysicsState.lightingOn, translucency: 0.5 });
    holder.veil = 0.5;
    await rig.step();
    expect(item).toMatchObject({ opacity: 0.25, isLit: true });
    rig.hear(setState(holder, PhysicsState.hidden, 1));
    await rig.step();
    expect(item).toMatchObject({ opacity: 0, isLit: false });
  });
});

describe("in a portal", () => {
  const fade = (start, end, seconds) => hook("Transparent", { start, end, seconds });
  const hide = ({ id }) => ({
    type: "PlayEffect",
    objectId: id,
    effect: EffectType.hide,
    intensity: 1,
  });

  function portalScripts(add) {
    const bubbles = emit(add(emitter({ interval: 0.1, lifespan: 0.5 })), { handle: 1 });
    const stop = hook("StopParticles", { handle: 1 });
    return add(
      table({
        [EffectType.hide]: add(script(fade(0, 1, 5))),
        [EffectType.hidden]: add(script(fade(1, 1, 0), bubbles)),
        [EffectType.unhide]: add(script(stop, fade(1, 0, 0.75))),
      }),
    );
  }

  test("someone is only bubbles, and then fades in without a flash", async () => {
    const { rig, spawn, add } = await makeStudio();
    const other = await spawn({ scriptTable: portalScripts(add), state: PhysicsState.hidden });
    await rig.run(1);
    expect(showing(other)).toBe(0);
    expect(other.emitters[0].count).toBeGreaterThan(3);
    rig.hear(setState(other, 0, 1));
    const seen = [];
    for (let frame = 0; frame < 40; frame++) {
      await rig.step();
      seen.push(showing(other));
    }
    expect(seen).toEqual(seen.toSorted());
    expect(new Set(seen).size).toBeGreaterThan(15);
    expect(seen.at(-1)).toBe(1);
    expect(other.emitters).toEqual([]);
  });

  test("a slow fade out does not outlast a quick passage, even one within a frame", async () => {
    const { rig, spawn, add } = await makeStudio();
    const other = await spawn({ scriptTable: portalScripts(add) });
    rig.hear(hide(other), setState(other, PhysicsState.hidden, 1), setState(other, 0, 2));
    await rig.run(6);
    expect(showing(other)).toBe(1);
  });

  test("nobody is left invisible by files that have no script to bring them back", async () => {
    const { rig, spawn, add } = await makeStudio();
    const other = await spawn({
      scriptTable: add(table({ [EffectType.hide]: add(script(fade(1, 1, 0))) })),
    });
    rig.hear(hide(other), setState(other, PhysicsState.hidden, 1));
    await rig.run(1);
    rig.hear(setState(other, 0, 2));
    await rig.step();
    expect(showing(other)).toBe(1);
  });

  test("the player fades in on landing, without waiting for the server", async () => {
    const { rig, effects, add } = await makeStudio();
    rig.hear(
      create(PLAYER_ID, HERE, { scriptTable: portalScripts(add), sequences: { instance: 2 } }),
    );
    await rig.run(3);
    const player = effects.of(rig.game.player.object);
    rig.hear(
      about("SetState", PLAYER_ID, {
        state: STANDING | PhysicsState.hidden,
        sequences: { state: 1, instance: 2 },
      }),
    );
    rig.hear(moved(PLAYER_ID, beside(HERE, 5, 0), { teleport: 1, position: 1, instance: 2 }));
    await rig.runUntil(() => rig.phase === "portal");
    await rig.runUntil(() => rig.game.player.isPlaced);
    expect(showing(player)).toBeLessThan(0.1);
    await rig.run(1);
    expect(showing(player)).toBe(1);
  });
});

test("the hooks of an object's animation reach its performer: a runner's feet are heard", async () => {
  const { rig, effects, spawn } = await makeStudio();
  const runner = await spawn({ ...PEOPLE.male, state: STANDING });
  rig.hear(doing(runner.id, STATE.run, { movement: 1 }));
  await rig.run(2);
  const steps = [SoundType.footstep, SoundType.footstep2];
  const cues = takeCues(effects).filter(({ type }) => steps.includes(type));
  expect(cues.length).toBeGreaterThanOrEqual(3);
  expect(cues.at(-1).position.origin.y - cues[0].position.origin.y).toBeGreaterThan(2);
});
