import fc from "fast-check";
import { expect, test } from "vitest";
import { copyPosition } from "../../src/geometry/position.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { Judge } from "./support/judge.ts";
import { faultInRoaming } from "./support/roaming.ts";
import { loadSandbox } from "./support/world.ts";

const world = await loadSandbox();
const judge = new Judge(world.landblocks, world.figure);

test("random running and jumping stays finite, in its cell, and this side of walls and floors", () => {
  fc.assert(
    fc.property(fc.noBias(fc.noShrink(fc.nat())), (seed) => {
      expect(faultInRoaming(world, judge, seed, 200)).toBeUndefined();
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  ["through a wall", spots.tooNarrowDoor, { x: 2.3 }],
  ["through a wall", spots.undercroft, { z: -2 }],
  ["outside its room", spots.narrowDoor, { y: 4 }],
  ["wrong cell", spots.beforeBorder, { x: 3 }],
  ["under the terrain", spots.beforeBorder, { z: -2 }],
  ["not a number", spots.town, { x: Number.NaN }],
])("the judge of that notices a step that ends %s", (fault, from, offset) => {
  const to = copyPosition(from);
  for (const axis in offset) to.origin[axis] += offset[axis];
  expect(judge.faultIn(from, to)).toBe(fault);
});
