import type { ArchiveSet } from "../dat/archive/archive-set.ts";
import { DatError } from "../dat/dat-error.ts";
import { RecordReader } from "../dat/record-reader.ts";
import { readVersions } from "../game/assets.ts";
import type { ArchiveVersion } from "../protocol/messages/topics/data-versions.ts";
import { Census } from "./census.ts";
import { type Check, failedCheck, Problems } from "./check.ts";
import { IconCheck } from "./icon-check.ts";
import { checkLandblocks } from "./landblock-check.ts";
import { MeshCheck } from "./mesh-check.ts";
import { PictureCheck } from "./picture-check.ts";
import { type Contents, checkRecords, ReferenceCheck } from "./record-checks.ts";

type OpenFiles = Pick<ArchiveSet, "archives" | "read"> & { close?(): Promise<void> };

export type OnProgress = (task: string, fraction: number) => void;

export interface FileOptions {
  /** Builds every landblock, and not a sample. */
  readonly all?: boolean;
  readonly onProgress?: OnProgress;
}

export interface Findings {
  readonly checks: Check[];
  /** Undefined unless every file has one. */
  readonly versions?: ArchiveVersion[];
}

async function checkVersions({ archives }: OpenFiles, records: RecordReader): Promise<Findings> {
  const versions = await readVersions(records);
  const problems = new Problems();
  const descriptions = Array.from(archives.values(), ({ name, file, size }) => {
    const runs = versions.find(({ archive }) => archive === name)?.iterations;
    if (!runs) problems.add(`${file}: it has no data version`);
    const total = runs?.reduce((sum, { count }) => sum + count, 0);
    return `${name} version ${total ?? "unknown"} (${size} bytes)`;
  });
  const check = problems.toCheck("files", descriptions.join(", "));
  return { checks: [check], versions: check.ok ? versions : undefined };
}

async function listContents({ archives }: OpenFiles): Promise<Contents> {
  const listed = [...archives].map(
    async ([name, archive]) => [name, new Set(await archive.ids())] as const,
  );
  return new Map(await Promise.all(listed));
}

async function checkOpenFiles(
  files: OpenFiles,
  { all = false, onProgress }: FileOptions,
): Promise<Findings> {
  const records = new RecordReader(files);
  const contents = await listContents(files);
  const { checks, versions } = await checkVersions(files, records);
  const decoding = (fraction: number): void => onProgress?.("Decoding records", fraction);
  const building = (fraction: number): void => onProgress?.("Building landblocks", fraction);
  const inspections = [
    new ReferenceCheck(contents),
    new MeshCheck(),
    new PictureCheck(),
    new IconCheck(records),
    new Census(),
  ];
  const archives = [...files.archives.values()];
  checks.push(...(await checkRecords(archives, contents, inspections, decoding)));
  checks.push(await checkLandblocks(records, contents.get("cell") ?? [], all, building));
  return { checks, versions };
}

/** Files that cannot be opened or listed fail one check, and the others are not tried. */
export async function checkFiles(
  opening: Promise<OpenFiles>,
  options: FileOptions,
): Promise<Findings> {
  try {
    const files = await opening;
    return await checkOpenFiles(files, options).finally(() => files.close?.());
  } catch (error) {
    if (!(error instanceof DatError)) throw error;
    return { checks: [failedCheck("files", error)] };
  }
}

/** For progress that crosses to another thread: each of a million records would be a message. */
export function byPercents(onProgress: OnProgress): OnProgress {
  let last = -1;
  return (task, fraction) => {
    const percent = Math.floor(100 * fraction);
    if (percent !== last) onProgress(task, fraction);
    last = percent;
  };
}
