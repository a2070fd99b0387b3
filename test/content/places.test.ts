import { afterAll, beforeAll, expect, test } from "vitest";
import { landblockOf } from "../../src/geometry/cell-id.ts";
import { places, portals, spots } from "../../src/sandbox/content/places.ts";
import { isDungeon } from "../../src/world/landblock.ts";
import { openPreset, reachable } from "./survey.ts";

let sandbox;
beforeAll(async () => {
  sandbox = await openPreset("standard");
}, 300_000);
afterAll(() => sandbox.folder.close());

test("a person can stand at every named spot, in the cell that it claims", async () => {
  expect(await sandbox.complaints(spots)).toEqual([]);
  expect(await sandbox.complaints(portals.map((portal) => portal.position))).toEqual([]);
});

test("the barrow's entry hall is where scripts teleport to", () => {
  expect(places.dungeon).toEqual({ cell: 0x01250126, x: 30, y: -60, z: 6 });
});

test.each(["dungeon", "undercroft"])("every room of the %s is joined to the rest", async (name) => {
  const dungeon = await sandbox.library.landblock(landblockOf(spots[name].cell));
  expect(isDungeon(dungeon)).toBe(true);
  expect(reachable(dungeon).size).toBe(dungeon.cells.length);
});
