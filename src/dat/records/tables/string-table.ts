import type { Infer } from "../../../codec/codec.ts";
import { list, map } from "../../../codec/collections.ts";
import { bool8, compressedUint, u8, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { wideText } from "../../../codec/text.ts";

const Phrase = struct({
  /** Zero in retail's files. ACE misreads any other value. */
  table: u32,
  /** The text, cut wherever a variable goes. */
  pieces: list(u32, wideText(compressedUint)),
  variables: list(u32, u32),
  /** False in retail's files, and no reference gives the layout of what would follow. */
  hasVariableNames: bool8,
});

export const StringTable = struct({
  /** ACE and DatReaderWriter call this the language. */
  version: u32,
  buckets: u8,
  /** By the hash of each phrase's name. */
  phrases: map(compressedUint, u32, Phrase),
});
export type StringTable = Infer<typeof StringTable>;
