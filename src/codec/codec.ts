import { Reader } from "./reader.ts";
import type { Fields } from "./struct.ts";
import { Writer } from "./writer.ts";

/** One layout: its reader, its writer and, through `Infer`, its type. */
export interface Codec<T> {
  read(reader: Reader): T;
  write(writer: Writer, value: T): void;
  /** What it is made of, so that a test can invent values. A plain number has none. */
  readonly shape?: Shape;
}

export type Infer<C> = C extends Codec<infer T> ? T : never;

export type Shape =
  | { kind: "text"; wide: boolean }
  | { kind: "array"; item: Codec<unknown>; count: number }
  | { kind: "tuple"; items: Codec<unknown>[] }
  | { kind: "list"; ofCount(count: number): Codec<unknown> }
  | { kind: "struct"; fields: Fields }
  | { kind: "variant"; cases: ReadonlyMap<string, Fields> }
  | { kind: "converted"; inner(): Codec<unknown>; decode(stored: unknown): unknown };

/** Reads a value that must use every byte: a layout that stops early has misread something. */
export function decode<T>(codec: Codec<T>, bytes: Uint8Array): T {
  const reader = new Reader(bytes);
  const value = codec.read(reader);
  if (reader.remaining > 0) reader.fail(`${reader.remaining} bytes are left over`);
  return value;
}

export function encode<T>(codec: Codec<T>, value: T): Uint8Array<ArrayBuffer> {
  const writer = new Writer();
  codec.write(writer, value);
  return writer.finish();
}

/** The same bytes as `inner`, seen as a more convenient value. */
export function convert<Stored, T>(
  inner: Codec<Stored>,
  fromStored: (stored: Stored) => T,
  toStored: (value: T) => Stored,
): Codec<T> {
  return {
    read: (reader) => fromStored(inner.read(reader)),
    write: (writer, value) => inner.write(writer, toStored(value)),
    shape: { kind: "converted", inner: () => inner, decode: fromStored },
  };
}

/** `inner`, then padding up to a multiple of `boundary` from the start of the record or message. */
export function aligned<T>(inner: Codec<T>, boundary = 4): Codec<T> {
  return {
    read(reader) {
      const value = inner.read(reader);
      reader.align(boundary);
      return value;
    },
    write(writer, value) {
      inner.write(writer, value);
      writer.align(boundary);
    },
    shape: sameAs(() => inner),
  };
}

/** A last field that some senders leave off. */
export function trailing<T>(inner: Codec<T>): Codec<T | undefined> {
  return {
    read: (reader) => (reader.remaining > 0 ? inner.read(reader) : undefined),
    write(writer, value) {
      if (value !== undefined) inner.write(writer, value);
    },
    shape: sameAs(() => inner),
  };
}

/** Far deeper than any tree in the game, and well short of overflowing the stack. */
const DEEPEST_NESTING = 500;

/** Lets a layout contain itself. */
export function recursive<T>(inner: () => Codec<T>): Codec<T> {
  return {
    read(reader) {
      if (++reader.depth > DEEPEST_NESTING) reader.fail(`nested over ${DEEPEST_NESTING} deep`);
      const value = inner().read(reader);
      reader.depth--;
      return value;
    },
    write: (writer, value) => inner().write(writer, value),
    shape: sameAs(inner),
  };
}

function sameAs(inner: () => Codec<unknown>): Shape {
  return { kind: "converted", inner, decode: (stored) => stored };
}
