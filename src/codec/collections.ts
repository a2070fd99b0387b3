import { type Codec, convert } from "./codec.ts";
import { within } from "./layout-error.ts";

/** Exactly `count` items. */
export function array<T>(item: Codec<T>, count: number): Codec<T[]> {
  return {
    read(reader) {
      reader.expect(count);
      const items: T[] = [];
      try {
        while (items.length < count) items.push(item.read(reader));
      } catch (error) {
        throw within(items.length, error);
      }
      return items;
    },
    write(writer, items) {
      if (items.length !== count) writer.fail(`has ${items.length} items, but must have ${count}`);
      let index = 0;
      try {
        for (; index < count; index++) item.write(writer, items[index]);
      } catch (error) {
        throw within(index, error);
      }
    },
    shape: { kind: "array", item, count },
  };
}

/** A count, then what `ofCount` makes of it: `counted(u32, bytes)`. */
export function counted<T extends Countable>(
  count: Codec<number>,
  ofCount: (count: number) => Codec<T>,
): Codec<T> {
  return {
    read: (reader) => ofCount(count.read(reader)).read(reader),
    write(writer, value) {
      count.write(writer, countOf(value));
      ofCount(countOf(value)).write(writer, value);
    },
    shape: { kind: "list", ofCount },
  };
}

export type Countable = { readonly length: number } | { readonly size: number };

export function countOf(value: Countable): number {
  return "length" in value ? value.length : value.size;
}

/** A count, then that many items. */
export function list<T>(count: Codec<number>, item: Codec<T>): Codec<T[]> {
  return counted(count, (length) => array(item, length));
}

/** Exactly `count` keys, each followed by its value. The map keeps their stored order. */
export function entries<K, V>(key: Codec<K>, value: Codec<V>, count: number): Codec<Map<K, V>> {
  const pair: Codec<[K, V]> = {
    read: (reader) => [key.read(reader), value.read(reader)],
    write(writer, entry) {
      key.write(writer, entry[0]);
      value.write(writer, entry[1]);
    },
    shape: { kind: "tuple", items: [key, value] },
  };
  return convert(
    array(pair, count),
    (pairs) => new Map(pairs),
    (map) => [...map],
  );
}

/** A count, then that many keys and values. */
export function map<K, V>(count: Codec<number>, key: Codec<K>, value: Codec<V>): Codec<Map<K, V>> {
  return counted(count, (size) => entries(key, value, size));
}
