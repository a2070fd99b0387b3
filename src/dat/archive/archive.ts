import { DatError } from "../dat-error.ts";
import type { ArchiveName } from "../record-source.ts";
import { BlockReader } from "./blocks.ts";
import type { ByteSource } from "./byte-source.ts";
import { mostUnpacked, unpack } from "./compression.ts";
import { Directory } from "./directory.ts";
import type { Entry } from "./directory-node.ts";
import { type Header, readHeader } from "./header.ts";

const SCAN_BATCH_RECORDS = 1024;
const SCAN_BATCH_BYTES = 4 * 2 ** 20;
/** Records do not overlap, so a sound file's add up to less than its size. This allows for damage. */
const MOST_TIMES_CLAIMED = 16;

/** One record met in a scan: its bytes, or why they cannot be read. */
export type ScannedRecord =
  | { readonly id: number; readonly bytes: Uint8Array; readonly error?: undefined }
  | { readonly id: number; readonly error: DatError };

/** One DAT file, read on demand and never written. */
export class Archive {
  /** Which of the four it is, by its header. */
  readonly name: ArchiveName;
  readonly file: string;
  /** In bytes. */
  readonly size: number;
  readonly #blocks: BlockReader;
  readonly #directory: Directory;

  private constructor(source: ByteSource, header: Header) {
    this.name = header.name;
    this.file = source.name;
    this.size = source.size;
    this.#blocks = new BlockReader(source, header.blockSize);
    this.#directory = new Directory(source.name, this.#blocks, header.rootOffset);
  }

  /** Reads the header alone. Rejects with a DatError if the file is foreign or cut short. */
  static async open(source: ByteSource): Promise<Archive> {
    return new Archive(source, await readHeader(source));
  }

  /**
   * The bytes of each record, in the order of `ids`; undefined for one that the archive lacks.
   * Records read together share a buffer, so copy one that is to be kept long or transferred.
   */
  async read(ids: readonly number[]): Promise<(Uint8Array | undefined)[]> {
    const records = await this.#readEntries(await this.#directory.find(ids));
    const byId = new Map(records.map(({ id, bytes }) => [id, bytes]));
    return ids.map((id) => byId.get(id));
  }

  /** Every id, ascending. Reads the directory alone. */
  async ids(): Promise<number[]> {
    const ids: number[] = [];
    for await (const entries of this.#directory.entries()) {
      for (const { id } of entries) ids.push(id);
    }
    return ids;
  }

  /** By id, the patch that last changed each record. Reads the directory alone. */
  async iterations(): Promise<Map<number, number>> {
    const iterations = new Map<number, number>();
    for await (const entries of this.#directory.entries()) {
      for (const { id, iteration } of entries) iterations.set(id, iteration);
    }
    return iterations;
  }

  /** Every record in order of id, in batches. Goes on past a damaged record, but not a damaged directory. */
  async *scan(): AsyncGenerator<ScannedRecord[]> {
    const batches = this.#batches();
    for (let batch = await batches.next(); !batch.done; ) {
      // The disk fetches the next batch while the caller decodes this one.
      const next = batches.next();
      // A caller that stops early never hears of its failure.
      next.catch(() => {});
      yield batch.value;
      batch = await next;
    }
  }

  async *#batches(): AsyncGenerator<ScannedRecord[]> {
    let batch: Entry[] = [];
    let bytes = 0;
    let claimed = 0;
    for await (const entries of this.#directory.entries()) {
      for (const entry of entries) {
        // One that is larger than the file is refused by itself, at no cost.
        if (entry.size <= this.size) claimed += entry.size;
        if (claimed > this.size * MOST_TIMES_CLAIMED) {
          throw new DatError(this.file, "its directory claims far more than the file holds");
        }
        batch.push(entry);
        bytes += mostUnpacked(entry);
        if (batch.length < SCAN_BATCH_RECORDS && bytes < SCAN_BATCH_BYTES) continue;
        yield await this.#salvage(batch);
        batch = [];
        bytes = 0;
      }
    }
    if (batch.length > 0) yield await this.#salvage(batch);
  }

  async #readEntries(entries: readonly Entry[]): Promise<{ id: number; bytes: Uint8Array }[]> {
    const stored = await this.#blocks.read(entries);
    return stored.map(({ chain, bytes }) => ({
      id: chain.id,
      bytes: unpack(this.file, chain, bytes),
    }));
  }

  /** Reads what can be read of a batch, halving it to find the records that cannot. */
  async #salvage(entries: readonly Entry[]): Promise<ScannedRecord[]> {
    try {
      return await this.#readEntries(entries);
    } catch (error) {
      if (!(error instanceof DatError)) throw error;
      if (entries.length === 1) return entries.map(({ id }) => ({ id, error }));
      const half = entries.length >> 1;
      const first = await this.#salvage(entries.slice(0, half));
      return [...first, ...(await this.#salvage(entries.slice(half)))];
    }
  }
}
