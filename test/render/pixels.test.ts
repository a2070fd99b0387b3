import { describe, expect, test } from "vitest";
import { compress } from "../../src/dat/pixels/compress.ts";
import { decompress } from "../../src/dat/pixels/decompress.ts";
import { unpack } from "../../src/dat/pixels/unpack.ts";
import { PixelFormat } from "../../src/dat/records/images/render-surface.ts";
import { Images } from "../../src/render/loading/images.ts";
import { pictureOf, resized } from "../../src/render/loading/picture.ts";
import { Faults } from "../../src/world/loading/faults.ts";

const imageOf = (format, bytes, side = 1) => ({
  width: side,
  height: side,
  format: PixelFormat[format],
  pixels: Uint8Array.from(bytes),
});
const texel = ({ rgba }, index) => [...rgba.subarray(index * 4, index * 4 + 4)];

describe("stored formats", () => {
  test.each([
    ["R8G8B8", [3, 2, 1], [1, 2, 3, 255]],
    ["LandscapeRgb", [1, 2, 3], [1, 2, 3, 255]],
    ["A8R8G8B8", [3, 2, 1, 4], [1, 2, 3, 4]],
    ["X8R8G8B8", [3, 2, 1, 4], [1, 2, 3, 255]],
    ["R5G6B5", [0x1f, 0xf8], [255, 0, 255, 255]],
    ["A1R5G5B5", [0xe0, 0x03], [0, 255, 0, 0]],
    ["A4R4G4B4", [0x21, 0x43], [0x33, 0x22, 0x11, 0x44]],
    ["A8", [7], [255, 255, 255, 7]],
    ["LandscapeAlpha", [7], [255, 255, 255, 7]],
  ])("%s", (format, bytes, rgba) => {
    expect(texel(unpack(imageOf(format, bytes)), 0)).toEqual(rgba);
  });

  test("DXT1 has two steps between its ends, or one step and a hole", () => {
    const [white, black, codes] = [
      [0xff, 0xff],
      [0, 0],
      [0b11100100, 0, 0, 0],
    ];
    const row = (ends) =>
      [0, 1, 2, 3].map((x) => texel(unpack(imageOf("Dxt1", [...ends, ...codes], 4)), x));
    expect(row([...white, ...black]).map(([red]) => red)).toEqual([255, 0, 170, 85]);
    expect(row([...black, ...white]).slice(2)).toEqual([
      [127, 127, 127, 255],
      [0, 0, 0, 0],
    ]);
  });

  test.each([
    [imageOf("R8G8B8", [1, 2], 1), /needs 3 bytes, but has 2/],
    [imageOf("R8G8B8", [], 60_000), /cannot be 60000 by 60000/],
    [{ ...imageOf("A8", [0]), format: 99 }, /0x00000063 is unknown/],
  ])("a damaged image is refused", (image, cause) => {
    expect(() => unpack(image)).toThrow(cause);
  });
});

describe("mip levels", () => {
  const leaf = {
    width: 4,
    height: 4,
    rgba: Uint8Array.from({ length: 64 }, (_, at) =>
      at % 4 === 3 ? 255 * Number(at >= 24) : 40 + 2 * (at >> 2),
    ),
  };

  test.each(["Dxt1", "Dxt3", "Dxt5"])("in %s keep their holes and their colours", (format) => {
    const again = decompress(compress(leaf, format), 4, 4, format);
    for (let index = 0; index < 16; index++) {
      const [was, is] = [texel(leaf, index), texel(again, index)];
      expect(is[3]).toBe(was[3]);
      if (was[3]) expect(Math.abs(is[1] - was[1])).toBeLessThan(9);
    }
  });

  test("an oblong image is repeated to fill its layer, texel for texel", () => {
    const rgba = Uint8Array.from({ length: 128 * 32 * 4 }, (_, at) => at % 251);
    const { size, share, levels } = pictureOf({ width: 128, height: 32, rgba }, 512);
    expect({ size, share }).toEqual({ size: 128, share: [1, 0.25] });
    expect(levels[0].subarray(rgba.length * 3)).toEqual(rgba);
    expect(levels.at(-1)).toHaveLength(4);
  });
});

describe("palettes", () => {
  const [TEXTURE, OWN, DYE, OLD] = [0x05000001, 0x04000001, 0x04000002, 0x04000003];
  const indices = [0, 8, 16, 24].flatMap((index) => [index, 0]);
  const stored = new Map([
    [TEXTURE, { levels: [0x06000001, 0x06000002] }],
    [0x06000001, { ...imageOf("Index16", indices, 2), palette: OWN }],
    [OWN, { colours: new Uint32Array(2048).fill(0xff110000) }],
    [
      DYE,
      { colours: Uint32Array.from({ length: 2048 }, (_, index) => 0xff000000 + (index << 16)) },
    ],
    [OLD, { colours: Uint32Array.from({ length: 256 }, (_, index) => 0xff000000 + (index << 16)) }],
  ]);
  const read = async (_, id) => stored.get(id);
  const images = new Images({ get: read, find: read });
  async function channel(colouring, offset = 0) {
    const bitmap = await images.bitmap({ texture: TEXTURE, clipped: false, ...colouring });
    return [0, 1, 2, 3].map((index) => texel(bitmap, index)[offset]);
  }
  async function reds(dyeing) {
    const colours = await images.dyed(dyeing, new Faults());
    return [0, 8, 16, 24].map((index) => (colours[index] >> 16) & 0xff);
  }

  test("a dye takes its range from the same place in its own palette, and does not leak", async () => {
    const dyes = [{ palette: DYE, start: 8, count: 16 }];
    expect(await reds({ base: OWN, dyes })).toEqual([0x11, 8, 16, 0x11]);
    expect(await channel({})).toEqual([0x11, 0x11, 0x11, 0x11]);
  });

  test("a clip map's first eight colours are holes", async () => {
    expect(await channel({ clipped: true }, 3)).toEqual([0, 255, 255, 255]);
    expect(await channel({}, 3)).toEqual([255, 255, 255, 255]);
  });

  test("one of 256 colours is spread over the whole range", async () => {
    expect(await reds({ base: OLD, dyes: [] })).toEqual([0, 1, 2, 3]);
  });
});

test("on a surface, an image that has only alpha is black", async () => {
  const read = async (type) => (type === "SurfaceTexture" ? { levels: [1] } : imageOf("A8", [7]));
  const bitmap = await new Images({ get: read, find: read }).bitmap({ texture: 1, clipped: false });
  expect(texel(bitmap, 0)).toEqual([0, 0, 0, 7]);
});

test("an image grows by repeating its texels, wherever its bytes begin", () => {
  const rgba = Uint8Array.from({ length: 17 }, (_, at) => at).subarray(1);
  const grown = resized({ width: 2, height: 2, rgba }, 4, 3);
  const reds = [...grown.rgba].filter((_, at) => at % 4 === 0);
  expect(reds).toEqual([1, 1, 5, 5, 1, 1, 5, 5, 9, 9, 13, 13]);
  expect(texel(grown, 11)).toEqual([13, 14, 15, 16]);
});
