import { DatError } from "../dat-error.ts";
import {
  ARCHIVE_FILES,
  ARCHIVE_NAMES,
  type ArchiveName,
  type RecordSource,
} from "../record-source.ts";
import { Archive } from "./archive.ts";
import type { ByteSource } from "./byte-source.ts";

/** A player's DAT files together. Only the high-resolution one may be absent. */
export class ArchiveSet implements RecordSource {
  readonly archives: ReadonlyMap<ArchiveName, Archive>;

  private constructor(archives: ReadonlyMap<ArchiveName, Archive>) {
    this.archives = archives;
  }

  /**
   * Finds the archives among a folder's files, in any letter case, and opens them.
   * `folder` is what an error message calls the place.
   */
  static async open(
    folder: string,
    files: readonly string[],
    openFile: (file: string) => Promise<ByteSource>,
  ): Promise<ArchiveSet> {
    const archives = new Map<ArchiveName, Archive>();
    for (const name of ARCHIVE_NAMES) {
      const wanted = ARCHIVE_FILES[name];
      const file = files.find((candidate) => candidate.toLowerCase() === wanted.toLowerCase());
      if (file === undefined) {
        if (name === "highres") continue;
        throw new DatError(wanted, `there is no such file in ${folder}`);
      }
      const archive = await Archive.open(await openFile(file));
      if (archive.name !== name) {
        throw new DatError(file, `it holds the ${archive.name} archive, not the ${name} archive`);
      }
      archives.set(name, archive);
    }
    return new ArchiveSet(archives);
  }

  async read(name: ArchiveName, ids: readonly number[]): Promise<(Uint8Array | undefined)[]> {
    return this.archives.get(name)?.read(ids) ?? ids.map(() => undefined);
  }
}
