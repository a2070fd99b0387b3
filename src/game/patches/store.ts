// What is kept of one server's patches: an entry for each record, and one for each whole revision.
import { hex } from "../../common/hex.ts";
import type { ArchiveName } from "../../dat/record-source.ts";
import { hash32 } from "../../protocol/packets/hash.ts";

/** Part of where a store is, so that no release meets entries that it cannot read. */
export const STORE_VERSION = 1;

/** Named bytes, in a folder or in the browser. Any number of processes may use one at once. */
export interface PatchStore {
  list(): Promise<string[]>;
  read(names: readonly string[]): Promise<(Uint8Array | undefined)[]>;
  /** Readers see the whole entry or none of it. */
  write(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  remove(names: readonly string[]): Promise<void>;
}

export interface RevisionId {
  readonly archive: ArchiveName;
  readonly iteration: number;
}

const ENTRY_NAME = /^(portal|cell|language|highres)-(\d{1,10})(-0x[\da-f]{8})?$/;
const CHECKSUM_SIZE = 4;

export function revisionName({ archive, iteration }: RevisionId): string {
  return `${archive}-${iteration}`;
}

export function recordName(revision: RevisionId, id: number): string {
  return `${revisionName(revision)}-${hex(id).toLowerCase()}`;
}

/** Undefined if it names no entry. */
export function parseEntryName(name: string): (RevisionId & { isRecord: boolean }) | undefined {
  const [, archive, iteration, id] = ENTRY_NAME.exec(name) ?? [];
  if (!archive) return undefined;
  return { archive: archive as ArchiveName, iteration: Number(iteration), isRecord: Boolean(id) };
}

export function writeEntry(store: PatchStore, name: string, contents: Uint8Array): Promise<void> {
  const entry = new Uint8Array(CHECKSUM_SIZE + contents.length);
  new DataView(entry.buffer).setUint32(0, hash32(contents), true);
  entry.set(contents, CHECKSUM_SIZE);
  return store.write(name, entry);
}

/** An entry that is damaged counts as missing. */
export async function readEntries(
  store: PatchStore,
  names: readonly string[],
): Promise<(Uint8Array | undefined)[]> {
  if (names.length === 0) return [];
  return (await store.read(names)).map((entry) => {
    if (!entry || entry.length < CHECKSUM_SIZE) return undefined;
    const checksum = new DataView(entry.buffer, entry.byteOffset).getUint32(0, true);
    const contents = entry.subarray(CHECKSUM_SIZE);
    return hash32(contents) === checksum ? contents : undefined;
  });
}

/** Revisions go first, so that one which is listed always has its records. */
export async function removeEntries(store: PatchStore, names: readonly string[]): Promise<void> {
  for (const isRecord of [false, true]) {
    const batch = names.filter((name) => parseEntryName(name)?.isRecord === isRecord);
    if (batch.length > 0) await store.remove(batch);
  }
}
