import type { Codec } from "../../../codec/codec.ts";
import { entries } from "../../../codec/collections.ts";
import { sized } from "../../../codec/fields.ts";
import type { Dependent } from "../../../codec/struct.ts";

/**
 * As many keys and values as an earlier `lengthOf` gave. Retail's hash tables store their number of
 * buckets between the two. It means nothing to us, but is kept as a field so that it is written back.
 */
export function keyed<K, V>(key: Codec<K>, value: Codec<V>): Dependent<Map<K, V>, unknown, false> {
  return sized((count) => entries(key, value, count));
}
