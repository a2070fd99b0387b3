import type { Bitmap } from "./bitmap.ts";

/** Sixteen texels, in rows, each with four bytes. */
type Block = Uint8Array;

export function packRgb565(red: number, green: number, blue: number): number {
  const narrow = (value: number, most: number): number => Math.round((value * most) / 0xff);
  return (narrow(red, 31) << 11) | (narrow(green, 63) << 5) | narrow(blue, 31);
}

/** The codes for each third of the way from the first end colour to the second. */
const COLOUR_CODES = [0, 2, 3, 1];
/** The codes for each seventh of the way from opaque to clear. */
const ALPHA_CODES = [0, 2, 3, 4, 5, 6, 7, 1];

/** Where each texel starts in a block. */
const TEXELS = Array.from({ length: 16 }, (_, texel) => texel * 4);

function lightOf(block: Block, i: number): number {
  return 2 * block[i] + 4 * block[i + 1] + block[i + 2];
}

function packedAt(block: Block, i: number): number {
  return packRgb565(block[i], block[i + 1], block[i + 2]);
}

/** The lightest and darkest texels are the ends. That is enough for pictures of few hues. */
function writeColours(block: Block, out: DataView, at: number): void {
  const light = (i: number): number => lightOf(block, i);
  let first = 0;
  let second = 0;
  for (let i = 4; i < block.length; i += 4) {
    if (light(i) > light(first)) first = i;
    if (light(i) < light(second)) second = i;
  }
  const packed = (i: number): number => packedAt(block, i);
  // With the greater colour second, the fourth code would mean a clear texel.
  if (packed(first) < packed(second)) [first, second] = [second, first];
  out.setUint16(at, packed(first), true);
  out.setUint16(at + 2, packed(second), true);
  if (packed(first) === packed(second)) return;

  const span = light(second) - light(first);
  let codes = 0;
  for (let texel = 0; texel < 16; texel++) {
    codes |=
      COLOUR_CODES[Math.round((3 * (light(texel * 4) - light(first))) / span)] << (2 * texel);
  }
  out.setInt32(at + 4, codes, true);
}

const CLEAR_BELOW = 0x80;
const CLEAR_CODE = 3;
/** In a block with holes, the codes for each half of the way between the end colours. */
const CODES_BESIDE_HOLES = [0, 2, 1];

/** DXT1 has no alpha, but a block with the lesser colour first may have holes. */
function writeColoursOrHoles(block: Block, out: DataView, at: number): void {
  const solid = TEXELS.filter((i) => block[i + 3] >= CLEAR_BELOW);
  if (solid.length === TEXELS.length) {
    writeColours(block, out, at);
    return;
  }
  solid.sort((a, b) => lightOf(block, a) - lightOf(block, b));
  const ends = [solid[0] ?? 0, solid.at(-1) ?? 0];
  const [first, second] = ends.sort((a, b) => packedAt(block, a) - packedAt(block, b));
  const span = lightOf(block, second) - lightOf(block, first) || 1;
  const codes = TEXELS.reduceRight((later, i) => {
    const halves = Math.round((2 * (lightOf(block, i) - lightOf(block, first))) / span);
    return (later << 2) | (block[i + 3] < CLEAR_BELOW ? CLEAR_CODE : CODES_BESIDE_HOLES[halves]);
  }, 0);
  out.setUint16(at, packedAt(block, first), true);
  out.setUint16(at + 2, packedAt(block, second), true);
  out.setInt32(at + 4, codes, true);
}

function writeNibbleAlpha(block: Block, out: DataView, at: number): void {
  for (let pair = 0; pair < 8; pair++) {
    out.setUint8(at + pair, (block[pair * 8 + 3] >> 4) | (block[pair * 8 + 7] & 0xf0));
  }
}

function writeGradedAlpha(block: Block, out: DataView, at: number): void {
  const alphas = Array.from({ length: 16 }, (_, texel) => block[texel * 4 + 3]);
  const most = Math.max(...alphas);
  const span = most - Math.min(...alphas);
  const codes = alphas.reduceRight((later, alpha) => {
    const code = ALPHA_CODES[Math.round((7 * (most - alpha)) / (span || 1))];
    return later * 8 + code;
  }, 0);
  out.setUint8(at, most);
  out.setUint8(at + 1, most - span);
  out.setUint32(at + 2, codes % 2 ** 32, true);
  out.setUint16(at + 6, Math.floor(codes / 2 ** 32), true);
}

const HALVES = {
  Dxt1: [writeColoursOrHoles],
  Dxt3: [writeNibbleAlpha, writeColours],
  Dxt5: [writeGradedAlpha, writeColours],
};
const HALF_SIZE = 8;

export function compress({ width, height, rgba }: Bitmap, format: keyof typeof HALVES): Uint8Array {
  const halves = HALVES[format];
  const bytes = new Uint8Array(((width * height) / 16) * halves.length * HALF_SIZE);
  const out = new DataView(bytes.buffer);
  const block = new Uint8Array(64);
  let at = 0;
  for (let top = 0; top < height; top += 4) {
    for (let left = 0; left < width; left += 4) {
      for (let i = 0; i < block.length; i++) {
        block[i] = rgba[((top + (i >> 4)) * width + left) * 4 + (i & 15)];
      }
      for (const writeHalf of halves) {
        writeHalf(block, out, at);
        at += HALF_SIZE;
      }
    }
  }
  return bytes;
}
