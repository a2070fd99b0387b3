import { DatError } from "../../dat/dat-error.ts";
import { RecordReader } from "../../dat/record-reader.ts";
import { readVersions } from "../../game/assets.ts";
import type { ArchiveVersion } from "../../protocol/messages/topics/data-versions.ts";
import { type DatFolder, openDatFolder } from "../dat-folder.ts";
import { Census } from "./census.ts";
import { type Check, failedCheck, Problems } from "./check.ts";
import { IconCheck } from "./icon-check.ts";
import { checkLandblocks } from "./landblock-check.ts";
import { MeshCheck } from "./mesh-check.ts";
import { PictureCheck } from "./picture-check.ts";
import { type Contents, checkRecords, ReferenceCheck } from "./record-checks.ts";
import { checkServer, type Login } from "./server-checks.ts";

export interface Examination {
  readonly datDir: string;
  readonly login?: Login;
  /** Builds every landblock, and not a sample. */
  readonly all?: boolean;
  readonly onProgress?: (task: string, fraction: number) => void;
}

export interface Report {
  readonly ok: boolean;
  readonly checks: readonly Check[];
}

interface Findings {
  readonly checks: Check[];
  /** Undefined unless every file has one. */
  readonly versions?: ArchiveVersion[];
}

async function checkVersions({ archives }: DatFolder, records: RecordReader): Promise<Findings> {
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

async function listContents({ archives }: DatFolder): Promise<Contents> {
  const listed = [...archives].map(
    async ([name, archive]) => [name, new Set(await archive.ids())] as const,
  );
  return new Map(await Promise.all(listed));
}

async function checkFolder(
  folder: DatFolder,
  { all = false, onProgress }: Examination,
): Promise<Findings> {
  const records = new RecordReader(folder);
  const contents = await listContents(folder);
  const { checks, versions } = await checkVersions(folder, records);
  const decoding = (fraction: number): void => onProgress?.("Decoding records", fraction);
  const building = (fraction: number): void => onProgress?.("Building landblocks", fraction);
  const inspections = [
    new ReferenceCheck(contents),
    new MeshCheck(),
    new PictureCheck(),
    new IconCheck(records),
    new Census(),
  ];
  const archives = [...folder.archives.values()];
  checks.push(...(await checkRecords(archives, contents, inspections, decoding)));
  checks.push(await checkLandblocks(records, contents.get("cell") ?? [], all, building));
  return { checks, versions };
}

/** Files that cannot be opened or listed fail one check, and the others are not tried. */
async function checkFiles(examination: Examination): Promise<Findings> {
  try {
    const folder = await openDatFolder(examination.datDir);
    return await checkFolder(folder, examination).finally(folder.close);
  } catch (error) {
    if (!(error instanceof DatError)) throw error;
    return { checks: [failedCheck("files", error)] };
  }
}

/** Checks a player's files and server. The report holds ids and counts, never game data or credentials. */
export async function examine(examination: Examination): Promise<Report> {
  const { checks, versions } = await checkFiles(examination);
  if (examination.login) checks.push(...(await checkServer(examination.login, versions)));
  return { ok: checks.every(({ ok }) => ok), checks };
}
