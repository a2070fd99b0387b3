import fc from "fast-check";
import { zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  Archive,
  blobSource,
  DatError,
  decodeRecord,
  memorySource,
  writeArchive,
} from "../../src/dat/index.ts";

const ITERATION = 0xffff0001;
const BLOCK_SIZE_AT = 0x144;
const DATA_SET_AT = 0x14c;
const ROOT_AT = 0x160;
const FIRST_BLOCK = 0x400;
// Within a node's first block, counting its link.
const CHILDREN = 4;
const COUNT = 4 + 62 * 4;
const FIRST_ENTRY = { flags: COUNT + 4, id: COUNT + 8, offset: COUNT + 12, size: COUNT + 16 };

const open = (file) => Archive.open(memorySource("test.dat", file));
const pattern = (length, seed = 1) =>
  Uint8Array.from({ length }, (_, index) => (index * 7 + seed) % 251);
const numbered = (count, size) =>
  new Map(Array.from({ length: count }, (_, n) => [n + 1, pattern(size, n)]));
const word = (file, offset) => new DataView(file.buffer).getUint32(offset, true);
const setWord = (file, offset, value) => new DataView(file.buffer).setUint32(offset, value, true);

async function scanned(archive) {
  const records = [];
  for await (const batch of archive.scan()) records.push(...batch);
  return records;
}

async function openCounting(file) {
  const inner = memorySource("test.dat", file);
  const counts = { reads: 0, bytes: 0 };
  const read = (offset, length) => {
    counts.reads++;
    counts.bytes += length;
    return inner.read(offset, length);
  };
  return { archive: await Archive.open({ ...inner, read }), counts };
}

describe("writing and reading", () => {
  test("any records come back as they went in", async () => {
    const sizes = fc.oneof(fc.nat(2100), fc.constantFrom(0, 251, 252, 253, 1019, 1020, 1021, 2040));
    const entries = fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 0xffff0000 }), sizes), {
      selector: ([id]) => id,
      maxLength: 200,
      size: "max",
    });
    const names = fc.constantFrom("portal", "cell", "language", "highres");
    const property = fc.asyncProperty(names, entries, async (name, sized) => {
      const records = new Map(sized.map(([id, size]) => [id, pattern(size, id)]));
      const archive = await open(writeArchive(name, records));
      const read = await archive.read([...records.keys(), 0, 0xffffffff]);

      expect(archive.name).toBe(name);
      expect(read.splice(-2)).toEqual([undefined, undefined]);
      expect([...records.values()].every((bytes, n) => Buffer.compare(bytes, read[n]) === 0)).toBe(
        true,
      );
      expect(await archive.ids()).toEqual([...records.keys(), ITERATION].sort((a, b) => a - b));
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  // With the iteration record, these fill a node, and two levels, exactly and then by one more.
  test.each([60, 61, 3842, 3843])("%i records make a directory that finds each", async (count) => {
    const records = numbered(count, 1);
    const archive = await open(writeArchive("cell", records));
    const read = await archive.read([...records.keys()]);
    expect(read.map((bytes) => bytes[0])).toEqual([...records.values()].map((bytes) => bytes[0]));
    expect(await scanned(archive)).toHaveLength(count + 1);
  });

  test("a file is laid out as retail's, whatever the order of its records", () => {
    const file = writeArchive("cell", numbered(3, 300));
    const header = Array.from({ length: 5 }, (_, n) => word(file, 0x140 + n * 4));
    expect(header).toEqual([0x5442, 256, file.length, 2, 1]);
    expect([word(file, FIRST_BLOCK), word(file, FIRST_BLOCK + 256)]).toEqual([
      FIRST_BLOCK + 256,
      0,
    ]);
    expect(word(file, word(file, ROOT_AT) + CHILDREN)).toBe(0);
    expect(writeArchive("cell", new Map([...numbered(3, 300)].reverse()))).toEqual(file);
  });

  test("an archive gets retail's data version unless it is given another", async () => {
    const totalOf = async (records) => {
      const [bytes] = await (await open(writeArchive("portal", new Map(records)))).read([
        ITERATION,
      ]);
      return decodeRecord("Iteration", ITERATION, bytes).total;
    };
    expect(await totalOf([])).toBe(2072);
    expect(await totalOf([[ITERATION, new Uint8Array(Int32Array.of(5, -5, 1).buffer)]])).toBe(5);
  });

  test.each([0, -1, 1.5, 2 ** 32])("%d is refused as an id", (id) => {
    expect(() => writeArchive("portal", new Map([[id, pattern(1)]]))).toThrow("is not a record id");
  });

  test("a file picked in a browser is read in place", async () => {
    const blob = new Blob([writeArchive("portal", numbered(2, 3000))]);
    const archive = await Archive.open(blobSource("picked.dat", blob));
    expect(await archive.read([2, 2])).toEqual([pattern(3000, 1), pattern(3000, 1)]);
  });

  test("a patched record, whose blocks are out of order, is read", async () => {
    const file = writeArchive("portal", numbered(1, 3000));
    const [first, second, third] = [0, 1, 2].map((n) => FIRST_BLOCK + n * 1024);
    const moved = file.slice(first, second);
    file.copyWithin(first, third, third + 1024);
    file.set(moved, third);
    setWord(file, second, first);
    setWord(file, word(file, ROOT_AT) + FIRST_ENTRY.offset, third);
    expect(await (await open(file)).read([1])).toEqual([pattern(3000, 0)]);
  });
});

describe("reading on demand", () => {
  // Over 238,327 records take four levels of directory, as retail's 800,000 do.
  test("one record of a four-level archive touches under 100 KB, and a batch takes few reads", async () => {
    const bytes = pattern(100);
    const records = new Map();
    for (let id = 1; id <= 240_000; id++) records.set(id, bytes);
    const { archive, counts } = await openCounting(writeArchive("cell", records));

    expect(await archive.read([123_456])).toEqual([bytes]);
    expect(counts.reads).toBe(6);
    expect(counts.bytes).toBeLessThan(100_000);

    counts.reads = 0;
    const dungeon = Array.from({ length: 600 }, (_, n) => 123_000 + n);
    await archive.read(dungeon);
    expect(counts.reads).toBeLessThan(15);

    counts.reads = 0;
    await archive.read(dungeon);
    expect(counts.reads).toBe(1);

    // There are more leaves than the cache keeps, so visiting them all pushes the first ones out.
    await archive.read(Array.from({ length: 4000 }, (_, n) => 1 + n * 60));
    counts.reads = 0;
    await archive.read([1]);
    expect(counts.reads).toBeGreaterThan(1);
  });
});

describe("compressed records", () => {
  function compressed(claimedSize, stream) {
    const stored = new Uint8Array(Buffer.concat([Buffer.alloc(4), stream]));
    setWord(stored, 0, claimedSize);
    const file = writeArchive("portal", new Map([[1, stored]]));
    setWord(file, word(file, ROOT_AT) + FIRST_ENTRY.flags, 0x20001);
    return open(file).then((archive) => archive.read([1]));
  }

  test("are expanded", async () => {
    expect(await compressed(5000, zlibSync(pattern(5000)))).toEqual([pattern(5000)]);
  });

  test.each([
    [10, zlibSync(pattern(5000)), "it holds more than its 10 bytes"],
    [6000, zlibSync(pattern(5000)), "it holds 5000 of its 6000 bytes"],
    [0xffffffff, zlibSync(pattern(5)), "4294967295 bytes is over the limit of 64 MiB"],
    [10, pattern(20), "invalid zlib data"],
    [10, pattern(0), "it is too short"],
  ])("that are damaged are refused: %#", async (size, stream, reason) => {
    await expect(compressed(size, stream)).rejects.toThrow(
      `test.dat, record 0x00000001: it cannot be decompressed: ${reason}`,
    );
  });
});

describe("damage", () => {
  const sound = () => writeArchive("portal", numbered(2, 3000));
  const changed = (file, offset, value) => {
    setWord(file, offset, value);
    return file;
  };

  test.each([
    [() => new Uint8Array(), "it is cut short or not a DAT file: it has only 0 bytes"],
    [() => pattern(5000), "it is not a DAT file"],
    [
      () => changed(new Uint8Array(5000), 0x12c, 0x5442),
      "it is from before 2005, and too old to read",
    ],
    [() => sound().slice(0, 5000), "it is cut short: it has 5000 of its 10240 bytes"],
    [() => changed(sound(), BLOCK_SIZE_AT, 4), "its header is damaged: the block size is 4"],
    [
      () => changed(sound(), DATA_SET_AT, 9),
      "it is not one of Asheron's Call's: its data set is 9",
    ],
  ])("to the file is refused on opening: %#", async (file, reason) => {
    await expect(open(file())).rejects.toThrow(new DatError("test.dat", reason));
  });

  const link = () => FIRST_BLOCK + 1024;
  const size = (file) => word(file, ROOT_AT) + FIRST_ENTRY.size;

  test.each([
    ["its block chain loops, or runs on past its size", link, FIRST_BLOCK],
    ["its block chain ends after 2040 of 3000 bytes", link, 0],
    ["its block chain leads into free space", link, 0x80000400],
    ["its block at 0x7FFFFF00 is past the end of the file", link, 0x7fffff00],
    ["its size, 4294967295 bytes, is more than the file holds", size, 0xffffffff],
  ])("to a record costs that one alone: %s", async (reason, offsetIn, value) => {
    const file = sound();
    const archive = await open(changed(file, offsetIn(file), value));
    const message = `test.dat, record 0x00000001: ${reason}`;

    await expect(archive.read([1])).rejects.toThrow(message);
    expect(await archive.read([2])).toEqual([pattern(3000, 1)]);
    const errors = (await scanned(archive)).map((record) => record.error?.message);
    expect(errors).toEqual([message, undefined, undefined]);
  });

  test.each([
    ["the directory loops, or is out of order", (root) => [[root + CHILDREN, root]]],
    [
      "the directory loops, or is out of order",
      (root) => [
        [root + CHILDREN, root],
        [root + COUNT, 0],
      ],
    ],
    ["it claims 1000 entries, and has room for 61", (root) => [[root + COUNT, 1000]]],
    ["its ids are out of order", (root) => [[root + FIRST_ENTRY.id, 0xffffffff]]],
    ["its block chain loops, or runs on past its size", (root) => [[root, root]]],
    ["its block at 0x70000000 is past the end of the file", () => [[ROOT_AT, 0x70000000]]],
  ])("to the directory is named: %s", async (reason, changes) => {
    const file = writeArchive("portal", numbered(200, 1));
    for (const [offset, value] of changes(word(file, ROOT_AT))) setWord(file, offset, value);
    const archive = await open(file);
    const message = new RegExp(`^test.dat: directory node at 0x[0-9A-F]{8}: ${reason}$`);

    await expect(archive.read([1])).rejects.toThrow(message);
    await expect(scanned(archive)).rejects.toThrow(message);
  });

  test("a file that shrinks while it is open is reported", async () => {
    const file = sound();
    const inner = memorySource("test.dat", file);
    let shrunk = false;
    const read = (offset, length) => inner.read(offset, shrunk ? 0 : length);
    const archive = await Archive.open({ ...inner, read });
    await archive.read([2]);
    shrunk = true;
    await expect(archive.read([1])).rejects.toThrow("record 0x00000001: the file was cut short");
  });

  test("whatever words are changed, the only errors are one-line DatErrors", async () => {
    const original = writeArchive("cell", numbered(70, 300));
    const offsets = fc
      .nat(original.length / 256 - 1)
      .chain((block) => fc.constantFrom(0, 4, 8, 0x44, 0x60, 252).map((at) => block * 256 + at));
    const values = fc.oneof(
      fc.nat(0xffffffff),
      fc.nat(200).map((block) => block * 256),
    );
    const property = fc.asyncProperty(
      fc.array(fc.tuple(offsets, values), { minLength: 1 }),
      async (changes) => {
        const file = original.slice();
        for (const [offset, value] of changes) setWord(file, offset, value);
        const error = await open(file)
          .then(scanned)
          .then(
            () => undefined,
            (thrown) => thrown,
          );
        return error === undefined || (error instanceof DatError && !error.message.includes("\n"));
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 150 });
  });
});
