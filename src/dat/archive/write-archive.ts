import { DatError } from "../dat-error.ts";
import { ARCHIVE_FILES, type ArchiveName } from "../record-source.ts";
import { encodeRecord } from "../record-types.ts";
import { ITERATION_ID, iterationsUpTo } from "../records/iteration.ts";
import { blockCount, LINK_SIZE, MAX_RECORD_SIZE } from "./blocks.ts";
import { type Entry, MAX_ENTRIES, makeNode, NODE_SIZE } from "./directory-node.ts";
import { ARCHIVE_KINDS, FIRST_BLOCK, writeHeader } from "./header.ts";

/** A link's top bit marks a free block, which leaves 31 bits for offsets. */
const MAX_ARCHIVE_SIZE = 2 ** 31;
/** The format version in an entry's flags, as retail gives it to records never patched. */
const RECORD_FLAGS = 2 << 16;
const ITERATION_FLAGS = 1 << 16;

/** Lays chains end to end, each in consecutive blocks. */
class BlockWriter {
  readonly #blockSize: number;
  readonly #chains: { offset: number; content: Uint8Array }[] = [];
  size = FIRST_BLOCK;

  constructor(blockSize: number) {
    this.#blockSize = blockSize;
  }

  add(content: Uint8Array): number {
    const offset = this.size;
    this.#chains.push({ offset, content });
    this.size += blockCount(content.length, this.#blockSize) * this.#blockSize;
    return offset;
  }

  finish(): Uint8Array {
    const file = new Uint8Array(this.size);
    const links = new DataView(file.buffer);
    const room = this.#blockSize - LINK_SIZE;
    for (const { offset, content } of this.#chains) {
      for (let done = 0, block = offset; done < content.length; done += room) {
        const next = block + this.#blockSize;
        file.set(content.subarray(done, done + room), block + LINK_SIZE);
        if (done + room < content.length) links.setUint32(block, next, true);
        block = next;
      }
    }
    return file;
  }
}

/**
 * Adds one level of the B-tree and those above it, and gives the root's offset. Entries are spread
 * evenly over as few nodes as hold them; the one between each two nodes moves up a level.
 */
function addDirectory(blocks: BlockWriter, entries: Entry[], children: number[]): number {
  const addNode = (start: number, end: number): number => {
    const node = makeNode(entries.slice(start, end), children.slice(start, end + 1));
    return blocks.add(new Uint8Array(node.buffer, 0, NODE_SIZE));
  };
  if (entries.length <= MAX_ENTRIES) return addNode(0, entries.length);

  const gaps = entries.length + 1;
  const nodeCount = Math.ceil(gaps / (MAX_ENTRIES + 1));
  const separators: Entry[] = [];
  const nodes: number[] = [];
  for (let index = 0; index < nodeCount; index++) {
    const start = Math.floor((gaps * index) / nodeCount);
    const end = Math.floor((gaps * (index + 1)) / nodeCount) - 1;
    nodes.push(addNode(start, end));
    separators.push(...entries.slice(end, end + 1));
  }
  return addDirectory(blocks, separators, nodes);
}

/**
 * A whole DAT file, laid out as retail's are. The same records always give the same bytes.
 * Unless `records` has an iteration record, it gets one with retail's last data version.
 * `iterations` says by id which patch last changed a record. By default it is the first.
 */
export function writeArchive(
  name: ArchiveName,
  records: ReadonlyMap<number, Uint8Array>,
  iterations?: ReadonlyMap<number, number>,
): Uint8Array {
  const { blockSize, finalIteration } = ARCHIVE_KINDS[name];
  const all = [...records];
  if (!records.has(ITERATION_ID)) {
    all.push([
      ITERATION_ID,
      encodeRecord("Iteration", ITERATION_ID, iterationsUpTo(finalIteration)),
    ]);
  }

  const blocks = new BlockWriter(blockSize);
  const entries = all
    .sort(([a], [b]) => a - b)
    .map(([id, bytes]): Entry => {
      checkRecord(name, id, bytes);
      const flags = id === ITERATION_ID ? ITERATION_FLAGS : RECORD_FLAGS;
      const iteration = iterations?.get(id) ?? 1;
      return { id, offset: blocks.add(bytes), size: bytes.length, flags, iteration };
    });
  const rootOffset = addDirectory(blocks, entries, []);
  if (blocks.size >= MAX_ARCHIVE_SIZE) {
    throw new DatError(ARCHIVE_FILES[name], "the records are over the format's limit of 2 GiB");
  }

  const file = blocks.finish();
  writeHeader(file, { name, rootOffset });
  return file;
}

function checkRecord(name: ArchiveName, id: number, bytes: Uint8Array): void {
  if (id >>> 0 !== id || id === 0) {
    throw new DatError(
      ARCHIVE_FILES[name],
      `${id} is not a record id: they run from 1 to 2^32 - 1`,
    );
  }
  if (bytes.length > MAX_RECORD_SIZE) {
    throw new DatError(ARCHIVE_FILES[name], "it is over the limit of 64 MiB", id);
  }
}
