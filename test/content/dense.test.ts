// The miniature has the dense preset's shapes. `npm run bench -- dense` counts the whole preset's bulk.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { unpack } from "../../src/dat/pixels/unpack.ts";
import { RecordReader } from "../../src/dat/record-reader.ts";
import { recordTypeOf } from "../../src/dat/record-types.ts";
import { landblockOf } from "../../src/geometry/cell-id.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { readFacts } from "../../src/node/sandbox/serve.ts";
import { FIRST } from "../../src/sandbox/content/dense/ids.ts";
import { maze } from "../../src/sandbox/content/dense/maze.ts";
import { crowds, denseSpots } from "../../src/sandbox/content/dense/places.ts";
import { around } from "../../src/sandbox/content/dense/plateau.ts";
import { DENSE_POPULATION } from "../../src/sandbox/content/dense/population.ts";
import { aceWorld } from "../../src/sandbox/export/ace-world.ts";
import { spellRow } from "../../src/sandbox/export/spell-rows.ts";
import { openPreset } from "./survey.ts";

const [SEEN_OUTSIDE, OUTSIDE] = [1, 0xffff];

let dense;
let records;
let ids;
beforeAll(async () => {
  dense = await openPreset("miniature");
  records = new RecordReader(dense.folder);
  const listed = ["portal", "cell", "highres"].map(async (name) => [
    name,
    await dense.folder.archives.get(name).ids(),
  ]);
  ids = Object.fromEntries(await Promise.all(listed));
}, 300_000);
afterAll(() => dense.folder.close());

const blockOf = (name) => landblockOf(denseSpots[name].cell);
const recordIn = (landblock, number) => ((landblock << 16) | number) >>> 0;
const infoOf = (landblock) => records.get("LandBlockInfo", recordIn(landblock, 0xfffe));

/** By cell number. */
async function cellsOf(landblock) {
  const own = ids.cell.filter(
    (id) => landblockOf(id) === landblock && recordTypeOf("cell", id) === "EnvCell",
  );
  const read = own.map(async (id) => [id & 0xffff, await records.get("EnvCell", id)]);
  return new Map(await Promise.all(read));
}

function reachedFrom(cells, first) {
  const found = new Set([first]);
  for (const number of found)
    for (const { otherCell } of cells.get(number).portals)
      if (otherCell !== OUTSIDE) found.add(otherCell);
  return found;
}

describe("places", () => {
  test("a person can stand at each", async () => {
    expect(await dense.complaints(denseSpots)).toEqual([]);
  });

  test.each(Object.entries(crowds))("nothing stands among the %s", async (_, crowd) => {
    const { centre, radius } = crowd;
    const { statics, scenery, buildings } = await dense.library.landblock(landblockOf(centre.cell));
    const gaps = [...statics, ...scenery, ...buildings].map(({ frame: { origin } }) =>
      Math.hypot(origin.x - centre.origin.x, origin.y - centre.origin.y),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(radius + 3);
  });

  test("all 625 landblocks in view of the city are dry land", async () => {
    const terrains = await Promise.all(
      around(blockOf("city"), 12).map(({ landblock }) => dense.library.terrain(landblock)),
    );
    expect(terrains.filter(({ heights }) => Math.max(...heights) > 4)).toHaveLength(625);
  });

  test("a maze's first rooms do not depend on its size, so its spots hold at any scale", () => {
    const framesOf = (cells) => maze({ cells, middle: [0, 0, 0] }).map(({ frame }) => frame);
    expect(framesOf(4213).slice(0, 300)).toEqual(framesOf(300));
  });

  test.each(["cornerDungeon", "seaDungeon"])("%s has a dungeon on every side", async (name) => {
    for (const { landblock } of around(blockOf(name), 1)) {
      const { heights } = await dense.library.terrain(landblock);
      expect(Math.max(...heights)).toBe(0);
      expect((await cellsOf(landblock)).size).toBe(40);
    }
    expect(blockOf("cornerDungeon")).toBe(0x01f9);
  });

  test("a tower leads down to cells that no doorway lists, and that are not seen outside", async () => {
    const cells = await cellsOf(blockOf("underTower"));
    const [{ portals }] = (await infoOf(blockOf("underTower"))).buildings;
    const listed = new Set(portals.flatMap(({ visibleCells }) => visibleCells));
    const seen = [...cells.keys()].filter((number) => cells.get(number).flags & SEEN_OUTSIDE);
    expect(listed).toEqual(new Set(seen));
    expect(cells.size - listed.size).toBe(40);
    expect(listed.has(denseSpots.towerCellar.cell & 0xffff)).toBe(true);
    expect(listed.has(denseSpots.underTower.cell & 0xffff)).toBe(false);
    expect(reachedFrom(cells, portals[0].otherCell).size).toBe(cells.size);
    // ACE lets nobody through a portal to a cell that is not listed.
    for (const { portals, visibleCells } of cells.values())
      for (const { otherCell } of portals) expect([...visibleCells, OUTSIDE]).toContain(otherCell);
  });

  test.each([
    ["network", 293],
    ["market", 15],
  ])("the %s has cells past its stated count", async (name, unstated) => {
    const { cellCount } = await infoOf(blockOf(name));
    expect((await cellsOf(blockOf(name))).size - cellCount).toBe(unstated);
  });

  test("some of those cells have portals with no way back, of both of retail's kinds", async () => {
    const cells = await cellsOf(blockOf("network"));
    const unmatched = [...cells].flatMap(([number, { portals }]) =>
      portals
        .map(({ otherCell, otherPortal }) => cells.get(otherCell).portals[otherPortal])
        .filter((back) => back?.otherCell !== number)
        .map((back) => ({ number, kind: back ? "another portal" : "no portal" })),
    );
    expect(new Set(unmatched.map(({ kind }) => kind)).size).toBe(2);
    const leftovers = new Set(unmatched.map(({ number }) => number));
    expect(Math.min(...leftovers)).toBeGreaterThanOrEqual(0x100 + 205);
    const reached = reachedFrom(cells, 0x100);
    expect(reached.size + leftovers.size).toBe(498);
    expect(reached.has(denseSpots.networkOutskirts.cell & 0xffff)).toBe(true);
    expect(denseSpots.networkOutskirts.cell & 0xffff).toBeGreaterThan(0x100 + 205);
  });
});

test("each copied image has the bytes of its size, and a finer level is twice as wide", async () => {
  const textures = ids.portal.filter((id) => id >= FIRST.texture && id < 0x06000000);
  const homes = new Set();
  for (const id of textures) {
    const { levels } = await records.get("SurfaceTexture", id);
    const images = await Promise.all(levels.map((each) => records.get("RenderSurface", each)));
    const [finer, image] = [images[0], images.at(-1)];
    const palette = image.palette && (await records.get("Palette", image.palette));
    expect(unpack(image, palette?.colours).rgba[3]).toBe(0xff);
    expect(finer.width).toBe(levels.length * image.width);
    expect(finer.pixels.length).toBe(levels.length ** 2 * image.pixels.length);
    homes.add(levels.map((each) => (ids.highres.includes(each) ? "highres" : "portal")).join());
  }
  expect([...homes].sort()).toEqual(["highres,portal", "portal", "portal,portal"]);
});

describe("people", () => {
  test("have 34 parts, of which a degrade table hides 17, and so do their motions", async () => {
    const { parts } = await records.get("Setup", 0x0200004e);
    expect(parts.slice(17)).toEqual(new Array(17).fill(0x010001ec));
    const { degradeInfo } = await records.get("GfxObj", 0x010001ec);
    const { levels } = await records.get("DegradeInfo", degradeInfo);
    expect(levels).toMatchObject([{ maxDistance: 0 }, { gfxObj: 0 }]);
    const { cycles } = await records.get("MotionTable", 0x09000001);
    for (const { clips } of cycles.values())
      expect((await records.get("Animation", clips[0].animation)).partCount).toBe(34);
  });

  test("come in retail's heritages and towns, and no garment fits three of them", async () => {
    const { heritages, startingAreas } = await records.get("CharGen", 0x0e000002);
    expect(startingAreas.map(({ name }) => name).join()).toBe(
      "Holtburg,Shoushi,Yaraq,Sanamar,OlthoiLair",
    );
    expect(heritages.size).toBe(13);
    const unfitted = [];
    for (const [id, { name, genders }] of heritages) {
      const { setup, shirts } = genders.get(1);
      const { bodies } = await records.get("ClothingTable", shirts[0].clothingTable);
      if (!bodies.has(setup)) unfitted.push(`${id} ${name}`);
    }
    expect(unfitted).toEqual(["6 Gear", "12 Olthoi", "13 OlthoiAcid"]);
  });

  test("number 100 at the fair, and no two are dressed alike", () => {
    const outfits = DENSE_POPULATION.instances
      .filter(({ position }) => landblockOf(position.cell) === blockOf("fair"))
      .map(({ weenie }) => weenie.wears.map((lot) => `${lot.weenie.classId} ${lot.dye}`).join());
    expect(new Set(outfits).size).toBe(100);
  });
});

describe("servers", () => {
  test("the practice server finds every class, garment and body", async () => {
    const datDir = await sandboxDatDir({ preset: "miniature" });
    const { fixtures, wardrobe, bodies } = await readFacts(datDir, DENSE_POPULATION);
    const worn = fixtures.flatMap(({ kind }) => kind.weenie.wears ?? []);
    const lacking = worn.filter(
      ({ weenie: { properties } }) =>
        properties.clothingTable && !wardrobe.garments.has(properties.clothingTable),
    );
    expect(lacking).toEqual([]);
    const setupOf = (heritage) => bodies.get(heritage).get(1).model.id;
    expect(new Set([1, 6, 12].map(setupOf)).size).toBe(3);
  });

  test("ACE is given every spell of the files, and no id or name twice", async () => {
    const { weenies, spells } = aceWorld(DENSE_POPULATION);
    const table = await records.get("SpellTable", 0x0e00000e);
    expect([...table.spells.keys()]).toEqual(spells.map(({ id }) => id));
    expect(new Set(spells.map(({ name }) => name)).size).toBe(spells.length);
    for (const key of ["classId", "className"])
      expect(new Set(weenies.map((weenie) => weenie[key])).size).toBe(weenies.length);
    const scarabs = new Set([...table.spells.values()].map(({ formula }) => formula[0]));
    expect(scarabs).toEqual(new Set([1, 2, 3, 4, 5, 6, 110, 112, 192, 193]));
  });

  test("a spell that ACE takes a starting place from has one", () => {
    const rides = DENSE_POPULATION.spells.filter(({ id }) => [3535, 3813, 3814, 3815].includes(id));
    expect(rides.map((spell) => spellRow(spell).position_obj_Cell_Id >>> 16)).toEqual([0xa9b4]);
  });
});
