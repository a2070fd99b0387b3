import { messageOf } from "../common/errors.ts";
import type { Archive } from "../dat/archive/archive.ts";
import { DatError } from "../dat/dat-error.ts";
import { ARCHIVE_FILES, ARCHIVE_NAMES, type ArchiveName } from "../dat/record-source.ts";

export interface FileReport {
  readonly file: string;
  /** "optional" is the high-resolution file, when it is not there. */
  readonly state: "found" | "optional" | "missing" | "unusable";
  /** Why it is unusable. */
  readonly reason?: string;
}

/** What a folder has of the game's files, and all that it lacks. */
export interface DatReport {
  readonly folder: string;
  readonly files: readonly FileReport[];
}

export function isDatFile(name: string): boolean {
  return Object.values(ARCHIVE_FILES).some((file) => file.toLowerCase() === name.toLowerCase());
}

export function isPlayable({ files }: DatReport): boolean {
  return files.every(({ state }) => state === "found" || state === "optional");
}

/** Reads only each file's header. */
export async function reportOn(
  folder: string,
  names: readonly string[],
  open: (file: string) => Promise<Pick<Archive, "name">>,
): Promise<DatReport> {
  async function examine(archive: ArchiveName): Promise<FileReport> {
    const wanted = ARCHIVE_FILES[archive];
    const file = names.find((name) => name.toLowerCase() === wanted.toLowerCase());
    if (!file) return { file: wanted, state: archive === "highres" ? "optional" : "missing" };
    try {
      const { name } = await open(file);
      if (name === archive) return { file, state: "found" };
      return { file, state: "unusable", reason: `it holds the ${name} archive` };
    } catch (error) {
      const reason = error instanceof DatError ? error.reason : messageOf(error);
      return { file, state: "unusable", reason };
    }
  }
  return { folder, files: await Promise.all(ARCHIVE_NAMES.map(examine)) };
}

/** One line on what stops a folder from being played with. */
export function shortcomingOf({ folder, files }: DatReport): string {
  const missing = files.filter(({ state }) => state === "missing").map(({ file }) => file);
  const absence = missing.length > 1 ? "there are no such files" : "there is no such file";
  const unusable = files.flatMap(({ file, reason }) => (reason ? `${file}: ${reason}` : []));
  const absent = missing.length > 0 ? [`${missing.join(", ")}: ${absence} in ${folder}`] : [];
  return [...absent, ...unusable].join("; ");
}
