import { messageOf } from "../../common/errors.ts";
import { DatError } from "../../dat/dat-error.ts";
import { BadPatch, checkedRecord, checkSize, type PatchRecord } from "./checks.ts";
import { DOWNLOADS, type Overlay, outdatedCells, type Revision, sizeOf } from "./overlay.ts";
import { type PatchStore, readEntries, recordName, writeEntry } from "./store.ts";

export interface Want {
  /** Whether some game has asked its server for it. */
  isAsked: boolean;
  settle(outcome: Promise<void>): void;
}

/**
 * The cell records that a server has outdated, and sends only to a character in its world. Loading
 * waits here for them, and any game that shares the overlay may do the asking.
 */
export class AwaitedCells {
  readonly wanted = new Map<number, Want>();
  readonly #store: PatchStore;
  readonly #outdated: ReadonlyMap<number, Revision>;
  /** A refusal is remembered too, or every load would ask again. */
  readonly #outcomes = new Map<number, Promise<void>>();
  /** A busy server may send one of these after all. */
  readonly #givenUp = new Set<number>();
  #bytesStored: number;

  constructor(store: PatchStore, overlay: Overlay) {
    this.#store = store;
    this.#outdated = outdatedCells(overlay);
    this.#bytesStored = sizeOf(overlay);
  }

  /** Settles when the record can be read. Undefined if it always could. */
  readonly whenReadable = (id: number): Promise<void> | undefined => {
    const revision = this.#outdated.get(id);
    if (!revision) return undefined;
    return this.#outcomes.get(id) ?? this.#remember(id, this.#fetch(revision, id));
  };

  /** Takes a record whether or not it is wanted yet, if it is one of those outdated. */
  take(message: PatchRecord): void {
    const id = message.recordId;
    const revision = this.#outdated.get(id);
    if (!revision) return;
    if (this.wanted.has(id)) this.#settle(id, this.#keep(revision, message));
    else if (this.#givenUp.delete(id) || !this.#outcomes.has(id))
      this.#remember(id, this.#keep(revision, message));
  }

  giveUp(id: number, reason: string): void {
    if (!this.wanted.has(id)) return;
    this.#givenUp.add(id);
    this.#settle(id, Promise.reject(new DatError(DOWNLOADS, reason, id)));
  }

  #settle(id: number, outcome: Promise<void>): void {
    this.wanted.get(id)?.settle(outcome);
    this.wanted.delete(id);
  }

  #remember(id: number, outcome: Promise<void>): Promise<void> {
    this.#outcomes.set(id, outcome);
    // A store that failed may work again.
    outcome.catch((error) => error instanceof DatError || this.#outcomes.delete(id));
    return outcome;
  }

  async #fetch(revision: Revision, id: number): Promise<void> {
    const [stored] = await readEntries(this.#store, [recordName(revision, id)]);
    if (stored) return;
    return new Promise((settle) => this.wanted.set(id, { isAsked: false, settle }));
  }

  async #keep(revision: Revision, message: PatchRecord): Promise<void> {
    try {
      const bytes = checkedRecord(message);
      checkSize(this.#bytesStored + bytes.length);
      this.#bytesStored += bytes.length;
      await writeEntry(this.#store, recordName(revision, message.recordId), bytes);
    } catch (error) {
      // Loading goes on without a record that is damaged, and tries again after any other failure.
      throw error instanceof BadPatch ? new DatError(DOWNLOADS, messageOf(error)) : error;
    }
  }
}
