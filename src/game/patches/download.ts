import { ITERATION_ID } from "../../dat/records/iteration.ts";
import type { ServerMessageOf } from "../../protocol/messages/message.ts";
import { checkedRecord, checkSize, type PatchRecord } from "./checks.ts";
import { type Changes, type Overlay, sizeOf, writeRevision } from "./overlay.ts";
import {
  type PatchStore,
  parseEntryName,
  recordName,
  removeEntries,
  revisionName,
  writeEntry,
} from "./store.ts";

interface Unfinished extends Changes {
  /** How many of its added records are not stored yet. */
  lacking: number;
  size: number;
}

const keyOf = (archive: string, id: number): string => `${archive} ${id}`;
/** An archive's version follows from its revisions, and ACE cannot send that record. */
const isContent = (id: number): boolean => id !== ITERATION_ID;

/** Stores the patch that a server offers at login. Each revision counts from when it is whole. */
export class Download {
  readonly totalRecords: number;
  readonly totalBytes: number;
  /** Stored so far. The bytes are as they were sent. */
  records = 0;
  bytes = 0;
  failure: unknown;
  /** Settles when all that has come is dealt with. It never rejects. */
  work: Promise<void> = Promise.resolve();
  readonly #store: PatchStore;
  readonly #unfinished = new Set<Unfinished>();
  readonly #awaited = new Map<string, Unfinished>();
  #bytesReceived = 0;
  #bytesStored: number;

  constructor(store: PatchStore, overlay: Overlay, offer: ServerMessageOf<"BeginPatch">) {
    this.#store = store;
    this.#bytesStored = sizeOf(overlay);
    // A record that several revisions name comes once, as the latest has it.
    for (const offered of offer.revisions.toSorted((a, b) => b.iteration - a.iteration)) {
      const { archive, iteration } = offered;
      const isNew = (id: number): boolean =>
        isContent(id) && !this.#awaited.has(keyOf(archive, id));
      const added = [...new Set(offered.added)].filter(isNew);
      const removed = offered.removed.filter(isContent);
      const revision = { archive, iteration, added, removed, lacking: added.length, size: 0 };
      for (const id of added) this.#awaited.set(keyOf(archive, id), revision);
      this.#unfinished.add(revision);
    }
    this.totalRecords = this.#awaited.size;
    this.totalBytes = offer.totalBytes;
    this.#queue(() => this.#removeLeftovers());
    for (const revision of this.#unfinished) {
      if (revision.lacking === 0) this.#queue(() => this.#finish(revision));
    }
  }

  get isDone(): boolean {
    return this.#unfinished.size === 0;
  }

  /** False for a record that was not offered, or has come already. It is dropped. */
  take(message: PatchRecord): boolean {
    const { archive, recordId, record } = message;
    const revision = this.#awaited.get(keyOf(archive, recordId));
    if (!revision) return false;
    this.#awaited.delete(keyOf(archive, recordId));
    this.#bytesReceived += record.length;
    checkSize(this.#bytesReceived);
    this.#queue(async () => {
      const bytes = checkedRecord(message);
      this.#bytesStored += bytes.length;
      checkSize(this.#bytesStored);
      await writeEntry(this.#store, recordName(revision, recordId), bytes);
      revision.size += bytes.length;
      if (--revision.lacking === 0) await this.#finish(revision);
      this.records++;
      this.bytes += record.length;
    });
    return true;
  }

  #queue(step: () => Promise<void>): void {
    this.work = this.work
      .then(() => (this.failure ? undefined : step()))
      .catch((error) => {
        this.failure = error;
      });
  }

  async #finish(revision: Unfinished): Promise<void> {
    await writeRevision(this.#store, { ...revision, stamp: (Math.random() * 2 ** 32) >>> 0 });
    this.#unfinished.delete(revision);
  }

  /** What an earlier download left of these revisions, and the server no longer offers. */
  async #removeLeftovers(): Promise<void> {
    const offered = new Set<string>();
    const oldest = new Map<string, number>();
    for (const revision of this.#unfinished) {
      offered.add(revisionName(revision));
      for (const id of [...revision.added, ...revision.removed]) {
        offered.add(recordName(revision, id));
      }
      oldest.set(revision.archive, revision.iteration);
    }
    const leftovers = (await this.#store.list()).filter((name) => {
      const entry = parseEntryName(name);
      return (
        entry && entry.iteration >= (oldest.get(entry.archive) ?? Infinity) && !offered.has(name)
      );
    });
    await removeEntries(this.#store, leftovers);
  }
}
