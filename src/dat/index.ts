// The `acdream/dat` export. Whatever is here is supported for good, so it stays small.
export { Archive, type ScannedRecord } from "./archive/archive.ts";
export { type ByteSource, blobSource, memorySource } from "./archive/byte-source.ts";
export { writeArchive } from "./archive/write-archive.ts";
export { DatError } from "./dat-error.ts";
export type { ArchiveName } from "./record-source.ts";
export {
  decodeRecord,
  encodeRecord,
  type RecordOf,
  type RecordType,
  recordTypeOf,
} from "./record-types.ts";
