import type { Bitmap } from "../../dat/pixels/bitmap.ts";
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
  const square = { width: size, height: size, rgba: tiled(fitted.rgba, width, height, size) };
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
  // A copy, since the bytes need not start at a multiple of four.
  const source = new Uint32Array(new Uint8Array(bitmap.rgba).buffer);
  const texels = new Uint32Array(width * height);
  const columns = Int32Array.from({ length: width }, (_, x) => (x * bitmap.width) / width);
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y * bitmap.height) / height) * bitmap.width;
    for (let x = 0; x < width; x++) texels[y * width + x] = source[row + columns[x]];
  }
  return { width, height, rgba: new Uint8Array(texels.buffer) };
}

function halved({ width, height, rgba }: Bitmap): Bitmap {
  const half = new Uint8Array((width >> 1) * (height >> 1) * 4);
  const row = width * 4;
  let out = 0;
  for (let y = 0; y + 1 < height; y += 2) {
    for (let x = 0; x + 1 < width; x += 2) {
      for (let at = y * row + x * 4, end = at + 4; at < end; at++) {
        half[out++] = (rgba[at] + rgba[at + 4] + rgba[at + row] + rgba[at + row + 4] + 2) >> 2;
      }
    }
  }
  return { width: width >> 1, height: height >> 1, rgba: half };
}

function mipChain(square: Bitmap): Bitmap[] {
  return square.width > 1 ? [square, ...mipChain(halved(square))] : [square];
}
