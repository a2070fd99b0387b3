import { expect, test } from "vitest";
import { MAX_BATCH, RecordReader } from "../../src/dat/record-reader.ts";
import { encodeRecord } from "../../src/dat/record-types.ts";

const setId = (n) => 0x0f000000 + n;
const paletteSet = (id, next = 0) => encodeRecord("PaletteSet", id, { palettes: [next] });

function readerOver(recordAt) {
  const requests = [];
  const read = async (archive, ids) => {
    requests.push(ids);
    return ids.map((id) => recordAt(id, archive));
  };
  return { reader: new RecordReader({ read }), requests };
}

test("records asked for together travel together, level by level", async () => {
  const { reader, requests } = readerOver((id) => paletteSet(id, id + 1000));
  const follow = async (id) =>
    reader.get("PaletteSet", (await reader.get("PaletteSet", id)).palettes[0]);
  const sets = await Promise.all(Array.from({ length: 500 }, (_, n) => follow(setId(n))));
  expect(sets[7].palettes).toEqual([setId(2007)]);
  expect(requests.map((ids) => ids.length)).toEqual([500, 500]);
});

test("a very large batch is split", async () => {
  const { reader, requests } = readerOver((id) => paletteSet(id));
  await Promise.all(
    Array.from({ length: MAX_BATCH + 1 }, (_, n) => reader.get("PaletteSet", setId(n))),
  );
  expect(requests.map((ids) => ids.length)).toEqual([MAX_BATCH, 1]);
});

test("a record that cannot be read or decoded costs only itself", async () => {
  const { reader } = readerOver((id) => {
    if (id === setId(3)) throw new Error("bad chain");
    return id === setId(5) ? new Uint8Array(2) : paletteSet(id);
  });
  const results = await Promise.allSettled(
    Array.from({ length: 8 }, (_, n) => reader.get("PaletteSet", setId(n))),
  );
  expect(results.flatMap((result, n) => (result.status === "rejected" ? [n] : []))).toEqual([3, 5]);
  expect(await reader.find("PaletteSet", setId(1))).toEqual({ palettes: [0] });
});

test("a missing record is undefined to find, and an error to get", async () => {
  const { reader } = readerOver(() => undefined);
  expect(await reader.find("EnvCell", 0x01250126)).toBeUndefined();
  await expect(reader.get("EnvCell", 0x01250126)).rejects.toThrow(
    "client_cell_1.dat, record 0x01250126: there is no such EnvCell",
  );
});

test("an image comes from the high-resolution archive if it is there", async () => {
  const image = (id, width) =>
    encodeRecord("RenderSurface", id, {
      category: 0,
      width,
      height: 0,
      format: 21,
      pixels: new Uint8Array(),
    });
  const { reader } = readerOver((id, archive) => {
    if (archive === "portal") return image(id, 64);
    return id === 0x06000001 ? image(id, 512) : undefined;
  });
  expect((await reader.get("RenderSurface", 0x06000001)).width).toBe(512);
  expect((await reader.get("RenderSurface", 0x06000002)).width).toBe(64);
});
