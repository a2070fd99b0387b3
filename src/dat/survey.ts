import type { Archive, ScannedRecord } from "./archive/archive.ts";
import { DatError } from "./dat-error.ts";
import type { ArchiveName } from "./record-source.ts";
import { decodeRecord, type RecordOf, type RecordType, recordTypeOf } from "./record-types.ts";

export type DecodedRecord = {
  [T in RecordType]: {
    outcome: "decoded";
    id: number;
    type: T;
    fields: RecordOf<T>;
    bytes: Uint8Array;
  };
}[RecordType];

/** What came of trying to decode a record. One is skipped if we have no layout for its type. */
export type SurveyedRecord =
  | DecodedRecord
  | { outcome: "skipped"; id: number }
  | { outcome: "failed"; id: number; error: DatError };

export function surveyRecord(archive: ArchiveName, record: ScannedRecord): SurveyedRecord {
  const { id } = record;
  if (record.error) return { outcome: "failed", id, error: record.error };
  const type = recordTypeOf(archive, id);
  if (!type) return { outcome: "skipped", id };
  try {
    const fields = decodeRecord(type, id, record.bytes, archive);
    return { outcome: "decoded", id, type, fields, bytes: record.bytes } as DecodedRecord;
  } catch (error) {
    if (!(error instanceof DatError)) throw error;
    return { outcome: "failed", id, error };
  }
}

/** Decodes every record in order of id. Each is let go after its visit, so memory stays level. */
export async function survey(
  archive: Archive,
  visit: (record: SurveyedRecord) => void,
): Promise<void> {
  for await (const batch of archive.scan()) {
    for (const record of batch) visit(surveyRecord(archive.name, record));
  }
}
