import { expect, test } from "vitest";
import { decodeRecord, encodeRecord } from "../../src/dat/record-types.ts";
import { landblockOf } from "../../src/geometry/cell-id.ts";
import { SETUPS } from "../../src/sandbox/content/model-ids.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { cellOf, isDungeon } from "../../src/world/landblock.ts";
import { alteredAssets, sandboxAssets } from "../support/sandbox-assets.ts";

async function withLibrary(alter, use) {
  const assets = await (alter ? alteredAssets(alter) : sandboxAssets);
  await use(assets.library);
}

const changing = (type, wanted, change) => (_, id, bytes) =>
  id === wanted && bytes ? encodeRecord(type, id, change(decodeRecord(type, id, bytes))) : bytes;

test("a dungeon is told from a town", () =>
  withLibrary(undefined, async (library) => {
    const [dungeon, town] = await Promise.all(
      [spots.dungeon, spots.town].map(({ cell }) => library.landblock(landblockOf(cell))),
    );
    expect([isDungeon(dungeon), isDungeon(town), dungeon.faults, town.faults]).toEqual([
      true,
      false,
      [],
      [],
    ]);
  }));

test("a height byte indexes the region's table, and is not doubled", () => {
  const tripled = (region) => ({ ...region, heights: region.heights.map((_, index) => index * 3) });
  return withLibrary(changing("Region", 0x13000000, tripled), async (library) => {
    const { heights } = await library.terrain(landblockOf(spots.town.cell));
    expect(heights).toContain(spots.town.origin.z * 1.5);
  });
});

test("a damaged cell leaves one hole, and a line that names it", () => {
  const { cell } = spots.guardRoom;
  return withLibrary(
    (_, id, bytes) => (id === cell ? bytes.subarray(0, 30) : bytes),
    async (library) => {
      const dungeon = await library.landblock(landblockOf(cell));
      expect(dungeon.cells.filter((each) => !each)).toHaveLength(1);
      expect(cellOf(dungeon, cell)).toBeUndefined();
      expect(dungeon.faults).toEqual([
        expect.stringMatching(/^client_cell_1.dat, record 0x012501.*damaged/),
      ]);
    },
  );
});

test("a cell with nothing to draw still has its collision and its portals", () => {
  const { cell } = spots.guardRoom;
  const bare = (record) => ({ ...record, surfaces: [], statics: undefined });
  return withLibrary(changing("EnvCell", cell, bare), async (library) => {
    const room = cellOf(await library.landblock(landblockOf(cell)), cell);
    expect([room.structure.collision.kind, room.portals.length > 1]).toEqual(["split", true]);
  });
});

test("a model whose part is missing is refused by the part's id", () =>
  withLibrary(
    changing("Setup", SETUPS.sack, (setup) => ({
      ...setup,
      parts: setup.parts.map(() => 0x0100ffff),
    })),
    (library) =>
      expect(library.model(SETUPS.sack)).rejects.toThrow(
        "record 0x0100FFFF: there is no such GfxObj",
      ),
  ));
