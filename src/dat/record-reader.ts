import { DatError } from "./dat-error.ts";
import { ARCHIVE_FILES, type ArchiveName, type RecordSource } from "./record-source.ts";
import { decodeRecord, RECORD_KINDS, type RecordOf, type RecordType } from "./record-types.ts";
import { ITERATION_ID, type Iteration } from "./records/iteration.ts";

/** The most ids that a RecordReader puts in one request. */
export const MAX_BATCH = 1024;

/** Gives a promise for a cell record that cannot be read until it has been fetched from a server. */
export type AwaitCell = (id: number) => Promise<void> | undefined;

/** Settles when the callers have finished asking, and their requests can go as one. */
export type Gather = () => Promise<void> | void;

interface Request {
  readonly id: number;
  resolve(bytes: Uint8Array | undefined): void;
  reject(error: unknown): void;
}

/**
 * Gathers requests for one archive. One batch is under way at a time, and whatever is asked
 * meanwhile forms the next, so that no timer is needed.
 */
class RequestQueue {
  readonly #source: RecordSource;
  readonly #archive: ArchiveName;
  readonly #gather: Gather;
  readonly #waiting: Request[] = [];
  #busy = false;

  constructor(source: RecordSource, archive: ArchiveName, gather: Gather) {
    this.#gather = gather;
    this.#source = source;
    this.#archive = archive;
  }

  read(id: number): Promise<Uint8Array | undefined> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ id, resolve, reject });
      if (!this.#busy) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    while (this.#waiting.length > 0) {
      await this.#gather();
      await this.#send(this.#waiting.splice(0, MAX_BATCH));
    }
    this.#busy = false;
  }

  async #send(batch: readonly Request[]): Promise<void> {
    try {
      const ids = batch.map(({ id }) => id);
      const records = await this.#source.read(this.#archive, ids);
      for (const [index, request] of batch.entries()) request.resolve(records[index]);
    } catch (error) {
      if (batch.length === 1) return batch[0]?.reject(error);
      // One damaged record fails its whole batch. Halving finds it, and spares the others.
      const half = batch.length >> 1;
      await Promise.all([this.#send(batch.slice(0, half)), this.#send(batch.slice(half))]);
    }
  }
}

/**
 * Decoded records by type and id. Records asked for together travel together, so callers simply
 * ask for each. It keeps nothing: whoever builds on records caches what they build.
 */
export class RecordReader {
  readonly #queues: Readonly<Record<ArchiveName, RequestQueue>>;
  readonly #awaitCell: AwaitCell | undefined;

  constructor(source: RecordSource, awaitCell?: AwaitCell, gather: Gather = () => {}) {
    this.#awaitCell = awaitCell;
    this.#queues = {
      portal: new RequestQueue(source, "portal", gather),
      cell: new RequestQueue(source, "cell", gather),
      language: new RequestQueue(source, "language", gather),
      highres: new RequestQueue(source, "highres", gather),
    };
  }

  /** The record, or undefined if the files lack it. Rejects with a DatError if it is damaged. */
  async find<T extends RecordType>(type: T, id: number): Promise<RecordOf<T> | undefined> {
    for (const archive of archivesFor(type)) {
      // Outside the queue, where it would hold up every other record.
      const arrival = archive === "cell" && this.#awaitCell?.(id);
      if (arrival) await arrival;
      const bytes = await this.#queues[archive].read(id);
      if (bytes) return decodeRecord(type, id, bytes, archive);
    }
    return undefined;
  }

  /** As `find`, but a missing record is a DatError too. */
  async get<T extends RecordType>(type: T, id: number): Promise<RecordOf<T>> {
    const record = await this.find(type, id);
    if (record) return record;
    throw new DatError(ARCHIVE_FILES[RECORD_KINDS[type].archive], `there is no such ${type}`, id);
  }

  /** An archive's data version, which a server compares with its own; undefined if it has none. */
  async iteration(archive: ArchiveName): Promise<Iteration | undefined> {
    const bytes = await this.#queues[archive].read(ITERATION_ID);
    return bytes && decodeRecord("Iteration", ITERATION_ID, bytes, archive);
  }
}

/** The high-resolution archive holds images alone, and retail asks it first. */
function archivesFor(type: RecordType): readonly ArchiveName[] {
  return type === "RenderSurface" ? ["highres", "portal"] : [RECORD_KINDS[type].archive];
}
