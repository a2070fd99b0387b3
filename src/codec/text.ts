import { windows1252fromString, windows1252toString } from "@exodus/bytes/single-byte.js";
import { utf16fromStringLoose, utf16toStringLoose } from "@exodus/bytes/utf16.js";
import { aligned, type Codec } from "./codec.ts";
import type { Writer } from "./writer.ts";

function narrowBytes(writer: Writer, value: string): Uint8Array {
  try {
    return windows1252fromString(value);
  } catch {
    return writer.fail("has a character that the game's code page (Windows-1252) lacks");
  }
}

/** A length in bytes, then Windows-1252 text. Node 20's own TextDecoder misreads that code page. */
export function text(length: Codec<number>): Codec<string> {
  return {
    read: (reader) => windows1252toString(reader.take(length.read(reader))),
    write(writer, value) {
      const stored = narrowBytes(writer, value);
      length.write(writer, stored.length);
      writer.put(stored);
    },
    shape: { kind: "text", wide: false },
  };
}

/** A length in 16-bit units, then UTF-16 text. */
export function wideText(length: Codec<number>): Codec<string> {
  return {
    read: (reader) => utf16toStringLoose(reader.take(length.read(reader) * 2), "uint8-le"),
    write(writer, value) {
      length.write(writer, value.length);
      writer.put(utf16fromStringLoose(value, "uint8-le"));
    },
    shape: { kind: "text", wide: true },
  };
}

const LONG_LENGTH = 0xffff;

const escapedLength: Codec<number> = {
  read(reader) {
    const length = reader.u16();
    return length === LONG_LENGTH ? reader.u32() : length;
  },
  write(writer, length) {
    writer.u16(Math.min(length, LONG_LENGTH));
    if (length >= LONG_LENGTH) writer.u32(length);
  },
};

/** The string of the wire and of the older records: a 16-bit length, text, and padding. */
export const paddedText: Codec<string> = aligned(text(escapedLength));
