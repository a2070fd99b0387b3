// @module-tag external
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { encodeRecord } from "../../src/dat/index.ts";
import { datFiles, folderWith } from "../support/archives.ts";
import { runCli, startCli } from "../support/cli.ts";

const paletteSet = (id) => [id, encodeRecord("PaletteSet", id, { palettes: [7] })];
const damaged = [0x04000001, Uint8Array.of(1, 0, 0, 4, 9, 0, 0, 0)];
const DAMAGE =
  "client_portal.dat, record 0x04000001: this Palette is damaged: " +
  "a count of 9 does not fit in the 0 bytes that remain (field colours, byte 8)";
const withoutLayout = [0x0e00001e, new Uint8Array(8)];

function oddlyPadded(id) {
  const fields = { hasInfo: false, terrain: new Uint16Array(81), heights: new Uint8Array(81) };
  return [id, encodeRecord("LandBlock", id, fields).fill(0xcd, -1)];
}

const portalFile = (portal) => join(folderWith(datFiles({ portal })), "client_portal.dat");
const linesOf = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("verify passes files whose only oddities are padding and types without a layout", async () => {
  const dir = folderWith(datFiles({ portal: [withoutLayout], cell: [oddlyPadded(0xa9b4ffff)] }));
  expect(await runCli(["dat", "verify", dir])).toEqual({
    status: 0,
    stdout: "5 records: 3 identical, 1 readable but not identical, 1 skipped, 0 failed\n",
    stderr: "",
  });
});

test("verify --json lists a damaged record, and fails with one line", async () => {
  const dir = folderWith(datFiles({ portal: [damaged, paletteSet(0x0f000001)] }));
  const { status, stdout, stderr } = await runCli(["dat", "verify", dir, "--json"]);
  const failed = [{ id: "0x04000001", reason: DAMAGE }];
  expect(JSON.parse(stdout)).toEqual({
    records: 5,
    identical: 4,
    different: 0,
    skipped: 0,
    failed,
  });
  expect([status, stderr]).toEqual([1, `${DAMAGE}\n`]);
});

test("show prints every record that it can, and then names the damage", async () => {
  const file = portalFile([damaged, withoutLayout, paletteSet(0x0f000001)]);
  const { status, stdout, stderr } = await runCli(["dat", "show", file]);
  expect(linesOf(stdout)).toEqual([
    { id: "0x0E00001E", type: null, fields: null },
    { id: "0x0F000001", type: "PaletteSet", fields: { palettes: [7] } },
    {
      id: "0xFFFF0001",
      type: "Iteration",
      fields: { total: 2072, runs: [{ first: 1, count: 2072 }] },
    },
  ]);
  expect([status, stderr]).toEqual([1, `${DAMAGE}\n`]);
});

test("show takes ids however they are written, and names one that is absent", async () => {
  const file = portalFile([paletteSet(0x0f00000a), paletteSet(0x0f00000b)]);
  const { status, stdout, stderr } = await runCli([
    "dat",
    "show",
    file,
    "f00000b",
    "0X0F00000A",
    "0x5",
  ]);
  expect(linesOf(stdout).map(({ id }) => id)).toEqual(["0x0F00000B", "0x0F00000A"]);
  expect([status, stderr]).toEqual([
    1,
    "client_portal.dat, record 0x00000005: there is no such record\n",
  ]);
});

test("show refuses what is not an id", async () => {
  const { status, stderr } = await runCli(["dat", "show", portalFile([]), "tree"]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^"tree" is not a record id.*\n$/)]);
});

test("show stops quietly when its reader leaves", async () => {
  const child = startCli([
    "dat",
    "show",
    portalFile(Array.from({ length: 10_000 }, (_, n) => paletteSet(0x0f000000 + n))),
  ]);
  const stderr = text(child.stderr);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect([await once(child, "close"), await stderr]).toEqual([[0, null], ""]);
});
