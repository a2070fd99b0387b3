import { zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import { NODE_SIZE } from "../../src/dat/archive/directory-node.ts";
import {
  Archive,
  DatError,
  decodeRecord,
  encodeRecord,
  memorySource,
  writeArchive,
} from "../../src/dat/index.ts";
import { RECORD_KINDS } from "../../src/dat/record-types.ts";
import { survey } from "../../src/dat/survey.ts";
import { pick, seededRandom } from "../../src/geometry/random.ts";
import { invent } from "../support/invent.ts";
import { folder } from "../support/sandbox-assets.ts";
import { below, bounded, damage, fuzz } from "./fuzz.ts";

const errors = [DatError];
/** Their vertices and trees are read by hand, and noise is never one of those. */
const BEYOND_INVENTION = ["GfxObj", "Environment"];

describe("a damaged record", async () => {
  const real = Object.fromEntries(Object.keys(RECORD_KINDS).map((type) => [type, []]));
  for (const archive of folder.archives.values()) {
    await survey(archive, (record) => {
      if (record.outcome === "decoded") real[record.type].push(record);
    });
  }

  for (const [type, { layout, first: id }] of Object.entries(RECORD_KINDS)) {
    const invented = Array.from(
      { length: BEYOND_INVENTION.includes(type) ? 0 : 20 },
      (_, seed) => ({
        id,
        bytes: encodeRecord(type, id, invent(layout, seededRandom(seed))),
      }),
    );
    const smallest = real[type].sort((a, b) => a.bytes.length - b.bytes.length).slice(0, 20);
    const samples = [...smallest, ...invented];
    const runs = samples[0].bytes.length > 20_000 ? 40 : 300;
    fuzz(type, { runs, errors }, (random) => {
      const sample = pick(random, samples);
      const fields = decodeRecord(type, sample.id, damage(sample.bytes, random));
      encodeRecord(type, sample.id, fields);
    });
  }
});

const BLOCK = 256;
const ROOT_AT = 0x160;
const ENTRY_WORDS = { flags: 0, offset: 2, size: 3 };

function packed(bytes) {
  return Buffer.concat([new Uint8Array(Uint32Array.of(bytes.length).buffer), zlibSync(bytes)]);
}

/** A cell archive of these records under ids from 1, and where in it each word of each entry is. */
function archiveOf(records) {
  const file = writeArchive("cell", new Map(records.map((bytes, index) => [index + 1, bytes])));
  const view = new DataView(file.buffer);
  const word = (at) => view.getUint32(at, true);
  const inNode = (node, index) => node + 4 + index * 4 + 4 * Math.floor((index * 4) / (BLOCK - 4));
  const entries = [];
  const nodes = [word(ROOT_AT)];
  for (const node of nodes) {
    const count = word(inNode(node, 62));
    for (let index = 0; index <= count; index++) {
      if (word(inNode(node, 0)) !== 0) nodes.push(word(inNode(node, index)));
      const at = (name) => inNode(node, 63 + index * 6 + name);
      if (index < count && word(at(1)) <= records.length) entries[word(at(1)) - 1] = at;
    }
  }
  const get = (index, name) => word(entries[index](ENTRY_WORDS[name]));
  const set = (index, name, value) =>
    view.setUint32(entries[index](ENTRY_WORDS[name]), value, true);
  return { file, nodes, get, set };
}

/** Gives the most bytes that one batch held, and whether any record was refused. */
async function scan(file) {
  const archive = await Archive.open(memorySource("cell.dat", file));
  const found = { largestBatch: 0, hasFaults: false };
  for await (const batch of archive.scan()) {
    const size = batch.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);
    found.largestBatch = Math.max(found.largestBatch, size);
    found.hasFaults ||= batch.some(({ error }) => error);
  }
  return found;
}

describe("an archive", () => {
  const plain = (index) => new Uint8Array((index * 37) % 700).map((_, at) => (at * index) % 11);
  const isPacked = (index) => index % 8 === 0;
  const records = Array.from({ length: 130 }, (_, index) =>
    isPacked(index) ? packed(plain(index)) : plain(index),
  );
  const { file, nodes, get, set } = archiveOf(records);
  for (const index of records.keys()) if (isPacked(index)) set(index, "flags", 1);

  fuzz("that is damaged", { runs: 500, errors }, async (random) => {
    const places = pick(random, [
      () => 0x140 + below(random, 0x30),
      () => pick(random, nodes) + below(random, NODE_SIZE),
      () => pick(random, nodes) + below(random, 24),
      () => below(random, file.length / BLOCK) * BLOCK,
      () => get(8 * below(random, 17), "offset") + below(random, 40),
    ]);
    const damaged = damage(file, random, { places });
    const archive = await Archive.open(memorySource("cell.dat", damaged));
    await archive.read([1 + below(random, 130), 1 + below(random, 200)]);
    if ((await scan(damaged)).hasFaults) return "refused";
  });

  test("whose entries all name one large chain is given up on", async () => {
    const large = new Uint8Array(2 ** 20);
    const { file, get, set } = archiveOf([large, ...Array(3000).fill(Uint8Array.of(1))]);
    for (let index = 1; index <= 3000; index++) {
      set(index, "offset", get(0, "offset"));
      set(index, "size", large.length);
    }
    await expect(scan(file)).rejects.toThrow("far more than the file holds");
  });

  test("of records that swell a thousandfold is scanned a few at a time", async () => {
    const { file, set } = archiveOf(Array(8).fill(packed(new Uint8Array(2 ** 21))));
    for (let index = 0; index < 8; index++) set(index, "flags", 1);
    const { largestBatch, hasFaults } = await scan(file);
    expect([largestBatch < 2 ** 23, hasFaults]).toEqual([true, false]);
  });

  test("allocates nothing for a size that a compressed record cannot reach", async () => {
    const boast = Uint8Array.of(0, 0, 0, 4, 0x78, 0x9c, 3, 0);
    const { file, set } = archiveOf([boast]);
    set(0, "flags", 1);
    const archive = await Archive.open(memorySource("cell.dat", file));
    await expect(bounded(() => archive.read([1]))).rejects.toThrow("cannot hold");
  });
});
