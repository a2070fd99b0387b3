import { bytes } from "../../codec/bulk.ts";
import { decode, encode } from "../../codec/codec.ts";
import { u32 } from "../../codec/numbers.ts";
import { struct } from "../../codec/struct.ts";
import { DatError } from "../dat-error.ts";
import { ARCHIVE_NAMES, type ArchiveName } from "../record-source.ts";
import type { ByteSource } from "./byte-source.ts";

export const FIRST_BLOCK = 0x400;
const JOURNAL_AT = 0x100;
const HEADER_AT = 0x140;
const HEADER_END = 0x190;
/** Where portal.dat and cell.dat had it, until Throne of Destiny changed the format. */
const OLD_HEADER_AT = 0x12c;
const MAGIC = 0x5442;
const NO_TRANSACTION = [0x00, 0x50, 0x4c, 0x00, 0x00];
const SMALLEST_BLOCK = 64;
const LARGEST_BLOCK = 65536;
/** "HiFi" */
const HIGH_RESOLUTION = 0x69466948;

/** Each archive as retail last shipped it. The subset is the region or the language. */
export const ARCHIVE_KINDS = {
  portal: { set: 1, subset: 0, blockSize: 1024, engineVersion: 110, finalIteration: 2072 },
  cell: { set: 2, subset: 1, blockSize: 256, engineVersion: 22, finalIteration: 982 },
  language: { set: 3, subset: 1, blockSize: 1024, engineVersion: 110, finalIteration: 994 },
  highres: {
    set: 1,
    subset: HIGH_RESOLUTION,
    blockSize: 1024,
    engineVersion: 110,
    finalIteration: 497,
  },
} as const satisfies Record<ArchiveName, unknown>;

const StoredHeader = struct({
  magic: u32,
  blockSize: u32,
  fileSize: u32,
  set: u32,
  subset: u32,
  /** The first and last free block, and how many there are. */
  freeList: bytes(12),
  rootOffset: u32,
  /** A list of recently used records that retail never kept, and the id of the top EnumIdMap. */
  unused: bytes(16),
  engineVersion: u32,
  /** The game's version, a GUID and a minor version. Nothing compares them. */
  otherVersions: bytes(24),
});

export interface Header {
  readonly name: ArchiveName;
  readonly blockSize: number;
  readonly rootOffset: number;
}

export async function readHeader(source: ByteSource): Promise<Header> {
  const fault = (reason: string): DatError => new DatError(source.name, reason);
  const start = await source.read(0, HEADER_END);
  if (start.length < HEADER_END) {
    throw fault(`it is cut short or not a DAT file: it has only ${start.length} bytes`);
  }
  const { magic, blockSize, fileSize, set, subset, rootOffset } = decode(
    StoredHeader,
    start.subarray(HEADER_AT),
  );
  if (magic !== MAGIC) {
    const isOld = decode(u32, start.subarray(OLD_HEADER_AT, OLD_HEADER_AT + 4)) === MAGIC;
    throw fault(isOld ? "it is from before 2005, and too old to read" : "it is not a DAT file");
  }
  if (blockSize < SMALLEST_BLOCK || blockSize > LARGEST_BLOCK) {
    throw fault(`its header is damaged: the block size is ${blockSize}`);
  }
  if (source.size < fileSize) {
    throw fault(`it is cut short: it has ${source.size} of its ${fileSize} bytes`);
  }
  const name = nameOf(set, subset);
  if (!name) throw fault(`it is not one of Asheron's Call's: its data set is ${set}`);
  return { name, blockSize, rootOffset };
}

function nameOf(set: number, subset: number): ArchiveName | undefined {
  if (subset === HIGH_RESOLUTION) return "highres";
  return ARCHIVE_NAMES.find((name) => ARCHIVE_KINDS[name].set === set);
}

export function writeHeader(
  file: Uint8Array,
  { name, rootOffset }: Omit<Header, "blockSize">,
): void {
  const header = encode(StoredHeader, {
    ...ARCHIVE_KINDS[name],
    magic: MAGIC,
    fileSize: file.length,
    freeList: new Uint8Array(12),
    rootOffset,
    unused: new Uint8Array(16),
    otherVersions: new Uint8Array(24),
  });
  file.set(NO_TRANSACTION, JOURNAL_AT);
  file.set(header, HEADER_AT);
}
