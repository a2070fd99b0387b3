import { describe, expect, test } from "vitest";
import { landblockOf } from "../../src/geometry/cell-id.ts";
import { putBody } from "../../src/physics/placement.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { spaceOf } from "./support/world.ts";
import {
  box,
  EAST_OF_YARD,
  enter,
  GROUND,
  post,
  RADIUS,
  run,
  spot,
  standing,
  YARD,
  yard,
} from "./support/yard.ts";

const among = (...statics) => spaceOf([yard({ statics })]);

describe("among things", () => {
  test("a wall stops a walker within a step of it", () => {
    const space = among(standing(box(20, 2, 3), 50, 55));
    const body = enter(space);
    run(space, body, 2);
    expect(54 - RADIUS - body.position.origin.y).toBeGreaterThanOrEqual(0);
    expect(54 - RADIUS - body.position.origin.y).toBeLessThan(4 / 30);
    expect(body.footing).toBe("standing");
  });

  test("a walker slides along a wall at the speed that it has along it", () => {
    const space = among(standing(box(40, 2, 3), 50, 52));
    const body = enter(space, spot(50, 50, { heading: 30 }));
    run(space, body, 3);
    expect(body.position.origin.x).toBeCloseTo(56, 1);
    expect(body.position.origin.y).toBeLessThan(51 - RADIUS + 0.001);
  });

  test("a walker goes round a tree that it does not meet squarely", () => {
    const space = among(standing(post(0.5, 5), 50.3, 53));
    const body = enter(space);
    run(space, body, 3);
    expect(body.position.origin.x).toBeLessThan(50.3 - 0.5 - RADIUS + 0.05);
    expect(body.position.origin.y).toBeGreaterThan(58);
  });

  test.each([
    ["box", 0.55, box(4, 20, 0.55), GROUND + 0.55],
    ["box", 0.95, box(4, 20, 0.95), GROUND],
    ["cylinder", 0.55, post(10, 0.55), GROUND + 0.55],
    ["cylinder", 0.65, post(10, 0.65), GROUND],
  ])("a %s %f m high leaves a walker at its proper height", (_shape, _height, model, z) => {
    const space = among(standing(model, 50, 62));
    const body = enter(space);
    run(space, body, 2);
    expect(body.position.origin.z).toBeCloseTo(z, 3);
  });

  test("a beam at head height stops a walker whose feet would pass", () => {
    const space = among(standing(box(10, 1, 1), 50, 54, { above: 1.5 }));
    const body = enter(space);
    run(space, body, 2);
    expect(body.position.origin.y).toBeLessThan(53.5);
  });

  test("scale enlarges what a static blocks", () => {
    const space = among(standing(box(2, 2, 2), 50, 56, { scale: 2 }));
    const body = enter(space);
    run(space, body, 2);
    expect(body.position.origin.y).toBeCloseTo(54 - RADIUS, 0);
  });
});

describe("held square against a post", () => {
  function held() {
    const space = among();
    const pillar = enter(space, spot(50, 53), { model: post(0.5, 5), state: 0 });
    const body = enter(space);
    run(space, body, 2);
    return { space, pillar, body, y: body.position.origin.y };
  }

  test("a walker stays there, as in retail, although the post shifts to one side", () => {
    const { space, pillar, body, y } = held();
    putBody(space, pillar, spot(50.3, 53));
    run(space, body, 1);
    expect(body.position.origin).toMatchObject({ x: 50, y });
    expect(body.impact.y).toBe(-1);
    expect(body.footing).toBe("standing");
  });

  test("a walker goes on at once when the post has gone", () => {
    const { space, pillar, body, y } = held();
    space.removeBody(pillar);
    run(space, body, 1);
    expect(body.position.origin.y).toBeCloseTo(y + 4, 6);
  });
});

describe("at an edge", () => {
  const platform = (height) => among(standing(box(20, 6, height), 50, 50));

  test("a walker steps down a short drop without leaving the ground", () => {
    const space = platform(0.4);
    const body = enter(space, spot(50, 50, { z: GROUND + 0.4 }));
    run(space, body, 2, 4, () => expect(body.footing).toBe("standing"));
    expect(body.position.origin.z).toBeCloseTo(GROUND, 3);
  });

  test("a walker is turned along a high one", () => {
    const space = platform(4);
    const body = enter(space, spot(45, 50, { heading: 30, z: GROUND + 4 }));
    run(space, body, 3);
    expect(body.position.origin.z).toBeCloseTo(GROUND + 4, 3);
    expect(body.position.origin.y).toBeLessThan(53 + RADIUS / 2);
    expect(body.position.origin.x).toBeCloseTo(51, 0);
  });

  test.each([
    [1, ["standing"]],
    [2, ["standing", "airborne"]],
  ])("stopped on a platform of scale %i, a walker is %j, as in retail", (scale, expected) => {
    const space = among(standing(box(20 / scale, 6 / scale, 4 / scale), 50, 50, { scale }));
    const body = enter(space, spot(50, 50, { z: GROUND + 4 }));
    const footings = new Set();
    run(space, body, 2, 4, () => footings.add(body.footing));
    expect([...footings]).toEqual(expected);
  });

  test("a body that does not mind edges goes over", () => {
    const space = platform(4);
    const body = enter(space, spot(50, 50, { z: GROUND + 4 }), { state: PhysicsState.gravity });
    run(space, body, 4);
    expect(body.position.origin.z).toBeCloseTo(GROUND, 3);
  });
});

describe("on terrain", () => {
  /** Level up to x = 48, and then rising eastward by so much a cell. */
  const hill = (rise) => spaceOf([yard({ heightAt: (x) => GROUND + Math.max(0, x - 2) * rise })]);

  test("level ground costs no distance", () => {
    const space = hill(0);
    const body = enter(space);
    run(space, body, 10);
    expect(body.position.origin).toMatchObject({
      y: expect.closeTo(90, 6),
      z: expect.closeTo(GROUND, 6),
    });
  });

  test("a slope of 47 degrees is climbed, and one of 50 is not", () => {
    const reached = [26, 29].map((rise) => {
      const space = hill(rise);
      const body = enter(space, spot(46, 50, { heading: 90 }));
      run(space, body, 3);
      return body.position.origin.x;
    });
    expect(reached[0]).toBeGreaterThan(52);
    expect(reached[1]).toBeLessThan(48.001);
  });

  test("a body slides down a slope that is too steep, and stands at its foot", () => {
    const space = hill(36);
    const body = enter(space, spot(54, 50, { z: GROUND + 9 }));
    expect(body.footing).toBe("leaning");
    run(space, body, 6, 0);
    expect(body.footing).toBe("standing");
    expect(body.position.origin.x).toBeLessThan(48);
  });

  test("water takes a body down by 0.1, 0.45 and then 0.9 m", () => {
    const space = spaceOf([yard({ wordAt: (column) => (column >= 3 ? 17 << 2 : 0) })]);
    const body = enter(space, spot(42, 50, { heading: 90 }));
    const depths = [1, 2, 3].map(() => {
      run(space, body, 3);
      return GROUND - body.position.origin.z;
    });
    expect(depths).toEqual([0.1, 0.45, 0.9].map((depth) => expect.closeTo(depth, 3)));
    expect(body.contact.surface).toBe("water");
  });

  test("a landblock that is all water is a wall", () => {
    const space = spaceOf([yard(), yard({ id: EAST_OF_YARD, wordAt: () => 20 << 2 })]);
    const body = enter(space, spot(190, 50, { heading: 90 }));
    run(space, body, 2);
    expect(landblockOf(body.position.cell)).toBe(YARD);
    expect(body.position.origin.x).toBeGreaterThan(191.8);
  });
});
