import type { Infer } from "../../../codec/codec.ts";
import { map } from "../../../codec/collections.ts";
import { compressedUint, u8, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { compactText } from "../parts/text.ts";

const Names = map(compressedUint, u32, compactText);

/** The names of an enumeration's values. */
export const EnumMapper = struct({
  /** Another EnumMapper that this one extends, or zero. */
  base: u32,
  buckets: u8,
  names: Names,
});
export type EnumMapper = Infer<typeof EnumMapper>;

const IdsAndNames = struct({
  idBuckets: u8,
  ids: map(compressedUint, u32, u32),
  nameBuckets: u8,
  names: Names,
});

/** An id and a name for each of an enumeration's values. A DualEnumIdMap has this layout too. */
export const EnumIdMap = struct({ client: IdsAndNames, server: IdsAndNames });
export type EnumIdMap = Infer<typeof EnumIdMap>;
