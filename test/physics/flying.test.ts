import { expect, test } from "vitest";
import { frame } from "../../src/geometry/frame.ts";
import { headingOf } from "../../src/geometry/quaternion.ts";
import { length, setVector, vec3 } from "../../src/geometry/vector.ts";
import { hasState, launchBody } from "../../src/physics/body.ts";
import { stepBody } from "../../src/physics/step.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { spaceOf } from "./support/world.ts";
import { box, enter, GROUND, PEBBLE, post, run, spot, standing, yard } from "./support/yard.ts";

const among = (...statics) => spaceOf([yard({ statics })]);
const MISSILE = PhysicsState.missile | PhysicsState.alignPath | PhysicsState.inelastic;

function highestOfJump(space, body, velocity) {
  let highest = 0;
  launchBody(body, velocity);
  run(space, body, 3, 0, () => {
    highest = Math.max(highest, body.position.origin.z - GROUND);
  });
  return highest;
}

test("a jump rises by v²/2g and ends standing", () => {
  const space = among();
  const body = enter(space);
  expect(highestOfJump(space, body, vec3(0, 0, 7))).toBeCloseTo(49 / 19.6, 2);
  expect(body.footing).toBe("standing");
  expect(body.position.origin.z).toBeCloseTo(GROUND, 3);
});

test("a ceiling ends a jump", () => {
  const space = among(standing(box(10, 10, 1), 50, 50, { above: 2.5 }));
  const body = enter(space);
  expect(highestOfJump(space, body, vec3(0, 0, 7))).toBeLessThan(2.5 - 1.83);
  expect(body.footing).toBe("standing");
});

test.each([
  ["box", box(6, 6, 1.5)],
  ["cylinder", post(3, 1.5)],
])("a jump lands on a %s", (_shape, model) => {
  const space = among(standing(model, 50, 55));
  const body = enter(space);
  highestOfJump(space, body, vec3(0, 3, 7));
  expect(body.position.origin.z).toBeCloseTo(GROUND + 1.5, 3);
  expect(body.footing).toBe("standing");
});

test.each([
  [0.05, PhysicsState.gravity, -0.4],
  [0.9, PhysicsState.gravity, -0.8],
  [0.05, PhysicsState.gravity | PhysicsState.inelastic, 0],
])("elasticity %f and state %i give a wall's bounce of %f m/s", (elasticity, state, speed) => {
  const space = among(standing(box(10, 2, 10), 50, 54));
  const body = enter(space, spot(50, 50), { elasticity, state });
  launchBody(body, vec3(0, 8, 6));
  run(space, body, 0.5, 0);
  expect(body.velocity.y).toBeCloseTo(speed, 6);
});

test("friction leaves a twentieth of a slide's speed after a second, and then stops it", () => {
  const space = among();
  const body = enter(space);
  setVector(body.velocity, 10, 0, 0);
  run(space, body, 1, 0);
  expect(body.velocity.x).toBeCloseTo(0.5, 6);
  run(space, body, 1, 0);
  expect(length(body.velocity)).toBe(0);
});

test("a sled glides on a slope of over ten degrees, and grips on a gentler one", () => {
  const speeds = [6, 3].map((rise) => {
    const space = spaceOf([yard({ heightAt: (column) => (8 - column) * rise })]);
    const state = PhysicsState.gravity | PhysicsState.sledding;
    const body = enter(space, spot(48, 50, { z: 6 * rise + 0.1 }), { state });
    setVector(body.velocity, 10, 0, (-10 * rise) / 24);
    run(space, body, 0.3, 0);
    return body.velocity.x;
  });
  expect(speeds).toEqual([expect.closeTo(10 * 0.8 ** 0.3, 1), expect.closeTo(10 * 0.05 ** 0.3, 1)]);
});

test("a missile at top speed, in the longest steps, stops at a wall 1 cm thick", () => {
  const space = among(standing(box(0.01, 10, 5), 67.3, 50));
  const arrow = enter(space, spot(50, 50, { z: GROUND + 1 }), { model: PEBBLE, state: MISSILE });
  launchBody(arrow, vec3(500, 0, 0));
  stepBody(space, arrow, frame(), 0.2);
  expect(arrow.position.origin.x).toBeCloseTo(60, 6);
  expect(headingOf(arrow.position.orientation)).toBeCloseTo(90, 6);

  stepBody(space, arrow, frame(), 0.2);
  expect(arrow.position.origin.x).toBeGreaterThan(67.19);
  expect(arrow.position.origin.x).toBeLessThan(67.25);
  expect(arrow.impact.x).toBeCloseTo(-1);
  expect(length(arrow.velocity)).toBe(0);
  expect(hasState(arrow, PhysicsState.missile)).toBe(false);
});

test("spin turns a body in the air", () => {
  const space = among();
  const body = enter(space, spot(50, 50, { z: GROUND + 5 }), { model: PEBBLE, state: 0 });
  body.spin.z = -Math.PI / 2;
  run(space, body, 1, 0);
  expect(headingOf(body.position.orientation)).toBeCloseTo(90, 6);
});

test.each([NaN, Infinity])("a velocity of %f is dropped", (bad) => {
  const space = among();
  const body = enter(space);
  launchBody(body, vec3(bad, 0, bad));
  run(space, body, 1, 0);
  expect(body.position.origin).toEqual({ x: 50, y: 50, z: expect.closeTo(GROUND, 3) });
  expect(body.footing).toBe("standing");
});
