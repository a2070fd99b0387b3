/**
 * Records over HTTP. A request is a run of little-endian 32-bit ids. The answer has, for each id in
 * turn, a 32-bit length and that many bytes.
 */

export const MAX_BATCH_IDS = 4096;
const WORD_SIZE = 4;
export const MAX_BATCH_REQUEST_SIZE = MAX_BATCH_IDS * WORD_SIZE;
/** The length of a record that the archive lacks. */
const ABSENT = 0xffffffff;

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function packIds(ids: readonly number[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(ids.length * WORD_SIZE);
  const view = viewOf(bytes);
  for (const [index, id] of ids.entries()) view.setUint32(index * WORD_SIZE, id, true);
  return bytes;
}

/** Undefined if the bytes end within an id. */
export function unpackIds(bytes: Uint8Array): number[] | undefined {
  if (bytes.length % WORD_SIZE !== 0) return undefined;
  const view = viewOf(bytes);
  return Array.from({ length: bytes.length / WORD_SIZE }, (_, index) =>
    view.getUint32(index * WORD_SIZE, true),
  );
}

export function packRecords(records: readonly (Uint8Array | undefined)[]): Uint8Array {
  const size = records.reduce((sum, record) => sum + WORD_SIZE + (record?.length ?? 0), 0);
  const bytes = new Uint8Array(size);
  const view = viewOf(bytes);
  let offset = 0;
  for (const record of records) {
    view.setUint32(offset, record?.length ?? ABSENT, true);
    if (record) bytes.set(record, offset + WORD_SIZE);
    offset += WORD_SIZE + (record?.length ?? 0);
  }
  return bytes;
}

export function unpackRecords(bytes: Uint8Array): (Uint8Array | undefined)[] {
  const view = viewOf(bytes);
  const records: (Uint8Array | undefined)[] = [];
  for (let offset = 0; offset < bytes.length; ) {
    const length = view.getUint32(offset, true);
    offset += WORD_SIZE;
    if (length === ABSENT) {
      records.push(undefined);
    } else {
      // A copy, so that keeping or transferring one record does not take the whole batch with it.
      records.push(bytes.slice(offset, offset + length));
      offset += length;
    }
  }
  return records;
}
