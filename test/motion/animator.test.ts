import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MotionRule, motionKey } from "../../src/dat/records/models/motion-table.ts";
import { combine, frame } from "../../src/geometry/frame.ts";
import { facing, headingOf } from "../../src/geometry/quaternion.ts";
import { vec3, ZERO } from "../../src/geometry/vector.ts";
import { standing } from "../../src/motion/activity.ts";
import { Animator } from "../../src/motion/animation/animator.ts";
import { HookQueue } from "../../src/motion/animation/hook-queue.ts";
import { MotionSet } from "../../src/motion/animation/motion-set.ts";
import { STANCE, STATE } from "../../src/motion/commands.ts";

const { peace, sword, magic } = STANCE;
const { ready, walk, run, sit, dead, turnRight, sidestepRight } = STATE;
const WAVE = 0x13000087;
const ARC = 0x1000004a;

/** Every animation here has ten frames, and plays in a second. It is known by its name. */
const reels = new Map();

function motion(name, { stride, hooks = {}, ...rest } = {}) {
  reels.set(name, {
    name,
    strides: stride && Array(10).fill(stride),
    hooks: Array.from({ length: 10 }, (_, at) => hooks[at] ?? []),
  });
  const clips = [{ animation: name, lowFrame: 0, highFrame: -1, frameRate: 10 }];
  return { rules: 0, clips, ...rest };
}

const hook = (name, direction = 0) => ({ name, direction });
const onlyFromRest = { rules: MotionRule.OnlyFromDefault };
const turn = { omega: vec3(0, 0, -Math.PI / 2) };
const sidestep = { velocity: vec3(1, 0, 0) };
const walkHooks = { 0: [hook("left")], 5: [hook("on", 1), hook("back", -1)], 9: [hook("end")] };

function tableOf(cycles, links) {
  const byKey = ([stance, command, data]) => [motionKey(stance, command), data];
  const grouped = new Map();
  for (const [stance, from, to, data] of links) {
    const key = motionKey(stance, from);
    grouped.set(key, (grouped.get(key) ?? new Map()).set(to, data));
  }
  const modifiers = [
    [0, turnRight, { ...turn, rules: 0, clips: [] }],
    [0, sidestepRight, { ...sidestep, rules: 0, clips: [] }],
  ];
  return {
    defaultStance: peace,
    stanceDefaults: new Map([peace, sword, magic].map((stance) => [stance, ready])),
    cycles: new Map(cycles.map(byKey)),
    modifiers: new Map(modifiers.map(byKey)),
    links: grouped,
  };
}

const table = tableOf(
  [
    [peace, ready, motion("idle")],
    [peace, walk, motion("walk", { stride: frame(vec3(0, 0.2, 0)), hooks: walkHooks })],
    [peace, run, motion("run", { stride: frame(vec3(0, 0.4, 0)) })],
    [peace, sit, motion("seated", onlyFromRest)],
    [peace, dead, motion("lying", { rules: MotionRule.ClearsModifiers })],
    [peace, turnRight, motion("turn", { ...turn, ...onlyFromRest })],
    [peace, sidestepRight, motion("sidestep", { ...sidestep, ...onlyFromRest })],
    [sword, ready, motion("guard")],
    [magic, ready, motion("focus")],
  ],
  [
    [peace, ready, walk, motion("start walk")],
    [peace, walk, ready, motion("stop walk")],
    [peace, ready, run, motion("start run")],
    [peace, run, ready, motion("stop run")],
    [peace, run, walk, motion("slow down")],
    [peace, ready, WAVE, motion("wave")],
    [peace, ready, ARC, motion("arc", { stride: frame(vec3(0, 1, 0), facing(9)) })],
    [peace, 0, dead, motion("fall")],
    [peace, ready, sword, motion("draw")],
    [sword, ready, peace, motion("sheathe")],
    [peace, ready, magic, motion("raise wand")],
  ],
);

function stage(motions = new MotionSet(table, reels)) {
  const animator = new Animator(motions);
  const at = frame();
  const heard = [];
  const hooks = new HookQueue();
  const show = (more) => animator.show({ ...standing(peace), ...more });
  return {
    at,
    heard,
    show,
    perform: (command, speed = 1) => animator.perform({ command, speed }),
    already(more) {
      show(more);
      animator.playlist.skipToLast();
      return this;
    },
    queue: () =>
      animator.playlist.entries.map(
        ({ clip, rate }) => clip.reel.name + (rate === 10 ? "" : ` x${rate / 10}`),
      ),
    play(dt) {
      const offset = frame();
      animator.playlist.advance(dt, offset, hooks);
      combine(at, offset, at);
      for (let each = hooks.take(); each; each = hooks.take()) heard.push(each.name);
    },
  };
}

describe("changing state", () => {
  it.each([
    ["by its link", {}, { state: run, speed: 2 }, ["start run x2", "run x2"]],
    ["by a direct link", { state: run }, { state: walk }, ["slow down", "walk"]],
    ["by way of rest", { state: walk }, { state: run }, ["stop walk", "start run", "run"]],
    ["backwards", {}, { state: walk, speed: -1 }, ["stop walk x-1", "walk x-1"]],
    ["from backwards", { state: walk, speed: -1 }, {}, ["start walk x-1", "idle"]],
    ["by a link from any state", { state: run }, { state: dead }, ["fall", "lying"]],
    ["into a stance", { state: run }, { stance: sword }, ["stop run", "draw", "guard"]],
    ["between stances", { stance: sword }, { stance: magic }, ["sheathe", "raise wand", "focus"]],
    ["to a borrowed cycle", { stance: sword }, { stance: sword, state: run }, ["run"]],
    ["not to one allowed only from rest", { state: run }, { state: sit }, ["run"]],
    ["not to one that the table lacks", {}, { state: STATE.sleep }, ["idle"]],
    ["not to a stance that it lacks", {}, { stance: STANCE.unarmed }, ["idle"]],
  ])("goes %s", (_, from, to, expected) => {
    const figure = stage().already(from);
    figure.show(to);
    expect(figure.queue()).toEqual(expected);
  });

  it("changes speed without starting again", () => {
    const figure = stage().already({ state: walk });
    figure.play(0.3);
    figure.show({ state: walk, speed: 2 });
    figure.play(0.2);
    expect(figure.heard).toEqual(["left", "on"]);
  });

  it("does not pile up starts and stops when a key is tapped", () => {
    const figure = stage();
    for (let tap = 0; tap < 20; tap++) {
      figure.show({ state: run });
      figure.show({});
    }
    expect(figure.queue()).toEqual(["start run", "stop run", "idle"]);
  });

  it("dies without finishing its actions", () => {
    const figure = stage();
    figure.perform(WAVE);
    figure.show({ state: dead });
    expect(figure.queue()).toEqual(["fall", "lying"]);
  });
});

describe("actions", () => {
  it("queue up, and the state then resumes", () => {
    const figure = stage();
    figure.perform(WAVE);
    figure.perform(WAVE, 2);
    figure.play(1.4);
    expect(figure.queue()).toEqual(["wave x2", "idle"]);
    figure.play(0.1);
    expect(figure.queue()).toEqual(["idle"]);
  });

  it("stop a runner first, who then runs on", () => {
    const figure = stage().already({ state: run, speed: 2 });
    figure.perform(WAVE);
    expect(figure.queue()).toEqual(["stop run", "wave", "start run", "run x2"]);
  });

  it("are refused in a stance that lacks them", () => {
    expect(stage().already({ stance: sword }).perform(WAVE)).toBe(false);
  });

  it.each([0, Number.NaN, 1e30])("end even at speed %s", (speed) => {
    const figure = stage();
    figure.perform(WAVE, speed);
    figure.play(0.2);
    expect(figure.queue()).toEqual(["idle"]);
  });
});

describe("root motion", () => {
  it("follows the speed, either way", () => {
    const figure = stage().already({ state: walk, speed: -1.5 });
    figure.play(2.05);
    expect(figure.at.origin.y).toBeCloseTo(-2 * 1.5 * 2.05, 6);
  });

  it("bends with frames that turn, and is undone by playing them backwards", () => {
    const [clip] = table.links.get(motionKey(peace, ready)).get(ARC).clips;
    const thereAndBack = { rules: 0, clips: [clip, { ...clip, frameRate: -10 }] };
    const links = [[peace, ready, ARC, thereAndBack]];
    const figure = stage(new MotionSet(tableOf([[peace, ready, motion("idle")]], links), reels));
    figure.perform(ARC);
    figure.play(1);
    expect(headingOf(figure.at.orientation)).toBeCloseTo(90, 4);
    expect(figure.at.origin.x).toBeGreaterThan(5);
    figure.play(1);
    expect(Math.hypot(figure.at.origin.x, figure.at.origin.y)).toBeLessThan(1e-4);
  });

  it("sidesteps and turns on the spot by cycles of their own", () => {
    expect(stage().already({ turn: -1 }).queue()).toEqual(["turn x-1"]);
    const figure = stage().already({ sidestep: 2 });
    figure.play(1);
    expect(figure.queue()).toEqual(["sidestep x2"]);
    expect(figure.at.origin.x).toBeCloseTo(2);
  });

  it("lays both over a run, and keeps both when the run becomes a walk", () => {
    const figure = stage().already({ state: run, sidestep: 1, turn: 1 });
    expect(figure.queue()).toEqual(["run"]);
    figure.already({ state: walk, sidestep: 1, turn: 1 }).play(0.1);
    expect(figure.at.origin).toMatchObject({ x: expect.closeTo(0.1), y: expect.closeTo(0.2) });
    expect(headingOf(figure.at.orientation)).toBeCloseTo(9);
  });

  it("lays neither over a state that excludes them", () => {
    const figure = stage().already({ state: dead, sidestep: 1, turn: 1 });
    figure.play(1);
    expect(figure.at).toEqual(frame(ZERO));
  });
});

describe("hooks", () => {
  it("run once each, however time is cut into steps", () => {
    const steps = fc.array(fc.double({ min: 0.001, max: 0.2, noNaN: true }), { maxLength: 14 });
    const property = fc.property(steps, (dts) => {
      const figure = stage().already({ state: walk });
      for (const dt of dts) figure.play(dt);
      figure.play(dts.reduce((left, dt) => left - dt, 3));
      expect(figure.heard).toEqual(["left", "on", "left", "on", "left", "on"]);
      expect(figure.at.origin.y).toBeCloseTo(6, 4);
    });
    fc.assert(property, { seed: 4 });
  });

  it("follow the direction of play, in which the closing frame runs none", () => {
    const figure = stage().already({ state: walk, speed: -1 });
    figure.play(1);
    expect(figure.heard).toEqual(["end", "back"]);
  });
});

it("leaves out a clip whose animation is missing", () => {
  const fewer = new Map([...reels].filter(([name]) => name !== "start run"));
  const figure = stage(new MotionSet(table, fewer));
  figure.show({ state: run });
  expect(figure.queue()).toEqual(["run"]);
});
