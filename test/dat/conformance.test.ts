import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ARCHIVE_FILES } from "../../src/dat/record-source.ts";
import {
  decodeRecord,
  encodeRecord,
  RECORD_KINDS,
  recordTypeOf,
} from "../../src/dat/record-types.ts";
import { verifyArchives } from "../../src/dat/verify.ts";
import { type DatFolder, openDatFolder } from "../../src/node/dat-folder.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";
import { meshes } from "./expected/meshes.ts";
import { models } from "./expected/models.ts";
import { tables } from "./expected/tables.ts";
import { inTheirOrder, plain } from "./expected/translate.ts";
import { world } from "./expected/world.ts";

const translations = { ...meshes, ...models, ...tables, ...world };
const OUR_NAMES = {
  PalSet: "PaletteSet",
  GfxObjDegradeInfo: "DegradeInfo",
  EnumIDMap: "EnumIdMap",
  DualEnumIDMap: "DualEnumIdMap",
};

describeConformance("archives written by DatReaderWriter", () => {
  let folder: DatFolder;
  let records = [];

  beforeAll(async () => {
    folder = await openDatFolder(conformancePath("dat"));
    const lines = readFileSync(conformancePath("dat", "expected.jsonl"), "utf8").trim().split("\n");
    records = await Promise.all(
      lines.map(async (line) => {
        const expected = JSON.parse(line);
        const archive = Object.keys(ARCHIVE_FILES).find(
          (name) => ARCHIVE_FILES[name] === expected.dat,
        );
        const id = Number(expected.id);
        const [bytes] = await folder.read(archive, [id]);
        return { archive, id, type: OUR_NAMES[expected.type] ?? expected.type, bytes, expected };
      }),
    );
  });
  afterAll(() => folder.close());

  test("every record is found, with its bytes and its type", () => {
    expect(records).toHaveLength(621);
    for (const { archive, id, type, bytes, expected } of records) {
      expect(createHash("sha256").update(bytes).digest("hex")).toBe(expected.sha256);
      expect(recordTypeOf(archive, id)).toBe(type);
    }
  });

  test("every record, and each iteration record, encodes to the same bytes", async () => {
    expect(await verifyArchives(folder.archives.values())).toEqual({
      records: 624,
      identical: 624,
      different: 0,
      skipped: 0,
      failed: [],
    });
  });

  test.each(Object.keys(RECORD_KINDS).filter((type) => type !== "Iteration"))(
    "every field of each %s has the expected value",
    (type) => {
      const ofType = records.filter((record) => record.type === type);
      expect(ofType).not.toHaveLength(0);
      for (const { id, bytes, expected } of ofType) {
        const ours = inTheirOrder(plain(decodeRecord(type, id, bytes)));
        expect(ours, expected.id).toEqual(translations[type](expected.fields));
      }
    },
  );

  test("decoded records cross to a worker whole, and share no memory with their source", () => {
    for (const { id, type, bytes } of records) {
      const source = bytes.slice();
      const fields = decodeRecord(type, id, source);
      source.fill(0);
      expect(Buffer.compare(encodeRecord(type, id, structuredClone(fields)), bytes), type).toBe(0);
    }
  });

  test("a record cut short or with a wild count gives one line, and nothing worse", () => {
    const samples = new Map(records.map((record) => [record.type, record]));
    for (const { id, type, bytes, expected } of samples.values()) {
      const line = new RegExp(`^${expected.dat}, record ${expected.id}: .*byte \\d+\\)$`);
      expect(() => decodeRecord(type, id, bytes.subarray(0, -1))).toThrow(line);
      for (let offset = 0; offset < Math.min(bytes.length, 100); offset++) {
        try {
          decodeRecord(type, id, bytes.slice().fill(0xff, offset, offset + 4));
        } catch (error) {
          expect(error.message).toMatch(line);
        }
      }
    }
  });
});
