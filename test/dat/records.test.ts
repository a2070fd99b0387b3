// What retail's files hold and the conformance data does not, written out byte by byte.
import { describe, expect, test } from "vitest";
import { decode, encode } from "../../src/codec/codec.ts";
import { decodeRecord, encodeRecord, recordTypeOf } from "../../src/dat/index.ts";
import { Iteration } from "../../src/dat/records/iteration.ts";
import { AnimationHook } from "../../src/dat/records/models/animation-hook.ts";
import { CellBsp, DrawingBsp, PhysicsBsp } from "../../src/dat/records/models/bsp.ts";
import { Polygon } from "../../src/dat/records/models/polygon.ts";
import { recordText, scrambledText } from "../../src/dat/records/parts/text.ts";
import { hashText } from "../../src/dat/records/tables/spells.ts";

const bytesOf = (hex) => new Uint8Array(Buffer.from(hex.replaceAll(" ", ""), "hex"));
const tag = (letters) => Buffer.from(letters).reverse().toString("hex");
const tagOf = (layout, node) => Buffer.from(encode(layout, node).slice(0, 4)).reverse().toString();
const zeros = (count) => "00".repeat(count);

function expectBothWays(layout, hex, value) {
  expect(decode(layout, bytesOf(hex))).toEqual(value);
  expect(encode(layout, value)).toEqual(bytesOf(hex));
}

const origin = { x: 0, y: 0, z: 0 };
const plane = { normal: origin, offset: 0 };
const bounds = { centre: origin, radius: 0 };

describe("hooks", () => {
  test("retail's part change has a one-byte part, then its id, then padding", () => {
    const change = { part: 3, gfxObj: 0x01000bb4 };
    expectBothWays(AnimationHook, "05000000 01000000 03 b40b 00", {
      type: "ReplacePart",
      direction: 1,
      change,
    });
  });

  test("a part change too large for retail's form is written as editors read it", () => {
    const change = { part: 3, gfxObj: 0x01009000 };
    expectBothWays(AnimationHook, "05000000 ffffffff 0300 0080 0090", {
      type: "ReplacePart",
      direction: -1,
      change,
    });
  });

  test("the blocking particle hook has the ordinary one's body", () => {
    expectBothWays(AnimationHook, `1a000000 00000000 01000032 02000000 ${zeros(28)} 07000000`, {
      type: "CreateBlockingParticles",
      direction: 0,
      emitter: 0x32000001,
      part: 2,
      offset: { origin, orientation: { w: 0, ...origin } },
      handle: 7,
    });
  });
});

describe("BSP trees", () => {
  test("a drawing tree ends in a node with polygons and rubbish for a plane", () => {
    const stored = bytesOf(`${tag("BPOL")} ${"cd".repeat(16)} ${zeros(16)} 01000000 0500`);
    const node = decode(DrawingBsp, stored);
    expect(node).toMatchObject({ type: "split", front: undefined, back: undefined, polygons: [5] });
    expect(encode(DrawingBsp, node)).toEqual(stored);
  });

  test("writing chooses the tag that retail would", () => {
    const leaf = { type: "leaf", index: 0, solid: false, bounds, polygons: [] };
    const split = { type: "split", plane, bounds };
    expect(tagOf(CellBsp, split)).toBe("BPFL");
    expect(tagOf(CellBsp, { ...split, front: split })).toBe("BPnn");
    expect(tagOf(PhysicsBsp, { ...split, front: leaf, back: leaf })).toBe("BPnN");
    expect(tagOf(DrawingBsp, { ...split, polygons: [1] })).toBe("BPOL");
    expect(tagOf(DrawingBsp, { ...split, back: leaf, polygons: [1] })).toBe("BpIN");
    expect(tagOf(CellBsp, { ...split, tag: "BPIN", back: leaf })).toBe("BpnN");
  });

  test("a tree deep enough to overflow the stack is refused", () => {
    const stored = bytesOf(`${tag("BPnn")}${zeros(16)}`.repeat(50_000));
    expect(() => decode(CellBsp, stored)).toThrow("nested over 500 deep");
  });

  test("a physics tree may not have portals", () => {
    expect(() =>
      decode(PhysicsBsp, bytesOf(tag("PORT") + zeros(16) + (tag("LEAF") + zeros(28)).repeat(2))),
    ).toThrow("has a portal node");
  });
});

test("a polygon without UVs says so when written", () => {
  const polygon = {
    id: 0,
    stippling: 1,
    sides: 0,
    frontSurface: 0,
    backSurface: -1,
    vertices: [0, 1, 2],
  };
  expect(encode(Polygon, polygon)).toEqual(bytesOf("0000 03 05 00000000 0000 ffff 0000 0100 0200"));
  expect(() => encode(Polygon, { ...polygon, frontUvs: [0] })).toThrow(
    "1 UV indices for 3 corners",
  );
});

describe("text", () => {
  test("a trailing NUL is no part of a string", () => {
    expect(decode(recordText, bytesOf("0100 00 00"))).toBe("");
    expect(decode(recordText, bytesOf("0200 41 00"))).toBe("A");
  });

  test("a spell's text is Windows-1252 with each byte's halves swapped", () => {
    expectBothWays(scrambledText, "0200 14 29", "A’");
  });

  test("the hash treats bytes as signed", () => {
    expect(hashText("WalkForward")).toBe(0x0d345a74);
    // 0x92 is -110, or 0xFFFFFF92, and the top four bits fold back in.
    expect(hashText("’")).toBe(0x0fffff62);
  });

  test("a string table counts characters, not bytes", () => {
    const stored = bytesOf(
      "0e000023 01000000 01 01 09000000 00000000 01000000 02 e900 1920 00000000 00",
    );
    const table = decodeRecord("StringTable", 0x2300000e, stored);
    expect(table.phrases.get(9).pieces).toEqual(["é’"]);
    expect(encodeRecord("StringTable", 0x2300000e, table)).toEqual(stored);
  });
});

test("an iteration record may hold lone numbers among its runs", () => {
  expect(decode(Iteration, bytesOf("05000000 fcffffff 01000000 09000000"))).toEqual({
    total: 5,
    runs: [
      { first: 1, count: 4 },
      { first: 9, count: 1 },
    ],
  });
});

test.each([
  ["portal", 0x07000001, "RenderSurface"],
  ["highres", 0x06000001, "RenderSurface"],
  ["cell", 0x01000100, "EnvCell"],
  ["cell", 0xffff0001, "Iteration"],
  ["cell", 0xa9b40001, undefined],
  ["portal", 0x0e00001e, undefined],
  ["language", 0x21000001, undefined],
])("in the %s archive, %i is a %s", (archive, id, type) => {
  expect(recordTypeOf(archive, id)).toBe(type);
});

describe("a record that does not fit its layout names file, record, field and cause", () => {
  test.each([
    [
      "01000004 ffffff7f",
      "a count of 2147483647 does not fit in the 0 bytes that remain (field colours, byte 8)",
    ],
    ["02000004 00000000", "it begins with the id 0x04000002 (byte 4)"],
    ["01000004 00000000 00", "1 bytes are left over (byte 8)"],
  ])("%s", (hex, cause) => {
    expect(() => decodeRecord("Palette", 0x04000001, bytesOf(hex))).toThrow(
      `client_portal.dat, record 0x04000001: this Palette is damaged: ${cause}`,
    );
  });

  test("on writing too", () => {
    expect(() => encodeRecord("PaletteSet", 0x0f000001, { palettes: [0.5] })).toThrow(
      /^client_portal.dat, record 0x0F000001: this PaletteSet cannot be written: .*palettes\[0\]/,
    );
  });
});
