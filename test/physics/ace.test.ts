/**
 * ace-sample holds what ACE's physics made of seeded moves, and the records that they were made on:
 * a part of the sandbox as it then was, less all that is only drawn. See docs/physics.md.
 */
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { LAND_BLOCK_NUMBER } from "../../src/dat/records/world/land-block.ts";
import { cellId, cellNumber, landblockOf } from "../../src/geometry/cell-id.ts";
import { distanceBetween, positionAt } from "../../src/geometry/position.ts";
import { groundHeightAt } from "../../src/world/terrain.ts";
import { playMove } from "./support/moves.ts";
import { loadWorld } from "./support/world.ts";

const read = (name) => readFileSync(new URL(`ace-sample/${name}`, import.meta.url));
const linesOf = (name) =>
  read(name)
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const records = unzipSync(read("records.zip"));
const source = {
  read: async (archive, ids) =>
    ids.map((id) => records[`${archive}/${id.toString(16).padStart(8, "0")}`]),
};
const landblocks = Object.keys(records)
  .filter((name) => name.startsWith("cell/"))
  .map((name) => cellId(Number.parseInt(name.slice(-8), 16)))
  .filter((id) => cellNumber(id) === LAND_BLOCK_NUMBER)
  .map(landblockOf);
const world = await loadWorld(source, landblocks);
const samples = linesOf("moves.jsonl");

async function endsAt(move, place) {
  let isThere = false;
  await playMove(world, move, ({ position }) => {
    isThere = position.cell === place.cell && distanceBetween(position, positionAt(place)) <= 0.01;
  });
  return isThere;
}

describe("a move ends within 1 cm of ACE's, in the same cell", () => {
  test.each([...new Set(samples.map(({ among }) => among))])("among %s", async (name) => {
    const missed = [];
    for (const { among, move, ace, corrected } of samples) {
      if (among === name && !(await endsAt(move, corrected ?? ace))) missed.push(move);
    }
    expect(missed).toEqual([]);
  });
});

describe.each(linesOf("land.jsonl"))("landblock $id", ({ id, heights, scenery, sceneryCount }) => {
  const landblock = world.landblocks.find((each) => each.id === id);

  test("is as high as ACE's", () => {
    for (const [x, y, z] of heights) {
      expect(groundHeightAt(landblock.terrain, x, y)).toBeCloseTo(z, 3);
    }
  });

  test("has its scenery where ACE has", () => {
    expect(landblock.scenery).toHaveLength(sceneryCount);
    scenery.forEach(([model, x, y, z, qw, qx, qy, qz, scale], index) => {
      const item = landblock.scenery[index];
      const { origin, orientation: turn } = item.frame;
      expect(item.model.id).toBe(model);
      expect(Math.hypot(origin.x - x, origin.y - y, origin.z - z)).toBeLessThan(0.001);
      expect(Math.abs(turn.w * qw + turn.x * qx + turn.y * qy + turn.z * qz)).toBeCloseTo(1, 3);
      expect(item.scale).toBeCloseTo(scale, 3);
    });
  });
});
