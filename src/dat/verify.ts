import { hex } from "../common/hex.ts";
import type { Archive } from "./archive/archive.ts";
import { DatError } from "./dat-error.ts";
import { encodeRecord } from "./record-types.ts";
import { type DecodedRecord, survey } from "./survey.ts";

export interface Verification {
  records: number;
  /** Decoded to fields, and encoded to the same bytes. */
  identical: number;
  /** Decoded to the last byte, but encoded otherwise. That is no damage: padding may hold anything. */
  different: number;
  /** Of a type that we have no layout for. */
  skipped: number;
  failed: { id: string; reason: string }[];
}

function encodesIdentically({ type, id, fields, bytes }: DecodedRecord): boolean {
  try {
    const again = encodeRecord(type, id, fields);
    return again.length === bytes.length && again.every((byte, index) => byte === bytes[index]);
  } catch (error) {
    if (error instanceof DatError) return false;
    throw error;
  }
}

/** Decodes every record and encodes it again. Rejects only if a directory cannot be read. */
export async function verifyArchives(archives: Iterable<Archive>): Promise<Verification> {
  const result: Verification = { records: 0, identical: 0, different: 0, skipped: 0, failed: [] };
  for (const archive of archives) {
    await survey(archive, (record) => {
      result.records++;
      if (record.outcome === "failed") {
        result.failed.push({ id: hex(record.id), reason: record.error.message });
      } else if (record.outcome === "skipped") {
        result.skipped++;
      } else {
        result[encodesIdentically(record) ? "identical" : "different"]++;
      }
    });
  }
  return result;
}
