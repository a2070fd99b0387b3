import { Unzlib } from "fflate";
import { DatError } from "../dat-error.ts";
import { MAX_RECORD_SIZE } from "./blocks.ts";
import type { Entry } from "./directory-node.ts";

const COMPRESSED = 0x1;
const SIZE_PREFIX = 4;
/** Deflate's own limit. */
const MOST_EXPANSION = 1032;
/** So each step gives a few megabytes at most. */
const STEP = 4096;

/** The most that a record can come to, going by its entry alone. */
export function mostUnpacked({ flags, size }: Entry): number {
  return flags & COMPRESSED ? size * MOST_EXPANSION : size;
}

/** A record's bytes from what is stored for it. Retail compresses nothing, but editors can. */
export function unpack(file: string, entry: Entry, stored: Uint8Array): Uint8Array {
  if ((entry.flags & COMPRESSED) === 0) return stored;
  try {
    return inflate(stored);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new DatError(file, `it cannot be decompressed: ${error.message}`, entry.id);
  }
}

/** In steps, so that a stream that holds more than it claims is stopped early. */
export function inflate(stored: Uint8Array): Uint8Array {
  if (stored.length <= SIZE_PREFIX) throw new Error("it is too short");
  const size = new DataView(stored.buffer, stored.byteOffset).getUint32(0, true);
  if (size > MAX_RECORD_SIZE) throw new Error(`${size} bytes is over the limit of 64 MiB`);
  if (size > stored.length * MOST_EXPANSION) throw new Error(`it cannot hold its ${size} bytes`);

  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Unzlib((chunk) => {
    if (filled + chunk.length > size) throw new Error(`it holds more than its ${size} bytes`);
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let start = SIZE_PREFIX; start < stored.length; start += STEP) {
    stream.push(stored.subarray(start, start + STEP), start + STEP >= stored.length);
  }
  if (filled < size) throw new Error(`it holds ${filled} of its ${size} bytes`);
  return bytes;
}
