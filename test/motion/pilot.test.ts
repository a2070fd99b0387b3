import { describe, expect, it } from "vitest";
import { frame } from "../../src/geometry/frame.ts";
import { turnBetween } from "../../src/geometry/quaternion.ts";
import { vec3 } from "../../src/geometry/vector.ts";
import { jumpHeight, runRate } from "../../src/motion/athletics.ts";
import { STATE } from "../../src/motion/commands.ts";
import { USUAL_TERMS } from "../../src/motion/move-to.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { EMPTY_MODEL } from "../../src/world/model.ts";
import { Field, playing, STEP, spot, whereIs } from "./field.ts";

const WAVE = 0x13000087;

function player(fitness) {
  const field = new Field();
  const pilot = field.addPlayer(fitness);
  return { field, pilot, mover: pilot.mover };
}

/** Metres and degrees a second, once under way. */
function pace(controls, fitness, step = STEP, seconds = 10) {
  const { field, mover } = player(fitness);
  field.play(1, controls, { step });
  const from = whereIs(mover);
  field.play(seconds, controls, { step });
  const to = whereIs(mover);
  const turn = turnBetween(from.heading, to.heading) / seconds;
  return { right: (to.x - from.x) / seconds, forward: (to.y - from.y) / seconds, turn };
}

describe("on level ground", () => {
  const runners = [0, 100, 300, 800].flatMap((runSkill) =>
    [0, 1.5].flatMap((burden) => [STEP, 0.05, 0.2].map((step) => ({ runSkill, burden, step }))),
  );

  it.each(runners)("runs at 4 m/s times the rate: %o", ({ step, ...fitness }) => {
    const rate = runRate({ ...fitness, stamina: 1 });
    expect(pace({ forward: 1 }, fitness, step).forward).toBeCloseTo(4 * rate, 3);
  });

  // Skill 200 gives a rate of 2.375.
  it.each([
    ["walks", { forward: 1, walk: true }, 0, 3.12],
    ["backs at a walk", { forward: -1, walk: true }, 0, -3.12 * 0.65],
    ["backs at a run", { forward: -1 }, 0, -3.12 * 0.65 * 2.375],
    ["sidesteps at a walk", { strafe: -1, walk: true }, -1.56, 0],
    ["sidesteps at a run", { strafe: 1 }, 1.56 * 2.375, 0],
    ["runs and sidesteps", { forward: 1, strafe: 1 }, 1.56 * 2.375, 9.5],
    ["follows a stick half over", { forward: 0.5 }, 0, 4.75],
    ["takes no more than a full stick, and no nonsense", { forward: 9, turn: Number.NaN }, 0, 9.5],
  ])("%s", (_, controls, right, forward) => {
    expect(pace(controls, { runSkill: 200 })).toMatchObject({
      right: expect.closeTo(right, 3),
      forward: expect.closeTo(forward, 3),
    });
  });

  it("sidesteps no faster than three times its animation", () => {
    expect(pace({ strafe: 1 }, { runSkill: 800 }).right).toBeCloseTo(3.75, 3);
  });

  it.each([
    [{ turn: 1 }, 2.25],
    [{ turn: -1, walk: true }, -1.5],
    [{ turn: 1, forward: 1 }, 2.25],
    [{ turn: 0.2 }, 0.45],
    [{ turn: 5 }, 3.375],
  ])("turns with %o at %d radians a second", (controls, radians) => {
    expect(pace(controls, {}, STEP, 0.5).turn).toBeCloseTo((radians * 180) / Math.PI, 2);
  });

  it("slows as soon as its stamina is gone", () => {
    const { field, pilot, mover } = player({ runSkill: 200 });
    field.play(1, { forward: 1 });
    pilot.fitness = { ...pilot.fitness, stamina: 0 };
    const from = whereIs(mover).y;
    field.play(1, { forward: 1 });
    expect(whereIs(mover).y - from).toBeCloseTo(4, 3);
  });
});

describe("jumping", () => {
  it.each([0.1, 0.5, 1, 3])("rises as high as a charge of %d s allows, and lands", (held) => {
    const { field, pilot, mover } = player({ jumpSkill: 300 });
    const floor = whereIs(mover).z;
    let peak = 0;
    field.play(held, { jump: true });
    field.play(3, {}, { each: () => (peak = Math.max(peak, whereIs(mover).z - floor)) });
    const power = Math.min(1, held);
    expect(pilot.jumps).toMatchObject([{ power: expect.closeTo(power) }]);
    expect(peak).toBeCloseTo(jumpHeight(pilot.fitness, power), 1);
    expect(playing(mover)).toEqual([STATE.ready]);
  });

  // The two jumps in the academy capture.
  it.each([
    [-1, -2.028],
    [1, 3.12],
  ])("leaves a walk in direction %d with retail's velocity", (forward, speed) => {
    const { field, pilot } = player({ jumpSkill: 20 });
    field.play(1, { forward, walk: true });
    field.play(0.1, { forward, walk: true, jump: true });
    field.play(STEP, { forward, walk: true });
    const velocity = { x: 0, y: expect.closeTo(speed, 5), z: expect.closeTo(2.61916, 5) };
    expect(pilot.jumps[0].velocity).toEqual(velocity);
  });

  it("from standing, keeps a key pressed during the charge for the leap", () => {
    const { field, pilot, mover } = player({ runSkill: 200, jumpSkill: 300 });
    field.play(0.2, { jump: true });
    field.play(0.8, { jump: true, forward: 1, strafe: 1 });
    expect(mover.rooted).toBe(true);
    expect(whereIs(mover)).toMatchObject({ x: 0, y: 0 });
    field.play(STEP, { forward: 1, strafe: 1 });
    const { x, y } = pilot.jumps[0].velocity;
    expect(Math.hypot(x, y)).toBeCloseTo(9.5);
    expect(mover.rooted).toBe(false);
  });

  it("can turn in the air, but not steer or jump again", () => {
    const { field, mover } = player({ jumpSkill: 300 });
    field.play(1, { jump: true });
    field.play(0.5, { turn: 1 });
    field.play(0.2, { forward: 1, strafe: 1, jump: true });
    expect(field.play(STEP)).toEqual(["inTheAir"]);
    expect(playing(mover)).toEqual([STATE.falling]);
    expect(whereIs(mover)).toMatchObject({ x: 0, y: 0, heading: expect.closeTo(64.5, 0) });
  });

  it("is refused under a double load, and while sitting", () => {
    expect(player({ burden: 2 }).field.play(1, { jump: true })).toEqual(["overloaded"]);
    const { field, pilot } = player();
    pilot.emote(STATE.sit);
    expect(field.play(1, { jump: true })).toEqual(["wrongPosition"]);
  });

  it("can be called off", () => {
    const { field, pilot, mover } = player();
    field.play(0.5, { jump: true });
    pilot.cancelJump();
    field.play(0.5);
    expect({ jumps: pilot.jumps, rooted: mover.rooted }).toEqual({ jumps: [], rooted: false });
  });
});

it("carries its speed over an edge", () => {
  const cylinders = [{ base: vec3(), radius: 3, height: 10 }];
  const model = { ...EMPTY_MODEL, cylinders, sortingSphere: { centre: vec3(0, 0, 5), radius: 6 } };
  const field = new Field([{ model, frame: frame(vec3(96, 96, 0)), scale: 1 }]);
  const { mover } = field.addPlayer({}, spot(0, 0, 0, 10.1), { state: PhysicsState.gravity });
  field.play(1.6, { forward: 1 });
  expect(playing(mover).at(-1)).toBe(STATE.falling);
  expect(mover.body.velocity.y).toBeCloseTo(4);
});

describe("sharing control with the server", () => {
  const walkEast = (field, mover) =>
    field.order(mover, {
      type: "MoveToPosition",
      destination: { cell: spot(10, 0).cell, ...spot(10, 0).origin },
      parameters: USUAL_TERMS,
      runRate: 1,
    });

  it("lets a new press cancel an order, but not a release", () => {
    const { field, mover } = player();
    field.play(0.1, { strafe: 1 });
    walkEast(field, mover);
    const { moveTo } = mover;
    field.play(1);
    expect(moveTo.outcome).toBeUndefined();
    field.play(STEP, { turn: 1 });
    expect([moveTo.outcome, mover.underOrders]).toEqual(["cancelled", false]);
  });

  it("resumes a held key when the order is done, and has the server told again", () => {
    const { field, pilot, mover } = player();
    field.play(0.1, { forward: 1 });
    const { edition } = pilot.intent;
    walkEast(field, mover);
    const { moveTo } = mover;
    field.play(6, { forward: 1 });
    expect([moveTo.outcome, mover.activity.state]).toEqual(["done", STATE.run]);
    expect(pilot.intent.edition).toBe(edition + 1);
  });

  it("runs at its own rate when sent somewhere", () => {
    const { field, mover } = player({ runSkill: 200 });
    field.play(STEP);
    const destination = { cell: spot(0, 40).cell, ...spot(0, 40).origin };
    field.order(mover, {
      type: "MoveToPosition",
      destination,
      parameters: USUAL_TERMS,
      runRate: 1,
    });
    expect(mover.activity).toMatchObject({ state: STATE.run, speed: 2.375 });
  });

  it.each([
    [1, STATE.run],
    [0, STATE.ready],
  ])("has the server told afresh after a teleport, with forward at %d", (forward, state) => {
    const { field, pilot, mover } = player();
    field.play(1, { forward: 1 });
    const { edition } = pilot.intent;
    mover.halt();
    field.play(STEP, { forward });
    expect(pilot.intent).toMatchObject({ forward, edition: edition + 1 });
    expect([mover.underOrders, mover.activity.state]).toEqual([false, state]);
  });

  it("keeps the stance that the server gave", () => {
    const { field, pilot, mover } = player();
    field.order(mover, { type: "State", state: { stance: 0x3c, actions: [] } });
    field.play(1, { forward: 1 });
    expect(pilot.intent.stance).toBe(0x8000003c);
    expect(pilot.emote(WAVE)).toBe("inCombat");
  });

  it("does nothing while dead", () => {
    const { field, pilot, mover } = player();
    field.order(mover, { type: "State", state: { forward: 0x11, actions: [] } });
    expect(field.play(3, { forward: 1, jump: true })).toEqual(["wrongPosition"]);
    expect([pilot.emote(WAVE), whereIs(mover).y]).toEqual(["unable", 0]);
  });
});

describe("emotes", () => {
  it("play at once, wait to be reported, and do not queue without end", () => {
    const { pilot, mover } = player();
    const refusals = Array.from({ length: 7 }, () => pilot.emote(WAVE));
    expect(refusals).toEqual([...Array(6).fill(undefined), "unable"]);
    expect(pilot.emotes).toEqual(playing(mover).slice(0, -1));
  });

  it("that are states last until the player moves off", () => {
    const { field, pilot, mover } = player();
    pilot.emote(STATE.sit);
    field.play(3, { turn: 1 });
    expect([pilot.intent.pose, ...playing(mover)]).toEqual([STATE.sit, STATE.sit]);
    field.play(3, { forward: 1 });
    expect([pilot.intent.pose, ...playing(mover)]).toEqual([undefined, STATE.run]);
  });
});
