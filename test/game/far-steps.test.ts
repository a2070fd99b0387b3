import { expect, test, vi } from "vitest";
import { GameEffects } from "../../src/game/effects/game-effects.ts";
import { setLazy } from "../../src/game/objects/deferred-steps.ts";
import { copyPosition, distanceBetween } from "../../src/geometry/position.ts";
import { STATE } from "../../src/motion/commands.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { FIELD, onField } from "./level-field.ts";
import { useRigs } from "./rig.ts";
import { create, doing, moved } from "./server-words.ts";

const newRig = useRigs();
const [NEAR, FAR] = [0x80000001, 0x80000002];

/** Two that run north side by side, one of them far to the east. */
async function runners({ physics, start = onField(120, 0) } = {}) {
  const rig = await newRig().enter(FIELD);
  const effects = new GameEffects(rig.game);
  rig.hear(create(NEAR, onField(10, 0)), create(FAR, start, physics));
  await rig.run(0.5);
  rig.hear(...[NEAR, FAR].map((id) => doing(id, STATE.run, { movement: 1 })));
  await rig.run(1);
  const [near, far] = [NEAR, FAR].map((id) => rig.game.objects.get(id));
  async function stepsInASecond() {
    const advance = vi.spyOn(far.motion.mover, "advance");
    await rig.run(1);
    const steps = advance.mock.calls.length;
    advance.mockRestore();
    return steps;
  }
  return { rig, effects, near, far, stepsInASecond };
}

test.each([1 / 30, 1 / 14, 0.19])("a far runner loses no time in frames of %d s", async (dt) => {
  const { rig, near, far } = await runners();
  const lead = () =>
    far.motion.mover.age + (far.motion.mover.lag?.seconds ?? 0) - near.motion.mover.age;
  const before = lead();
  for (let frame = 0; frame < 20; frame++) {
    await rig.step(frame % 2 ? dt : 1 / 20);
    expect(far.motion.mover.lastStep).toBeLessThanOrEqual(0.2);
  }
  expect(lead()).toBeCloseTo(before, 9);
});

test("it takes a third of the steps, and is drawn moving and striding at every frame", async () => {
  const { rig, effects, far, stepsInASecond } = await runners();
  expect(await stepsInASecond()).toBe(10);
  const drawn = [];
  for (let frame = 0; frame < 30; frame++) {
    await rig.step(1 / 60);
    const actor = effects.of(far);
    drawn.push({ at: copyPosition(actor.position), pose: actor.pose().join() });
  }
  const speeds = drawn.slice(1).map(({ at }, index) => distanceBetween(drawn[index].at, at) * 60);
  expect(Math.min(...speeds)).toBeGreaterThan(0.95 * Math.max(...speeds));
  expect(drawn.slice(1).every(({ pose }, index) => pose !== drawn[index].pose)).toBe(true);
});

test("it takes every step once it has come near", async () => {
  const { stepsInASecond, rig } = await runners({ start: onField(3, -106) });
  expect(await stepsInASecond()).toBe(10);
  await rig.run(2);
  expect(await stepsInASecond()).toBe(30);
});

test("so it does beside the fly camera, or if it is a missile", async () => {
  const watched = await runners();
  watched.effects.viewer = onField(110, 0);
  await watched.rig.run(0.1);
  expect(await watched.stepsInASecond()).toBe(30);
  const missile = await runners({ physics: { state: PhysicsState.missile } });
  expect(await missile.stepsInASecond()).toBe(30);
});

test("a position from the server, or a game that turns lazy, ends its lag", async () => {
  const { rig, far } = await runners();
  rig.hear(moved(FAR, onField(120, 5), { position: 1 }));
  await rig.step();
  expect(far.motion.mover.lag).toBeUndefined();
  await rig.run(0.2);
  expect(far.motion.mover.lag).toBeDefined();
  setLazy(rig.game, true);
  expect(far.motion.mover.lag).toBeUndefined();
});
