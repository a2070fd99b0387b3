import { describe, expect, test } from "vitest";
import { frame } from "../../src/geometry/frame.ts";
import { vec3 } from "../../src/geometry/vector.ts";
import { hasState, launchBody } from "../../src/physics/body.ts";
import { setEthereal } from "../../src/physics/ethereal.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { spaceOf } from "./support/world.ts";
import { box, enter, GROUND, PEBBLE, post, run, spot, yard } from "./support/yard.ts";

const { ethereal, gravity, ignoreCollisions, missile } = PhysicsState;

function walkAt(other, walker = {}) {
  const space = spaceOf([yard()]);
  const obstacle = enter(space, spot(50, 53), other);
  const body = enter(space, spot(50, 50), walker);
  let touched = false;
  run(space, body, 2, 4, () => {
    touched ||= body.touched.has(obstacle);
  });
  return { passed: body.position.origin.y > 57.9, touched };
}

describe("who blocks whom", () => {
  test.each([
    ["player", "player", true],
    ["player", "killer", true],
    ["killer", "killerLite", true],
    ["killer", "killer", false],
    ["killerLite", "killerLite", false],
    ["player", "freeKiller", false],
    ["freeKiller", "player", false],
    ["player", "creature", false],
    ["creature", "player", false],
    ["creature", "creature", false],
  ])("a %s passes a %s: %s", (role, otherRole, passed) => {
    expect(walkAt({ role: otherRole }, { role }).passed).toBe(passed);
  });

  test("a portal lets a walker through, and is reported", () => {
    expect(walkAt({ model: post(1, 3), state: ethereal })).toEqual({ passed: true, touched: true });
  });

  test("what is ethereal and ignores collisions is not even reported", () => {
    expect(walkAt({ state: ethereal | ignoreCollisions })).toEqual({
      passed: true,
      touched: false,
    });
  });

  test("an ethereal walker passes creatures, but not what is static", () => {
    const ghost = { state: gravity | ethereal };
    expect(walkAt({ role: "creature" }, ghost).passed).toBe(true);
    expect(walkAt({ state: PhysicsState.static }, ghost).passed).toBe(false);
  });

  test("a missile blocks nobody", () => {
    expect(walkAt({ state: missile }).passed).toBe(true);
  });

  test("a missile flies through a portal and stops at a creature", () => {
    const space = spaceOf([yard()]);
    enter(space, spot(50, 53), { model: post(1, 3), state: ethereal });
    const creature = enter(space, spot(50, 58), { role: "creature" });
    const bolt = enter(space, spot(50, 50, { z: GROUND + 1.35 }), {
      model: PEBBLE,
      state: missile,
    });
    launchBody(bolt, vec3(0, 30, 0));
    const touched = [];
    run(space, bolt, 0.3, 0, () => touched.push(...bolt.touched.toArray()));
    expect(touched).toEqual([creature]);
    expect(bolt.position.origin.y).toBeLessThan(57.5);
  });

  test("a body that cannot fall past a creature is given a footing, so that it can jump off", () => {
    const space = spaceOf([yard()]);
    enter(space, spot(50, 50), { role: "creature" });
    const body = enter(space, spot(50.2, 50, { z: GROUND + 4 }));
    run(space, body, 5, 0);
    expect(body.position.origin.z).toBeGreaterThan(GROUND + 1.7);
    expect(body.footing).toBe("standing");
  });

  test("a body blocks where it has moved to, and not once it is removed", () => {
    const space = spaceOf([yard()]);
    const creature = enter(space, spot(42, 53, { heading: 90 }), { role: "creature" });
    run(space, creature, 2);
    const body = enter(space);
    run(space, body, 1);
    expect(body.position.origin.y).toBeLessThan(52.1);
    space.removeBody(creature);
    run(space, body, 1);
    expect(body.position.origin.y).toBeGreaterThan(55);
  });
});

describe("a door", () => {
  function doorway() {
    const space = spaceOf([yard()]);
    const door = enter(space, spot(50, 53), { model: box(4, 0.2, 3), state: 0 });
    return { space, door, body: enter(space) };
  }

  test("blocks until it opens", () => {
    const { space, door, body } = doorway();
    run(space, body, 1);
    expect(body.position.origin.y).toBeLessThan(52.5);
    setEthereal(space, door, true);
    run(space, body, 1);
    expect(body.position.origin.y).toBeGreaterThan(56);
  });

  test("does not shut on someone, but shuts once they have gone", () => {
    const { space, door, body } = doorway();
    setEthereal(space, door, true);
    run(space, body, 0.75);
    setEthereal(space, door, false);
    run(space, door, 1, 0);
    expect(hasState(door, ethereal)).toBe(true);
    run(space, body, 1);
    run(space, door, 0.1, 0);
    expect(hasState(door, ethereal)).toBe(false);
  });

  test("collides where its animation has put its parts", () => {
    const { space, door, body } = doorway();
    door.partFrames = [frame(vec3(0, 0, 2))];
    run(space, body, 2);
    expect(body.position.origin.y).toBeGreaterThan(57.9);
  });
});
