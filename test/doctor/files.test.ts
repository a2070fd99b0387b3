import { describe, expect, test } from "vitest";
import { decodeRecord, encodeRecord } from "../../src/dat/index.ts";
import { examine } from "../../src/node/doctor/examine.ts";
import { datFiles, folderWith } from "../support/archives.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";
import { datDir, folder } from "../support/sandbox-assets.ts";

const byName = ({ checks }) => Object.fromEntries(checks.map((check) => [check.name, check]));
const examineFiles = async (files) => byName(await examine({ datDir: folderWith(files) }));
const record = (type, id, fields) => [id, encodeRecord(type, id, fields)];

test("the sandbox's files pass, with progress that runs to the end", async () => {
  const progress = new Map();
  const onProgress = (task, fraction) => {
    if (fraction < (progress.get(task) ?? 0)) throw new Error("Progress went backwards");
    progress.set(task, fraction);
  };
  const report = await examine({ datDir, onProgress });

  expect(report.checks.filter(({ ok }) => !ok)).toEqual([]);
  expect(report.ok).toBe(true);
  expect(report.checks.filter(({ detail }) => detail.includes("unusual"))).toEqual([]);
  expect(byName(report).landblocks.detail).toMatch(/with [1-9]\d* dungeons/);
  expect([...progress]).toEqual([
    ["Decoding records", expect.closeTo(1)],
    ["Building landblocks", 1],
  ]);
});

test("a room whose records decode, but do not fit together, is found by building it", async () => {
  const records = { portal: new Map(), cell: new Map() };
  for (const [name, copy] of Object.entries(records)) {
    for await (const batch of folder.archives.get(name).scan()) {
      for (const { id, bytes } of batch) copy.set(id, bytes);
    }
  }
  const id = [...records.cell.keys()].find((each) => (each & 0xffff) === 0x100);
  const room = decodeRecord("EnvCell", id, records.cell.get(id));
  records.cell.set(...record("EnvCell", id, { ...room, structure: 9999 }));

  const { records: decoded, landblocks } = await examineFiles(datFiles(records));
  expect([decoded.ok, landblocks.ok]).toEqual([true, false]);
  expect(landblocks.detail).toMatch(/client_cell_1.dat, record 0x\w{4}0100: .*no structure 9999/);
});

test("a missing file fails one check, and the others are not tried", async () => {
  const { "client_cell_1.dat": _, ...others } = datFiles();
  expect(await examine({ datDir: folderWith(others) })).toEqual({
    ok: false,
    checks: [
      {
        name: "files",
        ok: false,
        detail: expect.stringContaining("client_cell_1.dat: there is no such file"),
      },
    ],
  });
});

test("damaged records are counted, and the first ten named", async () => {
  const portal = Array.from({ length: 25 }, (_, n) => [0x04000001 + n, new Uint8Array(2)]);
  const { records } = await examineFiles(datFiles({ portal }));
  const lines = records.detail.split("\n");
  expect(records.ok).toBe(false);
  expect(lines[0]).toBe("3 decoded, 0 of types that acdream does not use, 25 failed");
  expect(lines[1]).toContain("client_portal.dat, record 0x04000001: this Palette is damaged");
  expect(lines.slice(11)).toEqual(["and 15 more"]);
});

describe("references", () => {
  const image = (id) =>
    record("RenderSurface", id, {
      category: 0,
      width: 0,
      height: 0,
      format: 21,
      pixels: new Uint8Array(),
    });
  const texture = (id, levels) => record("SurfaceTexture", id, { category: 0, kind: 2, levels });

  test("an absent record is named once, and so is one of the wrong type", async () => {
    const portal = [
      record("Palette", 0x04000001, { colours: new Uint32Array() }),
      record("PaletteSet", 0x0f000001, {
        palettes: [0x04000001, 0x04000002, 0x04000002, 0, 0x0f000001],
      }),
    ];
    const { references } = await examineFiles(datFiles({ portal }));
    expect(references.ok).toBe(false);
    expect(references.detail.split("\n")).toEqual([
      "4 followed, 2 records absent",
      "PaletteSet 0x0F000001 names Palette 0x04000002, which is not there",
      "PaletteSet 0x0F000001 names Palette 0x0F000001, which is not there",
    ]);
  });

  test("a texture's finer level may be absent, and an image may be in the high-resolution file", async () => {
    const portal = [
      texture(0x05000001, [0x06000009, 0x06000001]),
      texture(0x05000002, [0x06000002]),
      image(0x06000001),
    ];
    const { references } = await examineFiles(datFiles({ portal, highres: [image(0x06000002)] }));
    expect(references).toMatchObject({ ok: true, detail: "2 followed, 0 records absent" });
  });
});

describeConformance("random records", () => {
  test("all decode, and lead nowhere", async () => {
    const report = await examine({ datDir: conformancePath("dat") });
    const { files, records, references, landblocks } = byName(report);
    expect([files.ok, records.ok, references.ok, landblocks.ok]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});
