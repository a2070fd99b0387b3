// What a server may send. Nothing is stored before it has passed.
import { messageOf } from "../../common/errors.ts";
import { hex } from "../../common/hex.ts";
import { inflate } from "../../dat/archive/compression.ts";
import { DatError } from "../../dat/dat-error.ts";
import { decodeRecord, recordTypeOf } from "../../dat/record-types.ts";
import type { ServerMessageOf } from "../../protocol/messages/message.ts";

export type PatchRecord = ServerMessageOf<"PatchRecord">;

/** Of one server's records, unpacked. Retail's files are 1.3 GB in all. */
export const MOST_BYTES = 2 ** 31;
const MOST_REVISIONS = 10_000;
const MOST_RECORDS = 1_000_000;

/** The server's content cannot be taken, and asking again would not help. */
export class BadPatch extends Error {
  override readonly name = "BadPatch";
}

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new BadPatch("The server's content is over the limit of 2 GiB.");
}

export function checkOffer({ revisions, totalBytes }: ServerMessageOf<"BeginPatch">): void {
  checkSize(totalBytes);
  if (revisions.length > MOST_REVISIONS) {
    throw new BadPatch(`The server's patch has over ${MOST_REVISIONS} revisions.`);
  }
  const count = revisions.reduce(
    (sum, { added, removed }) => sum + added.length + removed.length,
    0,
  );
  if (count > MOST_RECORDS)
    throw new BadPatch(`The server's patch has over ${MOST_RECORDS} records.`);
}

/** The record's bytes. One of a type that we never read, such as retail's interface, is taken as it is. */
export function checkedRecord({ archive, recordId, compressed, record }: PatchRecord): Uint8Array {
  try {
    const bytes = compressed ? inflate(record) : record;
    const type = recordTypeOf(archive, recordId);
    if (type) decodeRecord(type, recordId, bytes, archive);
    return bytes;
  } catch (cause) {
    const reason =
      cause instanceof DatError ? cause.reason : `it cannot be decompressed: ${messageOf(cause)}`;
    const which = `${archive} record ${hex(recordId)}`;
    throw new BadPatch(`The server's ${which} was refused, since ${reason}.`, { cause });
  }
}
