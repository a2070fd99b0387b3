import type { Bitmap } from "../../../dat/pixels/bitmap.ts";
import type { PixelFormat } from "../../../dat/records/images/render-surface.ts";
import { clamp } from "../../../geometry/scalar.ts";
import type { Painter } from "./texel.ts";

/** The pixel formats that retail's files use. */
export type Encoding = Exclude<keyof typeof PixelFormat, "X8R8G8B8" | "A1R5G5B5">;

/** Becomes one SurfaceTexture record with its images. It is painted only then. */
export interface Picture {
  /** Width and height, in powers of two. */
  readonly size: readonly [width: number, height: number];
  readonly format: Encoding;
  readonly paint: Painter;
  /** Puts the full size in the highres archive, and half of it in the portal archive. */
  readonly highres?: boolean;
}

/** How much a slope of one in one brightens or darkens the paint. */
const RELIEF_CONTRAST = 0.45;

export function paintBitmap({ size: [width, height], paint }: Picture): Bitmap {
  const rgba = new Uint8ClampedArray(width * height * 4);
  const relief = new Float32Array(width * height);
  for (let i = 0; i < relief.length; i++) {
    const texel = paint(((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height);
    rgba[i * 4] = texel.red * 0xff;
    rgba[i * 4 + 1] = texel.green * 0xff;
    rgba[i * 4 + 2] = texel.blue * 0xff;
    rgba[i * 4 + 3] = texel.alpha * 0xff;
    relief[i] = (texel.relief * width) / 100;
  }
  const bitmap = { width, height, rgba: new Uint8Array(rgba.buffer) };
  lightRelief(rgba, relief, width);
  return bitmap;
}

function lightRelief(rgba: Uint8ClampedArray, relief: Float32Array, width: number): void {
  const height = relief.length / width;
  const at = (x: number, y: number): number =>
    relief[(y & (height - 1)) * width + (x & (width - 1))];
  for (let i = 0; i < relief.length; i++) {
    const x = i % width;
    const y = Math.floor(i / width);
    const slope = (at(x, y + 1) - at(x, y - 1)) / 2 + (at(x + 1, y) - at(x - 1, y)) / 4;
    const light = clamp(1 + slope * RELIEF_CONTRAST, 0.55, 1.35);
    for (let channel = 0; channel < 3; channel++) rgba[i * 4 + channel] *= light;
  }
}

export function halved({ width, height, rgba }: Bitmap): Bitmap {
  const row = width * 4;
  const half = new Uint8Array(rgba.length / 4).map((_, i) => {
    const texel = i >> 2;
    const from = Math.floor(texel / (width / 2)) * 2 * row + (texel % (width / 2)) * 8 + (i & 3);
    return (rgba[from] + rgba[from + 4] + rgba[from + row] + rgba[from + row + 4]) / 4;
  });
  return { width: width / 2, height: height / 2, rgba: half };
}
