import { type Codec, convert, encode } from "../../../codec/codec.ts";
import { u8, u16, u32 } from "../../../codec/numbers.ts";
import { type Hidden, struct } from "../../../codec/struct.ts";
import { hex } from "../../../common/hex.ts";

/**
 * A version or marker with only one form in use. Any other value loses the message, so this is only
 * for one that the references say would mean another layout. Otherwise see `ignored`.
 */
export function constant(layout: Codec<number>, expected: number): Hidden {
  return {
    skip(reader) {
      const found = layout.read(reader);
      if (found !== expected) reader.fail(`is ${hex(found)}, not ${hex(expected)}`);
    },
    fill: (writer) => layout.write(writer, expected),
  };
}

/** A number that is always written the same, but on which nothing depends. Any value is read. */
export function ignored(layout: Codec<number>, usual: number): Hidden {
  return {
    skip: (reader) => void layout.read(reader),
    fill: (writer) => layout.write(writer, usual),
  };
}

/** An object's 16-bit counters, which tell a fresh message from a stale one. */
export function sequences<Name extends string>(...names: Name[]): Codec<Record<Name, number>> {
  const counters = Object.fromEntries(names.map((name) => [name, u16]));
  return struct(counters) as Codec<Record<string, number>>;
}

/** One of a few stored values, by name. */
export function named<Stored, Name extends string>(
  layout: Codec<Stored>,
  values: Readonly<Record<Name, Stored>>,
): Codec<Name> {
  const names = Object.keys(values) as Name[];
  return {
    read(reader) {
      const stored = layout.read(reader);
      return names.find((name) => values[name] === stored) ?? reader.fail(`${stored} is unknown`);
    },
    write: (writer, name) => layout.write(writer, values[name]),
    shape: { kind: "converted", inner: () => u8, decode: (n) => names[Number(n) % names.length] },
  };
}

/** A size in bytes, then `inner`. Reading ignores the size, since ACE miscounts it in chat. */
export function measured<T>(inner: Codec<T>): Codec<T> {
  return {
    read(reader) {
      u32.read(reader);
      return inner.read(reader);
    },
    write(writer, value) {
      const bytes = encode(inner, value);
      writer.u32(bytes.length);
      writer.put(bytes);
    },
    shape: inner.shape,
  };
}

const LONG_FORM = 0x8000;

/**
 * 15 bits in one word, or 31 in two with the high word marked. This is ACE's choice of form: retail
 * took two words for a record id from 0x4000 up, and its client reads either.
 */
export const packedNumber: Codec<number> = {
  read(reader) {
    const first = reader.u16();
    return first < LONG_FORM ? first : ((first - LONG_FORM) << 16) | reader.u16();
  },
  write(writer, value) {
    if (value < LONG_FORM) return writer.u16(value);
    writer.u16(LONG_FORM + (value >>> 16));
    writer.u16(value & 0xffff);
  },
};

/** A record's id, stored less the first id of its type. Zero stands for no record. */
export function packedRecordId(firstId: number): Codec<number> {
  return convert(
    packedNumber,
    (offset) => (offset === 0 ? 0 : firstId + offset),
    (id) => (id === 0 ? 0 : id - firstId),
  );
}
