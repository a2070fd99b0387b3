import { Command } from "commander";
import { toJson } from "../codec/json.ts";
import { hex } from "../common/hex.ts";
import type { Archive } from "../dat/archive/archive.ts";
import { DatError } from "../dat/dat-error.ts";
import { type SurveyedRecord, surveyRecord } from "../dat/survey.ts";
import { type Verification, verifyArchives } from "../dat/verify.ts";
import { openDatFile, openDatFolder } from "../node/dat-folder.ts";
import { printLines } from "./print-lines.ts";

function parseId(text: string): number {
  const digits = /^(?:0x)?([0-9a-f]{1,8})$/i.exec(text.trim())?.[1];
  if (digits) return Number.parseInt(digits, 16);
  throw new Error(`"${text}" is not a record id: give it in hexadecimal, such as 0x01000001.`);
}

/** The command's one line of failure: the first cause, and how many more there are. */
function failure([first, ...others]: readonly string[]): Error {
  return new Error(others.length > 0 ? `${first} (and ${others.length} more)` : first);
}

function summary({ records, identical, different, skipped, failed }: Verification): string[] {
  return [
    ...failed.map(({ reason }) => reason),
    `${records} records: ${identical} identical, ${different} readable but not identical, ` +
      `${skipped} skipped, ${failed.length} failed`,
  ];
}

async function verify(dir: string, { json }: { json?: boolean }): Promise<void> {
  const folder = await openDatFolder(dir);
  const result = await verifyArchives(folder.archives.values()).finally(folder.close);
  await printLines(json ? [JSON.stringify(result)] : summary(result));
  if (result.failed.length > 0) throw failure(result.failed.map(({ reason }) => reason));
}

async function* everyRecord(archive: Archive): AsyncGenerator<SurveyedRecord> {
  for await (const batch of archive.scan()) {
    for (const record of batch) yield surveyRecord(archive.name, record);
  }
}

async function* chosenRecords(archive: Archive, ids: number[]): AsyncGenerator<SurveyedRecord> {
  for (const id of ids) {
    const [bytes] = await archive.read([id]);
    if (bytes) yield surveyRecord(archive.name, { id, bytes });
    else
      yield {
        outcome: "failed",
        id,
        error: new DatError(archive.file, "there is no such record", id),
      };
  }
}

/** A record that fails is left out and noted, so that it hides none of those after it. */
async function* jsonLines(
  records: AsyncIterable<SurveyedRecord>,
  failures: string[],
): AsyncGenerator<string> {
  for await (const record of records) {
    if (record.outcome === "failed") {
      failures.push(record.error.message);
    } else {
      const { type, fields } = record.outcome === "decoded" ? record : { type: null, fields: null };
      yield toJson({ id: hex(record.id), type, fields });
    }
  }
}

async function show(file: string, typedIds: string[]): Promise<void> {
  const ids = typedIds.map(parseId);
  const { archive, close } = await openDatFile(file);
  const records = ids.length > 0 ? chosenRecords(archive, ids) : everyRecord(archive);
  const failures: string[] = [];
  await printLines(jsonLines(records, failures)).finally(close);
  if (failures.length > 0) throw failure(failures);
}

export const datCommand = new Command("dat").description("look into DAT files");

datCommand
  .command("verify")
  .description("decode every record in a folder's DAT files, and encode it again")
  .argument("<dir>", "the folder that holds client_portal.dat and the others")
  .option("--json", "print the result as JSON")
  .action(verify);

datCommand
  .command("show")
  .description("print records as JSON, one a line")
  .argument("<file>", "a DAT file")
  .argument("[id...]", "record ids in hexadecimal; all if none is given")
  .action(show);
