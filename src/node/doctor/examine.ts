import type { Check } from "../../doctor/check.ts";
import { checkFiles, type FileOptions } from "../../doctor/files.ts";
import { openDatFolder } from "../dat-folder.ts";
import { checkServer, type Login } from "./server-checks.ts";

export interface Examination extends FileOptions {
  readonly datDir: string;
  readonly login?: Login;
}

export interface Report {
  readonly ok: boolean;
  readonly checks: readonly Check[];
}

/** Checks a player's files and server. The report holds ids and counts, never game data or credentials. */
export async function examine(examination: Examination): Promise<Report> {
  const { checks, versions } = await checkFiles(openDatFolder(examination.datDir), examination);
  if (examination.login) checks.push(...(await checkServer(examination.login, versions)));
  return { ok: checks.every(({ ok }) => ok), checks };
}
