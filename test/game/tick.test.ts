import { describe, expect, test, vi } from "vitest";
import { GameEffects } from "../../src/game/effects/game-effects.ts";
import { say } from "../../src/game/slash/say.ts";
import { StepClock } from "../../src/game/step-clock.ts";
import { tick } from "../../src/game/tick.ts";
import { copyPosition, distanceBetween } from "../../src/geometry/position.ts";
import { STATE } from "../../src/motion/commands.ts";
import { NO_CONTROLS } from "../../src/motion/pilot.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { beside, FRAME, useRigs } from "./rig.ts";
import { about, chasing, create, doing, moved, PLAYER_ID, STANDING } from "./server-words.ts";

const newRig = useRigs();
const CREATURE = 0x80000001;
const RUNNING = { ...NO_CONTROLS, forward: 1 };
const NEARBY = beside(spots.wilderness, 0, 5);

async function withCreature(physics) {
  const rig = await newRig().enter(spots.wilderness);
  rig.hear(create(CREATURE, NEARBY, physics));
  await rig.run(0.3);
  return { rig, creature: rig.game.objects.get(CREATURE) };
}

test("a frame's steps run in their order", async () => {
  const { rig, creature } = await withCreature();
  const { game } = rig;
  const order = [];
  function watch(name, owner, method) {
    const original = owner[method].bind(owner);
    vi.spyOn(owner, method).mockImplementation((...args) => {
      order.push(name);
      return original(...args);
    });
  }
  const input = { sample: () => NO_CONTROLS };
  const steps = [
    ["removals", game.objects, "finishRemovals"],
    ["clock", game.steps, "advance"],
    ["streaming", game.world, "load"],
    ["input", input, "sample"],
    ["player's movement", game.player, "steer"],
    ["commands", game.outbox, "sendQueued"],
    ["player", game.player, "advance"],
    ["others", creature.motion.mover, "advance"],
    ["messages", game.link, "drain"],
    ["position report", game.player, "reportPosition"],
    ["expiry", game.objects.earlyMessages, "review"],
    ["transit", game.travel, "advance"],
    ["sending", game.link, "flush"],
    ["events", game.events, "deliver"],
  ];
  for (const step of steps) watch(...step);
  rig.now += 2;
  tick(game, input, FRAME);
  expect(order).toEqual(steps.map(([name]) => name));
});

test("a physics step runs the player, the others, statics, wielded items, and then the rest", async () => {
  const { rig, creature } = await withCreature();
  const { game } = rig;
  const SWORD = CREATURE + 1;
  rig.hear(create(SWORD, undefined, { parent: { objectId: CREATURE, location: 1 } }));
  rig.hear(create(CREATURE + 2, beside(NEARBY, 3, 0), { state: STANDING | PhysicsState.hidden }));
  await rig.run(0.3);
  const order = [];
  const note = (name) => () => void order.push(name);
  const names = new Map(
    game.objects.all.map((each, at) => [each, ["player", "creature", "sword", "hidden"][at]]),
  );
  game.objects.effects = {
    stepObject: (object) => order.push(`${names.get(object)}'s particles and scripts`),
    stepStatics: note("statics"),
    finishStep: note("fades and lights"),
    refresh: note("refresh"),
  };
  rig.hear(chasing(CREATURE, PLAYER_ID, rig.position, { movement: 1 }));
  await rig.step();
  const { mover, tracker } = creature.motion;
  vi.spyOn(mover.moveTo, "review").mockImplementation(note("target and movement"));
  vi.spyOn(mover.animator.playlist, "advance").mockImplementation((_dt, _offset, hooks) =>
    hooks.add([{ type: "NoOp", direction: 0 }], 1),
  );
  mover.onHook = note("animation hooks");
  vi.spyOn(tracker, "review").mockImplementation(note("position"));
  vi.spyOn(game.link, "drain").mockImplementation(() => order.push("messages") && []);
  order.length = 0;
  await rig.step();
  expect(order).toEqual([
    "player's particles and scripts",
    "target and movement",
    "animation hooks",
    "position",
    "creature's particles and scripts",
    "hidden's particles and scripts",
    "statics",
    "sword's particles and scripts",
    "fades and lights",
    "messages",
    "refresh",
  ]);
});

test("movement goes out ahead of a command that was given before the frame", async () => {
  const rig = await newRig().enter(spots.wilderness);
  say(rig.game, "/ls");
  rig.controls = RUNNING;
  await rig.step();
  expect(rig.link.sent.map(({ sequence }) => sequence)).toEqual([3, 4, 5, 6]);
  expect(rig.takeNames()).toEqual(["MoveToState", "Ping", "RecallToLifestone", "Ping"]);
});

test("a removal that fails is tried again, and a second failure is only reported", async () => {
  const { rig, creature } = await withCreature();
  const { body } = creature.motion.mover;
  const fail = () => {
    throw new Error("stuck");
  };
  const removal = vi.spyOn(rig.game.space, "removeBody").mockImplementationOnce(fail);
  rig.hear(about("DeleteObject", CREATURE));
  await rig.step();
  expect(body.cell).toBeDefined();
  await rig.step();
  expect([body.cell, rig.heard.warning]).toEqual([undefined, []]);

  rig.hear(create(CREATURE, NEARBY));
  await rig.run(0.3);
  removal.mockImplementation(fail);
  rig.hear(about("DeleteObject", CREATURE));
  await rig.run(0.3);
  expect([rig.phase, rig.heard.warning]).toEqual(["world", ["stuck"]]);
});

describe("a part of the tick that throws", () => {
  const fail = () => {
    throw new Error("broken");
  };

  test.each([
    ["streaming", ({ game }) => vi.spyOn(game.world, "load")],
    ["one object's step", (_, creature) => vi.spyOn(creature.motion.mover, "advance")],
    ["the rules' clock", ({ game }) => vi.spyOn(game, "advance")],
  ])("as %s does, is reported and stops nothing else", async (_, spyOn) => {
    const { rig, creature } = await withCreature();
    const faults = new Set();
    const flush = vi.spyOn(rig.link, "flush");
    rig.onFault = ({ message }) => faults.add(message);
    spyOn(rig, creature).mockImplementation(fail);
    const start = copyPosition(rig.position);
    rig.controls = { ...RUNNING, forward: -1 };
    rig.hear(create(CREATURE + 1, beside(NEARBY, 3, 0)));
    await rig.run(1);
    expect([...faults]).toEqual(["broken"]);
    expect(rig.position).not.toEqual(start);
    expect(rig.game.objects.get(CREATURE + 1)).toBeDefined();
    expect(flush).toHaveBeenCalledTimes(30);
  });

  test("reaches a host that takes no faults", async () => {
    const { rig } = await withCreature();
    vi.spyOn(rig.game.world, "load").mockImplementation(fail);
    await expect(rig.step()).rejects.toThrow("broken");
  });
});

describe("time", () => {
  function stepsOf(...deltas) {
    const clock = new StepClock();
    return deltas.flatMap((delta) => {
      const steps = [];
      clock.advance(delta);
      for (let step = clock.takeStep(); step > 0; step = clock.takeStep()) steps.push(step);
      return steps.map((step) => Number(step.toFixed(4)));
    });
  }

  test("steps are from 1/30 s to 0.2 s, and a gap over 2 s is dropped", () => {
    expect(stepsOf(1 / 60, 1 / 60, 1 / 60, 1 / 60)).toEqual([0.0333, 0.0333]);
    expect(stepsOf(0.5)).toEqual([0.2, 0.2, 0.1]);
    expect(stepsOf(0.21, 0.03)).toEqual([0.2, 0.04]);
    expect(stepsOf(2.1, 0.05)).toEqual([0.05]);
  });

  test.each([Number.NaN, Infinity, -1, 0])(
    "a delta of %d moves nothing, and stops nothing else",
    async (dt) => {
      const rig = await newRig().enter(spots.wilderness);
      rig.controls = RUNNING;
      await rig.run(0.5);
      const before = copyPosition(rig.position);
      rig.hear(create(CREATURE, spots.dungeon));
      await rig.step(dt, FRAME);
      expect([rig.position, rig.game.objects.known.length]).toEqual([before, 2]);

      for (let seconds = 0; seconds < 38; seconds++) await rig.step(dt, 1);
      expect([rig.position, rig.game.objects.known.length]).toEqual([before, 1]);

      rig.teleport(spots.dungeon);
      for (let frames = 0; frames < 30; frames++) await rig.step(dt, FRAME);
      expect([rig.phase, rig.position.cell]).toEqual(["world", spots.dungeon.cell]);
    },
  );

  test.each([60, 75, 144])(
    "a runner is drawn at an even pace at %d frames a second",
    async (rate) => {
      const rig = await newRig().enter(spots.wilderness);
      const actors = new GameEffects(rig.game);
      rig.controls = RUNNING;
      await rig.run(1);
      const drawn = [];
      for (let frame = 0; frame < rate; frame++) {
        await rig.step(1 / rate);
        actors.refresh();
        drawn.push(copyPosition(actors.performers[0].position));
      }
      const speeds = drawn
        .slice(1)
        .map((spot, index) => distanceBetween(drawn[index], spot) * rate);
      expect(Math.max(...speeds) - Math.min(...speeds)).toBeLessThan(0.02 * speeds[0]);
    },
  );
});

describe("objects that do not move", () => {
  test.each([
    ["a frozen one", { state: STANDING | PhysicsState.frozen }],
    ["a hidden one", { state: STANDING | PhysicsState.hidden }],
    ["one that is held", { parent: { objectId: 0x50000001, location: 1 } }],
  ])("%s stays put when told to run", async (_, physics) => {
    const { rig, creature } = await withCreature(physics);
    const { position } = creature.motion.mover.body;
    const before = copyPosition(position);
    rig.hear(doing(CREATURE, STATE.run, { movement: 1 }));
    await rig.run(1);
    expect(distanceBetween(before, position)).toBeLessThan(0.001);
  });

  test("a hidden one keeps its time, and makes none of it up when it is shown", async () => {
    const { rig, creature } = await withCreature({ state: STANDING | PhysicsState.hidden });
    const { mover } = creature.motion;
    const { age } = mover;
    rig.hear(doing(CREATURE, STATE.run, { movement: 1 }));
    await rig.run(2);
    expect(mover.age - age).toBeCloseTo(2);
    rig.hear(about("SetState", CREATURE, { state: STANDING, sequences: { state: 1 } }));
    await rig.run(2 * FRAME);
    expect(distanceBetween(NEARBY, creature.position)).toBeLessThan(0.3);
  });

  test("a frozen one is still put where the server says", async () => {
    const { rig, creature } = await withCreature({ state: STANDING | PhysicsState.frozen });
    const target = beside(NEARBY, 1, 0);
    rig.hear(moved(CREATURE, target, { position: 1 }));
    await rig.step();
    expect(distanceBetween(target, creature.position)).toBeLessThan(0.1);
  });
});

test("a listener that is added while events are delivered misses none that follow", async () => {
  const rig = await newRig().enter();
  const later = [];
  const stop = rig.game.events.on("chat", () => {
    stop();
    rig.game.events.on("chat", ({ text }) => later.push(text));
  });
  rig.game.tell("first");
  rig.game.tell("second");
  await rig.step();
  expect(later).toEqual(["second"]);
});
