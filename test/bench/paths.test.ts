import { expect, test } from "vitest";
import { STOPS } from "../../src/browser/bench/stops.ts";
import { isIndoors, landblockOf, landblocksAround } from "../../src/geometry/cell-id.ts";
import { toLocal } from "../../src/geometry/frame.ts";
import { distanceBetween } from "../../src/geometry/position.ts";
import { distanceToPlane } from "../../src/geometry/shapes.ts";
import { groundHeightAt } from "../../src/world/terrain.ts";
import { findCell } from "../../src/world/world.ts";
import { sandboxAssets } from "../support/sandbox-assets.ts";

const { library, records } = sandboxAssets;

/** Two hundred places along a stop's path. */
async function fly(name) {
  const { cell, pathIn } = STOPS.find((stop) => stop.name === name);
  const world = { landblocks: new Map(), terrain: new Map(), revision: 0 };
  const home = landblockOf(cell);
  if (isIndoors(cell)) world.landblocks.set(home, await library.landblock(home));
  for (const id of landblocksAround(home, 2)) world.terrain.set(id, await library.terrain(id));
  const path = pathIn(world, cell);
  return { world, places: Array.from({ length: 201 }, (_, step) => path(step / 200).position) };
}

test("a stop is left out where the files have only sea, or no such room", async () => {
  const present = [];
  for (const { name, cell, isIn } of STOPS) if (await isIn(records, cell)) present.push(name);
  expect(present).toEqual(["Town", "Open land", "Hall"]);
});

test.each([
  ["Town", 1],
  ["Open land", 3],
])("the flight over %s keeps above the ground of %i landblocks", async (name, count) => {
  const { world, places } = await fly(name);
  expect(new Set(places.map(({ cell }) => landblockOf(cell))).size).toBe(count);
  for (const { cell, origin } of places) {
    const ground = groundHeightAt(world.terrain.get(landblockOf(cell)), origin.x, origin.y);
    expect(origin.z - ground).toBeCloseTo(14);
  }
});

test("the flight through a dungeon goes far, and is always in the room that it names", async () => {
  const { world, places } = await fly("Hall");
  expect(distanceBetween(places[0], places.at(-1))).toBeGreaterThan(30);
  for (const { cell, origin } of places) {
    const { frame, structure } = findCell(world, cell);
    const heights = structure.boundary.map((wall) => distanceToPlane(wall, toLocal(frame, origin)));
    expect(Math.min(...heights)).toBeGreaterThan(-0.001);
  }
});
