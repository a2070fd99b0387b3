import { type Bitmap, texelsOf } from "./bitmap.ts";
import { DXT_BLOCK_BYTES, type DxtFormat } from "./decompress.ts";

/** Sixteen texels, in rows, each as 0xAABBGGRR. */
type Block = Int32Array;

function narrow(value: number, most: number): number {
  return Math.round((value * most) / 0xff);
}

export function packRgb565(red: number, green: number, blue: number): number {
  return (narrow(red, 31) << 11) | (narrow(green, 63) << 5) | narrow(blue, 31);
}

/** The codes for each third of the way from the first end colour to the second. */
const COLOUR_CODES = [0, 2, 3, 1];
/** In a block with holes, the codes for each half of the way. */
const CODES_BESIDE_HOLES = [0, 2, 1];
/** The codes for each seventh of the way from opaque to clear. */
const ALPHA_CODES = [0, 2, 3, 4, 5, 6, 7, 1];
const CLEAR_BELOW = 0x80;
const CLEAR_CODE = 3;

const HOLE = -1;

/** Of the block being written: each texel's brightness, and the places of the two extremes. */
const lights = new Int32Array(16);
const ends = { lightest: 0, darkest: 0 };

function packed(texel: number): number {
  return packRgb565(texel & 0xff, (texel >> 8) & 0xff, (texel >> 16) & 0xff);
}

/** Sets `lights` and `ends`, and says whether there is a hole: a texel with less alpha than that. */
function weigh(block: Block, clearBelow: number): boolean {
  let lightest = 0;
  let darkest = 0;
  let hasHoles = false;
  for (let i = 0; i < 16; i++) {
    const texel = block[i];
    const light = 2 * (texel & 0xff) + 4 * ((texel >> 8) & 0xff) + ((texel >> 16) & 0xff);
    lights[i] = texel >>> 24 < clearBelow ? HOLE : light;
    if (lights[i] === HOLE) hasHoles = true;
    else if (light < lights[darkest] || lights[darkest] === HOLE) darkest = i;
    if (lights[i] > lights[lightest]) lightest = i;
  }
  ends.lightest = lightest;
  ends.darkest = darkest;
  return hasHoles;
}

/** The lightest and darkest texels are the ends. That is enough for pictures of few hues. */
function writeColours(block: Block, out: DataView, at: number, clearBelow: number): void {
  const hasHoles = weigh(block, clearBelow);
  const { lightest, darkest } = ends;
  const bright = packed(block[lightest]);
  const dark = packed(block[darkest]);
  // Only with the greater colour second does the fourth code mean a hole.
  const isDarkFirst = hasHoles ? dark <= bright : dark > bright;
  out.setUint16(at, isDarkFirst ? dark : bright, true);
  out.setUint16(at + 2, isDarkFirst ? bright : dark, true);
  if (bright === dark && !hasHoles) return;

  const steps = hasHoles ? CODES_BESIDE_HOLES : COLOUR_CODES;
  const from = lights[isDarkFirst ? darkest : lightest];
  const span = lights[isDarkFirst ? lightest : darkest] - from || 1;
  let codes = 0;
  for (let i = 0; i < 16; i++) {
    const step = (((steps.length - 1) * (lights[i] - from)) / span + 0.5) | 0;
    codes |= (lights[i] === HOLE ? CLEAR_CODE : steps[step]) << (2 * i);
  }
  out.setInt32(at + 4, codes, true);
}

function writeNibbleAlpha(block: Block, out: DataView, at: number): void {
  for (let pair = 0; pair < 8; pair++) {
    out.setUint8(at + pair, (block[pair * 2] >>> 28) | ((block[pair * 2 + 1] >>> 24) & 0xf0));
  }
}

function writeGradedAlpha(block: Block, out: DataView, at: number): void {
  let most = 0;
  let least = 0xff;
  for (let i = 0; i < 16; i++) {
    most = Math.max(most, block[i] >>> 24);
    least = Math.min(least, block[i] >>> 24);
  }
  out.setUint8(at, most);
  out.setUint8(at + 1, least);
  // Eight codes fill three bytes.
  for (let half = 0; half < 2; half++) {
    let codes = 0;
    for (let i = 0; i < 8; i++) {
      const step = (7 * (most - (block[half * 8 + i] >>> 24))) / (most - least || 1);
      codes |= ALPHA_CODES[Math.round(step)] << (3 * i);
    }
    out.setUint16(at + 2 + half * 3, codes, true);
    out.setUint8(at + 4 + half * 3, codes >> 16);
  }
}

export function compress(bitmap: Bitmap, format: DxtFormat): Uint8Array {
  const { width, height } = bitmap;
  const texels = texelsOf(bitmap);
  const size = DXT_BLOCK_BYTES[format];
  const bytes = new Uint8Array(((width * height) / 16) * size);
  const out = new DataView(bytes.buffer);
  const block = new Int32Array(16);
  let at = 0;
  for (let top = 0; top < height; top += 4) {
    for (let left = 0; left < width; left += 4, at += size) {
      for (let i = 0; i < 16; i++) block[i] = texels[(top + (i >> 2)) * width + left + (i & 3)];
      if (format === "Dxt3") writeNibbleAlpha(block, out, at);
      if (format === "Dxt5") writeGradedAlpha(block, out, at);
      // DXT1 has no alpha, but it may have holes.
      writeColours(block, out, at + size - 8, format === "Dxt1" ? CLEAR_BELOW : 0);
    }
  }
  return bytes;
}
