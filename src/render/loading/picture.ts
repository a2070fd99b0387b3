import { type Bitmap, texelsOf } from "../../dat/pixels/bitmap.ts";
import { compress } from "../../dat/pixels/compress.ts";
import { DXT_BLOCK_BYTES, type DxtFormat } from "../../dat/pixels/decompress.ts";

/**
 * An image ready for a texture array. Arrays need layers of one size, so an oblong or tiny image
 * is repeated to fill a square: that keeps both its texels and its wrapping exact.
 */
export interface Picture {
  /** An indexed one is for the dye table instead, and is not repeated. */
  readonly format: "rgba" | "indexed" | DxtFormat;
  readonly size: number;
  /** Its mip levels, the largest first. */
  readonly levels: readonly Uint8Array[];
  /** The share of the square that one copy of the image takes, across and down. */
  readonly share: readonly [number, number];
}

export interface Blocks {
  readonly format: DxtFormat;
  readonly bytes: Uint8Array;
}

export const SMALLEST_SIZE = 64;
const BLOCK_SIDE = 4;

export function powerOfTwoFrom(value: number): number {
  return 2 ** Math.ceil(Math.log2(value));
}

export function bytesOf({ levels }: Picture): number {
  return levels.reduce((sum, level) => sum + level.length, 0);
}

/** The last of the GPU's room is kept for these. */
export function isSmall({ size }: Picture): boolean {
  return size <= SMALLEST_SIZE;
}

/** `blocks` is the same image as stored, for a GPU that takes it so. */
export function pictureOf(bitmap: Bitmap, largest: number, blocks?: Blocks): Picture {
  const fitted = resized(bitmap, powerOfTwoFrom(bitmap.width), powerOfTwoFrom(bitmap.height));
  const { width, height } = fitted;
  const size = Math.max(width, height, SMALLEST_SIZE);
  const rgba =
    width === size && height === size ? fitted.rgba : tiled(fitted.rgba, width, height, size);
  const square = { width: size, height: size, rgba };
  const chain = mipChain(square).filter((level) => level.width <= largest);
  const shape = { size: chain[0].width, share: [width / size, height / size] as const };

  if (!blocks || fitted !== bitmap || Math.min(width, height) < BLOCK_SIDE) {
    return { ...shape, format: "rgba", levels: chain.map(({ rgba }) => rgba) };
  }
  const { format, bytes } = blocks;
  const [across, down, side] = [width, height, size].map((texels) => texels / BLOCK_SIDE);
  const stored = bytes.subarray(0, across * down * DXT_BLOCK_BYTES[format]);
  // The files hold no mip levels, so those are compressed here.
  const levels = chain
    .filter((level) => level.width >= BLOCK_SIDE)
    .map((level) =>
      level === square ? tiled(stored, across, down, side) : compress(level, format),
    );
  return { ...shape, format, levels };
}

/** A grid of equal units, repeated to fill a square of `side` units each way. */
function tiled(grid: Uint8Array, across: number, down: number, side: number): Uint8Array {
  const rowBytes = grid.length / down;
  const copies = side / across;
  const square = new Uint8Array(rowBytes * copies * side);
  for (let row = 0; row < side; row++) {
    const source = grid.subarray((row % down) * rowBytes, ((row % down) + 1) * rowBytes);
    for (let copy = 0; copy < copies; copy++) square.set(source, (row * copies + copy) * rowBytes);
  }
  return square;
}

/** Averages when it shrinks, and repeats texels when it grows. */
export function resized(bitmap: Bitmap, width: number, height: number): Bitmap {
  if (bitmap.width === width && bitmap.height === height) return bitmap;
  if (bitmap.width >= 2 * width && bitmap.height >= 2 * height) {
    return resized(halved(bitmap), width, height);
  }
  const source = texelsOf(bitmap);
  const texels = new Int32Array(width * height);
  const columns = Int32Array.from({ length: width }, (_, x) => (x * bitmap.width) / width);
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y * bitmap.height) / height) * bitmap.width;
    for (let x = 0; x < width; x++) texels[y * width + x] = source[row + columns[x]];
  }
  return { width, height, rgba: new Uint8Array(texels.buffer) };
}

/** Every other channel of a texel. Four of them can be summed at once, with room for the carries. */
const ALTERNATE = 0x00ff00ff;
const ROUNDING = 0x00020002;

function meanOfAlternate(a: number, b: number, c: number, d: number): number {
  const sum = (a & ALTERNATE) + (b & ALTERNATE) + (c & ALTERNATE) + (d & ALTERNATE);
  return ((sum + ROUNDING) >> 2) & ALTERNATE;
}

function halved(bitmap: Bitmap): Bitmap {
  const { width, height } = bitmap;
  const texels = texelsOf(bitmap);
  const half = new Int32Array((width >> 1) * (height >> 1));
  let out = 0;
  for (let y = 0; y + 1 < height; y += 2) {
    for (let at = y * width, end = at + width - 1; at < end; at += 2) {
      const a = texels[at];
      const b = texels[at + 1];
      const c = texels[at + width];
      const d = texels[at + width + 1];
      half[out++] =
        meanOfAlternate(a, b, c, d) | (meanOfAlternate(a >> 8, b >> 8, c >> 8, d >> 8) << 8);
    }
  }
  return { width: width >> 1, height: height >> 1, rgba: new Uint8Array(half.buffer) };
}

function mipChain(square: Bitmap): Bitmap[] {
  return square.width > 1 ? [square, ...mipChain(halved(square))] : [square];
}
