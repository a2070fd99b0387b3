import { hex } from "../../common/hex.ts";
import type { ArchiveName } from "../../dat/record-source.ts";
import {
  decodeRecord,
  encodeRecord,
  RECORD_KINDS,
  type RecordOf,
  type RecordType,
} from "../../dat/record-types.ts";

/** Ids are allotted from here up within each type. Those below are for content to fix by hand. */
const FIRST_ALLOTTED = 0x4000;

/** The records of all four archives, encoded as they are added. */
export class RecordSet {
  readonly archives: Readonly<Record<ArchiveName, Map<number, Uint8Array>>> = {
    portal: new Map(),
    cell: new Map(),
    language: new Map(),
    highres: new Map(),
  };
  readonly #allotted = new Map<RecordType, number>();
  /** Weak, since keeping every mesh makes the collector take longer than all the rest. */
  readonly #made = new WeakMap<object, number>();

  /** An unused id, for a record that others must name before it can be added. */
  allot(type: RecordType): number {
    const count = this.#allotted.get(type) ?? 0;
    this.#allotted.set(type, count + 1);
    return RECORD_KINDS[type].first + FIRST_ALLOTTED + count;
  }

  /** Adds a record to its type's usual archive, and gives its id. */
  add<T extends RecordType>(type: T, fields: RecordOf<T>, id = this.allot(type)): number {
    return this.#store(RECORD_KINDS[type].archive, id, encodeRecord(type, id, fields));
  }

  addHighres(image: RecordOf<"RenderSurface">): number {
    const id = this.allot("RenderSurface");
    return this.#store("highres", id, encodeRecord("RenderSurface", id, image));
  }

  /** A record that was added to its type's usual archive. */
  read<T extends RecordType>(type: T, id: number): RecordOf<T> {
    const bytes = this.archives[RECORD_KINDS[type].archive].get(id);
    if (!bytes) throw new Error(`Record ${hex(id)} has not been added`);
    return decodeRecord(type, id, bytes);
  }

  revise<T extends RecordType>(
    type: T,
    id: number,
    change: (fields: RecordOf<T>) => RecordOf<T>,
  ): void {
    const bytes = encodeRecord(type, id, change(this.read(type, id)));
    this.archives[RECORD_KINDS[type].archive].set(id, bytes);
  }

  /** The id of the record made from `source`, such as a material. `make` runs only the first time. */
  once(source: object, make: () => number): number {
    const id = this.#made.get(source) ?? make();
    this.#made.set(source, id);
    return id;
  }

  #store(archive: ArchiveName, id: number, bytes: Uint8Array): number {
    if (this.archives[archive].has(id)) throw new Error(`Record ${hex(id)} was added twice`);
    this.archives[archive].set(id, bytes);
    return id;
  }
}
