import { beforeAll, describe, expect, test } from "vitest";
import { hex } from "../../src/common/hex.ts";
import { decodeRecord, encodeRecord, recordTypeOf } from "../../src/dat/record-types.ts";
import { examine } from "../../src/node/doctor/examine.ts";
import { SPELL_ICONS } from "../../src/sandbox/content/catalogue.ts";
import { FIGURE } from "../../src/sandbox/content/figure/ids.ts";
import { datFiles, folderWith } from "../support/archives.ts";
import { folder } from "../support/sandbox-assets.ts";

const [SPELL_TABLE, MASTER_MAP, REGION] = [0x0e00000e, 0x25000000, 0x13000000];
const [MESH, ICON] = [FIGURE.head, SPELL_ICONS.heal];
const JPEG = 500;

/** The sandbox's icons and tables, with one mesh and one room. */
const sound = new Map();
let ROOM;
let seaBed;
beforeAll(async () => {
  for await (const batch of folder.archives.get("portal").scan()) {
    for (const { id, bytes } of batch) {
      const type = recordTypeOf("portal", id);
      if (type === "Environment") ROOM ??= id;
      const isIcon = type === "RenderSurface" && decodeRecord(type, id, bytes).category === 6;
      const isWanted = [SPELL_TABLE, REGION, MESH, ROOM].includes(id);
      if (isIcon || isWanted || type === "EnumIdMap") sound.set(id, bytes);
    }
  }
  [seaBed] = await folder.read("cell", [0x0101ffff]);
});

async function examineFiles(records, options) {
  const { checks } = await examine({ datDir: folderWith(datFiles(records)), ...options });
  return Object.fromEntries(checks.map((check) => [check.name, check]));
}

/** The checks of those records, when `change` has been at the fields of one. */
function examineWith(id, change) {
  const type = recordTypeOf("portal", id);
  const fields = decodeRecord(type, id, sound.get(id));
  change(fields);
  return examineFiles({ portal: new Map(sound).set(id, encodeRecord(type, id, fields)) });
}

const failedOf = ({ records, meshes, pictures, icons }) =>
  [records, meshes, pictures, icons].filter(({ ok }) => !ok);

test("sound records pass", async () => {
  expect(failedOf(await examineFiles({ portal: sound }))).toEqual([]);
});

describe("a record that decodes, but cannot be drawn, is named", () => {
  const cutShort = (image) => Object.assign(image, { pixels: image.pixels.subarray(0, 100) });

  test.each([
    ["names vertex 9999", ({ drawing }) => drawing.polygons[0].vertices.fill(9999)],
    ["names surface 99", ({ drawing }) => Object.assign(drawing.polygons[0], { frontSurface: 99 })],
    ["not a number", ({ vertices }) => vertices.positions.fill(Number.NaN)],
  ])("a mesh: %s", async (cause, damage) => {
    const detail = expect.stringMatching(`\nclient_portal.dat, record ${hex(MESH)}: .*${cause}`);
    expect(failedOf(await examineWith(MESH, damage))).toEqual([
      { name: "meshes", ok: false, detail },
    ]);
  });

  test("a room", async () => {
    const { meshes } = await examineWith(ROOM, ({ structures }) =>
      structures.get(0).polygons[0].vertices.fill(9999),
    );
    expect(meshes.detail).toContain(`record ${hex(ROOM)}: it names vertex 9999`);
  });

  test.each([
    ["needs 4096 bytes", cutShort],
    ["is unknown", (image) => Object.assign(image, { format: 77 })],
    ["cannot be 0 by 32", (image) => Object.assign(image, { width: 0 })],
  ])("an icon, which is also a picture: %s", async (cause, damage) => {
    const detail = expect.stringMatching(`record ${hex(ICON)}: .*${cause}`);
    expect(failedOf(await examineWith(ICON, damage))).toEqual([
      { name: "pictures", ok: false, detail },
      { name: "icons", ok: false, detail },
    ]);
  });

  test("each of two pictures with the same damage, in its own file", async () => {
    const image = { category: 0, width: 0, height: 0, format: JPEG, pixels: new Uint8Array(9) };
    const only = (id) => [[id, encodeRecord("RenderSurface", id, image)]];
    const { pictures } = await examineFiles({
      portal: only(0x06000001),
      highres: only(0x06000002),
    });
    expect(pictures.detail.split("\n").slice(1)).toEqual([
      "client_portal.dat, record 0x06000001: this JPEG image is damaged",
      "client_highres.dat, record 0x06000002: this JPEG image is damaged",
    ]);
  });

  test.each([
    [MASTER_MAP, 0x10000006, "0x25000000 names no map of spells' backgrounds"],
    [0x25000009, 0x21, "0x25000009, of items' effects, has no row 33"],
  ])("a map of icon layers that lacks a row", async (id, row, problem) => {
    expect(failedOf(await examineWith(id, ({ client }) => client.ids.delete(row)))).toEqual([
      { name: "icons", ok: false, detail: expect.stringContaining(problem) },
    ]);
  });
});

test("what is only unusual is counted, and fails nothing", async () => {
  const checks = await examineWith(MESH, ({ drawing }) => {
    for (const polygon of drawing.polygons.slice(0, 3)) polygon.frontUvs.fill(200);
  });
  expect(failedOf(checks)).toEqual([]);
  expect(checks.meshes.detail).toContain(
    `\nunusual: a polygon whose vertices lack its UVs (3, the first in ${hex(MESH)})`,
  );
  const { icons } = await examineWith(ICON, (image) => Object.assign(image, { height: 16 }));
  expect(icons).toMatchObject({ ok: true, detail: expect.stringContaining("not 32 by 32 (1,") });
});

test("files are compared with retail's, and only the differences are listed", async () => {
  const { retail } = await examineWith(SPELL_TABLE, ({ spells }) => {
    const [spell] = spells.values();
    for (let id = 10_000; spells.size < 6266; id++) spells.set(id, { ...spell, id });
  });
  expect(retail.ok).toBe(true);
  expect(retail.detail).toMatch(/^1 of 24 counts/);
  expect(retail.detail).toContain("\nGfxObj: 1, where retail has 15318\n");
  expect(retail.detail).not.toContain("spells");
});

test("`all` finds a damaged landblock that the sample passes over", async () => {
  const sea = decodeRecord("LandBlock", 0x0101ffff, seaBed);
  const cell = Array.from({ length: 200 }, (_, y) => {
    const id = 0x0100ffff + (y << 16);
    return [id, encodeRecord("LandBlock", id, { ...sea, hasInfo: y === 2 })];
  });
  const files = { portal: [[REGION, sound.get(REGION)]], cell };
  expect((await examineFiles(files)).landblocks).toMatchObject({ ok: true });
  const { landblocks } = await examineFiles(files, { all: true });
  expect(landblocks.detail).toMatch(/^200 of all 200 built.*\n.*0x0102FFFE/);
});
