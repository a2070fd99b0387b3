import type { Bitmap } from "../../../dat/pixels/bitmap.ts";

/** A cutout surface draws nothing for the first eight entries of a palette. */
const CLEAR_ENTRIES = 8;

interface Indexed {
  /** 0xAARRGGBB. */
  readonly colours: number[];
  readonly indices: Uint16Array;
}

/** Texels that differ by less than `step` share a colour. Undefined if that leaves too many. */
function groupColours({ rgba }: Bitmap, step: number, capacity: number): Indexed | undefined {
  const colours = new Array<number>(CLEAR_ENTRIES).fill(0);
  const entries = new Map<number, number>();
  const indices = new Uint16Array(rgba.length / 4);
  const rounded = (at: number): number => Math.min(0xff, Math.round(rgba[at] / step) * step);
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] < 0x80) continue;
    const rgb = (rounded(at) << 16) | (rounded(at + 1) << 8) | rounded(at + 2);
    const entry = entries.get(rgb) ?? colours.push(0xff000000 + rgb) - 1;
    if (entry >= capacity) return undefined;
    entries.set(rgb, entry);
    indices[at / 4] = entry;
  }
  return { colours, indices };
}

/** Keeps as much of the colour as a palette of that many entries has room for. */
export function quantise(bitmap: Bitmap, capacity: number, step = 3): Indexed {
  return groupColours(bitmap, step, capacity) ?? quantise(bitmap, capacity, step + 2);
}
