import { afterAll, beforeAll, expect, test } from "vitest";
import { landblockAt, landblockOf, landblockX, landblockY } from "../../src/geometry/cell-id.ts";
import { crowds, denseSpots } from "../../src/sandbox/content/dense/places.ts";
import { openPreset, reachable } from "./survey.ts";

let dense;
beforeAll(async () => {
  dense = await openPreset("dense");
}, 300_000);
afterAll(() => dense.folder.close());

function around(radius) {
  const middle = landblockOf(denseSpots.city.cell);
  const steps = Array.from({ length: 2 * radius + 1 }, (_, i) => i - radius);
  return steps.flatMap((x) =>
    steps.map((y) => landblockAt(landblockX(middle) + x, landblockY(middle) + y)),
  );
}

test("the city has 10,000 statics of 300 meshes, and 40 buildings that can be entered", async () => {
  const blocks = await Promise.all(around(2).map((id) => dense.library.landblock(id)));
  const statics = blocks.flatMap((block) => block.statics);
  const meshes = statics.flatMap(({ model }) => model.parts.map((part) => part.mesh.id));
  const buildings = blocks.flatMap((block) => block.buildings);
  expect(blocks.flatMap((block) => block.faults)).toEqual([]);
  expect(statics).toHaveLength(10_000);
  expect(new Set(meshes).size).toBe(300);
  expect(buildings.filter(({ entrances }) => entrances.length > 0)).toHaveLength(40);
});

test("all 625 landblocks in view of the city are dry land", async () => {
  const terrains = await Promise.all(around(12).map((id) => dense.library.terrain(id)));
  expect(terrains.filter(({ heights }) => Math.max(...heights) > 4)).toHaveLength(625);
});

test("the maze is 1,000 cells, all joined", async () => {
  const maze = await dense.library.landblock(landblockOf(denseSpots.maze.cell));
  expect(maze.isDungeon).toBe(true);
  expect(maze.cells).toHaveLength(1000);
  expect(reachable(maze).size).toBe(1000);
});

test("a person can stand at each named spot, and nothing stands in the crowd's way", async () => {
  expect(await dense.complaints(denseSpots)).toEqual([]);
  for (const { centre, radius } of crowds) {
    const { statics, scenery, buildings } = await dense.library.landblock(landblockOf(centre.cell));
    const gaps = [...statics, ...scenery, ...buildings].map(({ frame: { origin } }) =>
      Math.hypot(origin.x - centre.origin.x, origin.y - centre.origin.y),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(radius + 3);
  }
});
