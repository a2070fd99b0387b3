import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bytes, f32Array, u16Array } from "../../src/codec/bulk.ts";
import { decode, encode, recursive, trailing } from "../../src/codec/codec.ts";
import { array, counted, list, map } from "../../src/codec/collections.ts";
import {
  dependent,
  elements,
  flagged,
  lengthOf,
  padding,
  sized,
  unflagged,
  when,
} from "../../src/codec/fields.ts";
import { toJson } from "../../src/codec/json.ts";
import { compressedUint, i16, u8, u16, u32 } from "../../src/codec/numbers.ts";
import { struct } from "../../src/codec/struct.ts";
import { paddedText, wideText } from "../../src/codec/text.ts";
import { variant } from "../../src/codec/variant.ts";

const fromHex = (text) => Uint8Array.from(Buffer.from(text.replaceAll(" ", ""), "hex"));

function expectLayout(codec, value, stored) {
  expect(encode(codec, value)).toEqual(fromHex(stored));
  expect(decode(codec, fromHex(stored))).toEqual(value);
}

describe("a layout reads and writes the same bytes", () => {
  test("numbers are little-endian and unaligned", () => {
    expectLayout(
      struct({ a: u8, b: u32, c: i16 }),
      { a: 1, b: 0x80000002, c: -2 },
      "01 02000080 feff",
    );
  });

  test.each([
    [0x7f, "7f"],
    [0x80, "8080"],
    [0x3fff, "bfff"],
    [0x4000, "c000 0040"],
    [0x12345678, "d234 7856"],
  ])("the compressed integer %i", (value, stored) => expectLayout(compressedUint, value, stored));

  test("narrow text is Windows-1252, padded from the start of the message", () => {
    expectLayout(struct({ a: u8, b: paddedText }), { a: 9, b: "é–" }, "09 0200 e996 000000");
  });

  test("wide text counts 16-bit units", () => {
    expectLayout(wideText(u8), "a😀", "03 6100 3dd8 00de");
  });

  test("text of 65,535 bytes takes the long length", () => {
    const stored = encode(paddedText, "x".repeat(0xffff));
    expect(stored.subarray(0, 6)).toEqual(fromHex("ffff ffff0000"));
    expect(decode(paddedText, stored)).toHaveLength(0xffff);
  });

  test("lengths may stand apart from their lists", () => {
    const layout = struct({
      partCount: lengthOf("parts", u8),
      indexCount: lengthOf("indices", u8),
      parts: elements(u8),
      parents: dependent(({ parts }) => array(u8, parts.length)),
      indices: sized(u16Array),
      padding,
    });
    const value = { parts: [7], parents: [8], indices: Uint16Array.of(1, 2, 3) };
    expectLayout(layout, value, "01 03 07 08 0100 0200 0300 0000");
  });

  test("a map keeps its stored order", () => {
    const stored = fromHex("02 09 0100 03 0200");
    expect([...decode(map(u8, u8, u16), stored).keys()]).toEqual([9, 3]);
    expect(encode(map(u8, u8, u16), decode(map(u8, u8, u16), stored))).toEqual(stored);
  });

  test("a variant names its case", () => {
    const layout = variant(u8, { Stop: [1, {}], Go: [2, { speed: u8 }] });
    expectLayout(layout, { type: "Go", speed: 5 }, "02 05");
    expect(() => decode(layout, fromHex("03"))).toThrow("type 0x0003 is unknown");
  });

  test("a trailing field may be left off", () => {
    const layout = struct({ a: u8, b: trailing(u8) });
    expectLayout(layout, { a: 1, b: 2 }, "01 02");
    expectLayout(layout, { a: 1 }, "01");
  });

  test("bulk floats survive any alignment", () => {
    const layout = struct({ lead: bytes(1), values: counted(u16, f32Array) });
    fc.assert(
      fc.property(fc.float32Array({ maxLength: 200 }), (values) => {
        const value = { lead: Uint8Array.of(1), values };
        expect(decode(layout, encode(layout, value))).toEqual(value);
      }),
      { seed: 1 },
    );
  });
});

describe("flags", () => {
  const layout = struct({
    flags: u8,
    present: flagged("flags", 0x01, u8),
    absent: unflagged("flags", 0x02, u8),
    extra: when(({ flags }) => flags >= 0x80, u8),
  });

  test("follow the fields that are given, and keep their other bits", () => {
    expect(encode(layout, { flags: 0x40, present: 7 })).toEqual(fromHex("43 07"));
    expect(encode(layout, { flags: 0x03, absent: 8 })).toEqual(fromHex("00 08"));
  });

  test("say which fields are read", () => {
    expect(decode(layout, fromHex("82 09"))).toEqual({ flags: 0x82, extra: 9 });
  });

  test("a field is never dropped or invented silently", () => {
    expect(() => encode(layout, { flags: 0, extra: 1 })).toThrow(/no place for it.*field extra/);
    expect(() => encode(layout, { flags: 0x80 })).toThrow(/is missing.*field extra/);
  });
});

describe("bad input", () => {
  test("names the field and the byte", () => {
    const layout = struct({ rooms: list(u8, struct({ id: u8, size: u32 })) });
    expect(() => decode(layout, fromHex("02 01 01000000 02 0100"))).toThrow(
      "needs 4 bytes, but only 2 remain (field rooms[1].size, byte 7)",
    );
  });

  test.each([list(u32, u8), counted(u32, f32Array)])("a huge count is refused", (layout) => {
    expect(() => decode(layout, fromHex("ffffffff 00"))).toThrow("a count of 4294967295");
  });

  test("bytes left over are refused", () => {
    expect(() => decode(u8, fromHex("0102"))).toThrow("1 bytes are left over");
  });

  test("endless nesting is refused before the stack overflows", () => {
    const node = struct({
      more: u8,
      next: flagged(
        "more",
        1,
        recursive(() => node),
      ),
    });
    expect(() => decode(node, new Uint8Array(100_000).fill(1))).toThrow("nested over 500 deep");
  });

  test("a value that its field cannot hold is refused, not wrapped", () => {
    expect(() => encode(list(u8, u8), Array(256).fill(0))).toThrow("256 is not a whole number");
    expect(() => encode(u16, 1.5)).toThrow("1.5 is not a whole number");
    expect(() => encode(paddedText, "😀")).toThrow("Windows-1252");
  });
});

test("JSON loses nothing that a layout can hold", () => {
  const value = {
    big: 2n ** 60n,
    odd: Number.NaN,
    table: new Map([[1, Uint8Array.of(0xab)]]),
    run: Uint16Array.of(1, 2),
  };
  expect(JSON.parse(toJson(value))).toEqual({
    big: "1152921504606846976",
    odd: "NaN",
    table: { 1: "ab" },
    run: [1, 2],
  });
});
