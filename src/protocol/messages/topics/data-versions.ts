// The exchange that compares the client's archives with the server's, and may patch them.

import { bytes } from "../../../codec/bulk.ts";
import { type Codec, convert, type Infer } from "../../../codec/codec.ts";
import { counted } from "../../../codec/collections.ts";
import { bool8, u32, u64 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import type { Cases } from "../../../codec/variant.ts";
import { listOf } from "../wire/collections.ts";
import { named } from "../wire/fields.ts";

/** The archive's id in the high half, and its family in the low. */
const archive = named(u64, {
  portal: 0x1_0000_0000n,
  cell: 0x2_0000_0001n,
  language: 0x3_0000_0001n,
  highres: 0x1_6946_6948n,
});

/** Consecutive iterations, which number the patches that an archive has taken. */
export interface IterationRun {
  first: number;
  count: number;
}

/** A total, then each run: its first iteration, after its negated length if that is over one. */
const iterationRuns: Codec<IterationRun[]> = {
  read(reader) {
    const runs: IterationRun[] = [];
    for (let left = reader.u32(); left > 0; ) {
      const next = reader.i32();
      const run = next < 0 ? { first: reader.i32(), count: -next } : { first: next, count: 1 };
      if (run.first < 0 || run.count > left) reader.fail("a run of iterations is out of range");
      runs.push(run);
      left -= run.count;
    }
    return runs;
  },
  write(writer, runs) {
    writer.u32(runs.reduce((total, { count }) => total + count, 0));
    for (const { first, count } of runs) {
      if (count > 1) writer.i32(-count);
      if (count > 0) writer.i32(first);
    }
  },
};

export const ArchiveVersion = struct({ archive, iterations: iterationRuns });
export type ArchiveVersion = Infer<typeof ArchiveVersion>;

/** The stored size counts its own four bytes. */
const recordSize = convert(
  u32,
  (size) => size - 4,
  (length) => length + 4,
);

const recordName = { recordType: u32, recordId: u32 };

const revision = struct({ archive, iteration: u32, added: listOf(u32), removed: listOf(u32) });

export const dataMessages = {
  /** A compressed `record` is its full size in 32 bits, then a zlib stream. */
  PatchRecord: [
    0xf7e2,
    {
      archive,
      ...recordName,
      iteration: u32,
      compressed: bool8,
      version: u32,
      record: counted(recordSize, bytes),
    },
  ],
  RecordUnavailable: [0xf7e4, { ...recordName, code: u32 }],
  /** Bit 2 of `product` allows the high-resolution archive. */
  QueryDataVersions: [
    0xf7e5,
    { region: u32, namingLanguage: u32, product: u32, languages: listOf(u32) },
  ],
  BeginPatch: [0xf7e7, { totalBytes: u32, revisions: listOf(revision) }],
  DataUpToDate: [0xf7ea, {}],
  PatchPending: [0xf7eb, {}],
} satisfies Cases;

export const dataRequests = {
  RequestRecord: [0xf7e3, recordName],
  /** Retail sends language 1, no unkeyed archives and no flags. */
  DataVersions: [
    0xf7e6,
    {
      language: u32,
      archives: listOf(ArchiveVersion),
      unkeyedArchives: listOf(ArchiveVersion),
      flags: u32,
    },
  ],
  DataUpToDate: [0xf7ea, {}],
} satisfies Cases;
