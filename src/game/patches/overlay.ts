// A server's revisions, laid over the player's own files.
import { decode, encode } from "../../codec/codec.ts";
import { list } from "../../codec/collections.ts";
import { u32 } from "../../codec/numbers.ts";
import { struct } from "../../codec/struct.ts";
import { DatError } from "../../dat/dat-error.ts";
import type { ArchiveName, RecordSource } from "../../dat/record-source.ts";
import { decodeRecord, encodeRecord } from "../../dat/record-types.ts";
import { ITERATION_ID } from "../../dat/records/iteration.ts";
import type { ArchiveVersion, IterationRun } from "../../protocol/messages/topics/data-versions.ts";
import {
  type PatchStore,
  type RevisionId,
  readEntries,
  recordName,
  revisionName,
  writeEntry,
} from "./store.ts";

/** What one iteration of an archive changes. */
export interface Changes extends RevisionId {
  readonly added: number[];
  /** In the cell archive these are only out of date, and are fetched when they are needed. */
  readonly removed: number[];
}

export interface Revision extends Changes {
  /** Of its added records, in bytes. */
  readonly size: number;
  /** Tells one download of it from another. */
  readonly stamp: number;
}

/** The revisions that apply to one set of files, each archive's oldest first. It is plain data. */
export type Overlay = readonly Revision[];

/** What errors call the place of a downloaded record. */
export const DOWNLOADS = "The server's content";

const StoredRevision = struct({
  stamp: u32,
  size: u32,
  added: list(u32, u32),
  removed: list(u32, u32),
});

/** Its added records must be stored already. */
export function writeRevision(store: PatchStore, revision: Revision): Promise<void> {
  return writeEntry(store, revisionName(revision), encode(StoredRevision, revision));
}

/** The iterations that the runs lack, in order and without end. */
function* gapsIn(runs: readonly IterationRun[]): Generator<number> {
  let next = 1;
  for (const { first, count } of runs.toSorted((a, b) => a.first - b.first)) {
    while (next < first) yield next++;
    next = Math.max(next, first + count);
  }
  for (;;) yield next++;
}

/**
 * Takes the stored revisions that the files lack, up to the first that is not there whole. None
 * after that may be claimed: ACE sends nothing to a client that has its latest.
 */
export async function readOverlay(
  store: PatchStore,
  ownVersions: readonly ArchiveVersion[],
): Promise<Overlay> {
  // Most servers patch nothing, and need no store. With one that does, the first write says what is wrong.
  const names = new Set(await store.list().catch(() => []));
  const overlay: Revision[] = [];
  for (const { archive, iterations } of ownVersions) {
    const ids: RevisionId[] = [];
    for (const iteration of gapsIn(iterations)) {
      if (!names.has(revisionName({ archive, iteration }))) break;
      ids.push({ archive, iteration });
    }
    for (const [index, entry] of (await readEntries(store, ids.map(revisionName))).entries()) {
      const revision = entry && { ...ids[index], ...decode(StoredRevision, entry) };
      if (!revision?.added.every((id) => names.has(recordName(revision, id)))) break;
      overlay.push(revision);
    }
  }
  return overlay;
}

/** Equal for two overlays of one server if they hold the same. */
export function signatureOf(overlay: Overlay): string {
  return overlay.map((revision) => `${revisionName(revision)}:${revision.stamp}`).join();
}

export function sizeOf(overlay: Overlay): number {
  return overlay.reduce((sum, { size }) => sum + size, 0);
}

interface Change {
  readonly revision: Revision;
  readonly isAdded: boolean;
}

/** The latest change to each of an archive's records. */
function changesTo(archive: ArchiveName, overlay: Overlay): Map<number, Change> {
  const changes = new Map<number, Change>();
  for (const revision of overlay.filter((each) => each.archive === archive)) {
    for (const id of revision.removed) changes.set(id, { revision, isAdded: false });
    for (const id of revision.added) changes.set(id, { revision, isAdded: true });
  }
  return changes;
}

/** The cell records that are fetched when needed, each with the revision that outdated it. */
export function outdatedCells(overlay: Overlay): Map<number, Revision> {
  const changes = [...changesTo("cell", overlay)];
  return new Map(
    changes.flatMap(([id, { revision, isAdded }]) => (isAdded ? [] : [[id, revision]])),
  );
}

function withIterations(archive: ArchiveName, own: Uint8Array, overlay: Overlay): Uint8Array {
  const { runs: ownRuns } = decodeRecord("Iteration", ITERATION_ID, own, archive);
  const more = overlay.flatMap((each) =>
    each.archive === archive ? { first: each.iteration, count: 1 } : [],
  );
  const runs: IterationRun[] = [];
  for (const run of [...ownRuns, ...more].sort((a, b) => a.first - b.first)) {
    const last = runs.at(-1);
    if (last && last.first + last.count === run.first) last.count += run.count;
    else runs.push(run);
  }
  const total = runs.reduce((sum, { count }) => sum + count, 0);
  return encodeRecord("Iteration", ITERATION_ID, { total, runs });
}

/** The records as the server has them. An outdated cell record must have been fetched first. */
export function overlaid(own: RecordSource, store: PatchStore, overlay: Overlay): RecordSource {
  if (overlay.length === 0) return own;
  const changes = {
    portal: changesTo("portal", overlay),
    cell: changesTo("cell", overlay),
    language: changesTo("language", overlay),
    highres: changesTo("highres", overlay),
  };

  async function readStored(archive: ArchiveName, ids: number[]): Promise<Uint8Array[]> {
    const found = ids.map((id) => changes[archive].get(id) as Change);
    const names = ids.map((id, index) => recordName(found[index].revision, id));
    const records = await readEntries(store, names);
    const lost = records.indexOf(undefined);
    if (lost < 0) return records as Uint8Array[];
    await store.remove([revisionName(found[lost].revision)]);
    const problem = "its download has been damaged or deleted. Log in again to fetch it afresh";
    throw new DatError(DOWNLOADS, problem, ids[lost]);
  }

  function placeOf(archive: ArchiveName, id: number): "own" | "stored" | "nowhere" {
    const change = changes[archive].get(id);
    if (change) return change.isAdded || archive === "cell" ? "stored" : "nowhere";
    // The player's finer copy of a picture is looked for first, and would hide the server's.
    return archive === "highres" && changes.portal.has(id) ? "nowhere" : "own";
  }

  return {
    async read(archive, ids) {
      const ownIds = ids.filter((id) => placeOf(archive, id) === "own");
      const storedIds = ids.filter((id) => placeOf(archive, id) === "stored");
      const records = await Promise.all([
        own.read(archive, ownIds),
        readStored(archive, storedIds),
      ]);
      const all = records.flat();
      const byId = new Map([...ownIds, ...storedIds].map((id, index) => [id, all[index]]));
      const version = byId.get(ITERATION_ID);
      if (version) byId.set(ITERATION_ID, withIterations(archive, version, overlay));
      return ids.map((id) => byId.get(id));
    },
  };
}
