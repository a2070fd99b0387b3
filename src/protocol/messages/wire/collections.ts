import type { Codec } from "../../../codec/codec.ts";
import { array, list, map } from "../../../codec/collections.ts";
import { u32 } from "../../../codec/numbers.ts";

export function listOf<T>(item: Codec<T>): Codec<T[]> {
  return list(u32, item);
}

/**
 * A hash table, by 32-bit keys unless told otherwise. Its header also gives the sender's number of
 * buckets, which says nothing about the contents; we write the number that retail uses there.
 */
export function tableOf<V>(value: Codec<V>, buckets: number): Codec<Map<number, V>> {
  return keyedTableOf(u32, value, buckets);
}

export function keyedTableOf<K, V>(
  key: Codec<K>,
  value: Codec<V>,
  buckets: number,
): Codec<Map<K, V>> {
  const header: Codec<number> = {
    read: (reader) => reader.u32() & 0xffff,
    write(writer, count) {
      writer.u16(count);
      writer.u16(buckets);
    },
  };
  return map(header, key, value);
}

/** As many items as the rest of the message holds. */
export function untilEnd<T>(item: Codec<T>): Codec<T[]> {
  return {
    read(reader) {
      const items: T[] = [];
      while (reader.remaining > 0) items.push(item.read(reader));
      return items;
    },
    write(writer, items) {
      for (const each of items) item.write(writer, each);
    },
    shape: { kind: "list", ofCount: (count) => array(item, count) },
  };
}
