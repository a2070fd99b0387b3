import { describe, expect, test, vi } from "vitest";
import { setLazy } from "../../src/game/objects/deferred-steps.ts";
import { isDead } from "../../src/game/things.ts";
import { distanceBetween } from "../../src/geometry/position.ts";
import { STATE } from "../../src/motion/commands.ts";
import { FIELD, onField } from "./level-field.ts";
import { useRigs } from "./rig.ts";
import { chasing, create, doing, moved, PLAYER_ID } from "./server-words.ts";

const newRig = useRigs();
const ID = 0x80000001;

async function meetAt(metres) {
  const rig = await newRig().enter(FIELD);
  setLazy(rig.game, true);
  rig.hear(create(ID, onField(0, metres)));
  await rig.run(0.3);
  const object = rig.game.objects.get(ID);
  const { mover } = object.motion;
  return { rig, object, mover, steps: vi.spyOn(mover, "advance") };
}

describe("in a lazy game, a far creature", () => {
  test("takes no steps as it gives chase, and is where the server last said", async () => {
    const { rig, object, steps } = await meetAt(70);
    rig.hear(chasing(ID, PLAYER_ID, FIELD, { movement: 1 }));
    for (let position = 1; position <= 20; position++) {
      rig.hear(moved(ID, onField(0, 70 - position), { position }));
      await rig.run(0.2);
    }
    expect(steps).not.toHaveBeenCalled();
    expect(object.targetId).toBe(PLAYER_ID);
    expect(distanceBetween(object.position, onField(0, 50))).toBeLessThan(0.01);
    await rig.run(4);
    expect(distanceBetween(object.position, FIELD)).toBeLessThan(48);
  });

  test("is not looked at by picking the nearest target", async () => {
    const { rig, object } = await meetAt(40);
    expect(rig.game.selection.candidates()).toContain(object);
    expect(rig.game.objects.attention.watched.size).toBe(0);
  });

  test("is seen to die and to rise at once", async () => {
    const { rig, object } = await meetAt(70);
    rig.hear(doing(ID, STATE.dead, { movement: 1 }));
    await rig.step();
    expect(isDead(object)).toBe(true);
    rig.hear(doing(ID, STATE.ready, { movement: 2 }));
    await rig.step();
    expect(isDead(object)).toBe(false);
  });

  test("keeps few orders, and a look after a long time takes few steps to the last", async () => {
    const { rig, object, mover, steps } = await meetAt(70);
    for (let movement = 1; movement <= 100; movement++) {
      rig.hear(doing(ID, movement % 2 ? STATE.ready : STATE.sit, { movement }));
      await rig.step(1);
    }
    expect(object.deferred.steering.length).toBeLessThanOrEqual(5);
    for (let second = 0; second < 100; second++) await rig.step(1);
    expect(object.position).toBeDefined();
    await rig.run(0.1);
    expect(mover.activity.state).toBe(STATE.sit);
    expect(steps.mock.calls.length).toBeLessThan(25);
  });
});

test("a near one that has come to rest sets off again at its next order", async () => {
  const { rig, object, steps } = await meetAt(20);
  await rig.run(4);
  steps.mockClear();
  await rig.run(2);
  expect(steps).not.toHaveBeenCalled();
  rig.hear(chasing(ID, PLAYER_ID, FIELD, { movement: 1 }));
  await rig.run(0.1);
  expect(distanceBetween(object.lastPosition, FIELD)).toBeGreaterThan(19.5);
  await rig.run(3);
  expect(distanceBetween(object.lastPosition, FIELD)).toBeLessThan(18);
});
