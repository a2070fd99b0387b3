import fc from "fast-check";
import { expect, test } from "vitest";
import { landblockAt, landblocksAround, outdoorCellAt } from "../../src/geometry/cell-id.ts";
import { combine, frame, toLocal, toParent } from "../../src/geometry/frame.ts";
import { offsetBetween, placeOf, positionAt, settleOutdoors } from "../../src/geometry/position.ts";
import {
  blendQuats,
  facing,
  headingOf,
  normaliseQuat,
  quat,
  rotate,
  turnBetween,
} from "../../src/geometry/quaternion.ts";
import { distance, vec3 } from "../../src/geometry/vector.ts";

const metres = fc.double({ min: -200, max: 200, noNaN: true });
const points = fc.record({ x: metres, y: metres, z: metres });
const frames = fc
  .tuple(points, points, fc.integer({ min: 1, max: 200 }))
  .map(([origin, { x, y, z }, w]) => frame(origin, normaliseQuat(quat(w, x, y, z))));

test("a heading of 90 faces east", () => {
  expect(distance(rotate(facing(90), vec3(0, 1, 0)), vec3(1, 0, 0))).toBeLessThan(1e-12);
  expect(headingOf(facing(250))).toBeCloseTo(250);
});

test("turns and blends go the shorter way round", () => {
  expect([turnBetween(350, 10), turnBetween(10, 350)]).toEqual([20, -20]);
  expect(headingOf(blendQuats(facing(350), facing(30), 0.5))).toBeCloseTo(10);
});

test("combined frames carry a point as one after the other does, and back again", () => {
  fc.assert(
    fc.property(frames, frames, points, (parent, child, point) => {
      const both = combine(parent, child);
      const carried = toParent(both, point);
      expect(distance(carried, toParent(parent, toParent(child, point)))).toBeLessThan(1e-9);
      expect(distance(toLocal(both, carried), point)).toBeLessThan(1e-9);
    }),
    { seed: 1 },
  );
});

test("the outdoor cell of ACE's fallback spawn is the one that it names", () => {
  expect(outdoorCellAt(landblockAt(0xa9, 0xb4), 84, 7.1)).toBe(0xa9b40019);
});

test("leaving a landblock changes the cell and the origin, but not the spot", () => {
  const before = positionAt({ cell: 0xa9b40019, x: 193, y: -1, z: 5 });
  const after = structuredClone(before);
  expect(settleOutdoors(after)).toBe(true);
  expect(placeOf(after)).toEqual({ cell: 0xaab30008, x: 1, y: 191, z: 5 });
  expect(offsetBetween(before, after)).toEqual(vec3());
});

test("the map has an edge", () => {
  expect(settleOutdoors(positionAt({ cell: 0x00b40001, x: -1, y: 0, z: 0 }))).toBe(false);
  expect(landblocksAround(landblockAt(0, 0), 1)).toEqual([0x0000, 0x0001, 0x0100, 0x0101]);
});
