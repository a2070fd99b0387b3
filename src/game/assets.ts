import type { RecordReader } from "../dat/record-reader.ts";
import { ARCHIVE_NAMES } from "../dat/record-source.ts";
import { MotionLibrary } from "../motion/motion-library.ts";
import type { ArchiveVersion } from "../protocol/messages/topics/data-versions.ts";
import { type Decoder, Library } from "../world/library.ts";
import { loadTables, type Tables } from "./tables.ts";

/** A RecordReader, here or in a worker. */
export type Records = Pick<RecordReader, "find" | "get" | "iteration">;

/** What games take from one set of DAT files. Any number of games may share it. */
export interface Assets {
  readonly records: Records;
  readonly library: Pick<Library, "landblock" | "terrain" | "model">;
  readonly motions: Pick<MotionLibrary, "load">;
  readonly versions: ArchiveVersion[];
  readonly tables: Tables;
}

export async function loadAssets(records: Records, decoder: Decoder): Promise<Assets> {
  const [versions, tables] = await Promise.all([readVersions(records), loadTables(records)]);
  const motions = new MotionLibrary(records);
  return { records, library: new Library(decoder), motions, versions, tables };
}

/** The data version of each archive that is there, which a server compares with its own. */
export async function readVersions(records: Records): Promise<ArchiveVersion[]> {
  const versions = ARCHIVE_NAMES.map(async (archive) => {
    const iteration = await records.iteration(archive);
    return iteration ? [{ archive, iterations: iteration.runs }] : [];
  });
  return (await Promise.all(versions)).flat();
}
