import { hex } from "../../common/hex.ts";
import { PixelFormat, type RenderSurface } from "../records/images/render-surface.ts";
import type { Bitmap } from "./bitmap.ts";
import { DXT_BLOCK_BYTES, type DxtFormat, decompress, widen } from "./decompress.ts";

/** Retail's largest are 1,024 a side. */
const LARGEST_SIDE = 4096;

/** The lowest bit and the number of bits of red, green, blue and alpha. One of no bits is full. */
type Channels = readonly (readonly [shift: number, bits: number])[];

const NONE = [0, 0] as const;
const bytesAt = (...shifts: number[]): Channels => shifts.map((shift) => [shift, 8]);
const ALPHA_ONLY = { size: 1, channels: [NONE, NONE, NONE, [0, 8]] } as const;

// biome-ignore format: a table
const PACKINGS = new Map<number, { size: number; channels: Channels }>([
  [PixelFormat.R8G8B8, { size: 3, channels: [...bytesAt(16, 8, 0), NONE] }],
  [PixelFormat.LandscapeRgb, { size: 3, channels: [...bytesAt(0, 8, 16), NONE] }],
  [PixelFormat.A8R8G8B8, { size: 4, channels: bytesAt(16, 8, 0, 24) }],
  [PixelFormat.X8R8G8B8, { size: 4, channels: [...bytesAt(16, 8, 0), NONE] }],
  [PixelFormat.R5G6B5, { size: 2, channels: [[11, 5], [5, 6], [0, 5], NONE] }],
  [PixelFormat.A1R5G5B5, { size: 2, channels: [[10, 5], [5, 5], [0, 5], [15, 1]] }],
  [PixelFormat.A4R4G4B4, { size: 2, channels: [[8, 4], [4, 4], [0, 4], [12, 4]] }],
  [PixelFormat.A8, ALPHA_ONLY],
  [PixelFormat.LandscapeAlpha, ALPHA_ONLY],
]);

const INDEX_SIZES = new Map<number, number>([
  [PixelFormat.Index8, 1],
  [PixelFormat.Index16, 2],
]);

export function dxtFormatOf({ format }: RenderSurface): DxtFormat | undefined {
  return (["Dxt1", "Dxt3", "Dxt5"] as const).find((name) => PixelFormat[name] === format);
}

/** Any image but a JPEG, as RGBA. An indexed one needs its palette's colours, as 0xAARRGGBB. */
export function unpack(image: RenderSurface, colours?: Uint32Array): Bitmap {
  const { width, height, format, pixels } = image;
  if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) {
    throw new Error(`an image cannot be ${width} by ${height}`);
  }
  const dxt = dxtFormatOf(image);
  if (dxt) {
    expectBytes(image, Math.ceil(width / 4) * Math.ceil(height / 4) * DXT_BLOCK_BYTES[dxt]);
    return decompress(pixels, width, height, dxt);
  }
  const indexSize = INDEX_SIZES.get(format);
  if (indexSize && colours) {
    expectBytes(image, width * height * indexSize);
    return { width, height, rgba: lookedUp(pixels, width * height, indexSize, colours) };
  }
  const packing = PACKINGS.get(format);
  if (!packing) throw new Error(`pixel format ${hex(format)} is unknown`);
  expectBytes(image, width * height * packing.size);
  return { width, height, rgba: widened(pixels, width * height, packing.size, packing.channels) };
}

function expectBytes({ width, height, pixels }: RenderSurface, size: number): void {
  if (pixels.length >= size) return;
  throw new Error(`a ${width} by ${height} image needs ${size} bytes, but has ${pixels.length}`);
}

function lookedUp(
  pixels: Uint8Array,
  count: number,
  size: number,
  colours: Uint32Array,
): Uint8Array {
  const texels = new Int32Array(count);
  for (let texel = 0; texel < count; texel++) {
    const index = size === 1 ? pixels[texel] : pixels[texel * 2] | (pixels[texel * 2 + 1] << 8);
    const colour = index < colours.length ? colours[index] | 0 : 0;
    // Red and blue change places.
    texels[texel] = (colour & ~0xff00ff) | ((colour >> 16) & 0xff) | ((colour & 0xff) << 16);
  }
  return new Uint8Array(texels.buffer);
}

/** By a channel's number of bits: each of its values, as a byte. */
const LEVELS = Array.from({ length: 9 }, (_, bits) =>
  Uint8Array.from({ length: 1 << bits }, (_, value) => (bits ? widen(value, bits) : 0xff)),
);

function widened(pixels: Uint8Array, count: number, size: number, channels: Channels): Uint8Array {
  const [reds, greens, blues, alphas] = channels.map(([, bits]) => LEVELS[bits]);
  const [red, green, blue, alpha] = channels.map(([shift]) => shift);
  const texels = new Int32Array(count);
  for (let texel = 0, at = 0; texel < count; texel++, at += size) {
    let value = pixels[at];
    if (size > 1) value |= pixels[at + 1] << 8;
    if (size > 2) value |= pixels[at + 2] << 16;
    if (size > 3) value |= pixels[at + 3] << 24;
    texels[texel] =
      reds[(value >> red) & (reds.length - 1)] |
      (greens[(value >> green) & (greens.length - 1)] << 8) |
      (blues[(value >> blue) & (blues.length - 1)] << 16) |
      (alphas[(value >> alpha) & (alphas.length - 1)] << 24);
  }
  return new Uint8Array(texels.buffer);
}
