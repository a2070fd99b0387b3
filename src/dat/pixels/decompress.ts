import type { Bitmap } from "./bitmap.ts";

export type DxtFormat = "Dxt1" | "Dxt3" | "Dxt5";

/** The bytes of each block of four by four texels. */
export const DXT_BLOCK_BYTES: Readonly<Record<DxtFormat, number>> = { Dxt1: 8, Dxt3: 16, Dxt5: 16 };

export function widen(value: number, bits: number): number {
  return Math.round((value * 0xff) / ((1 << bits) - 1));
}

const palette = new Uint8Array(16);
const alphas = new Uint8Array(8);

/** The block being read, as bytes and as whole texels. */
const texels = new Uint8Array(64);
const wholeTexels = new Uint32Array(texels.buffer);
const wholeColours = new Uint32Array(palette.buffer);

function setEnd(at: number, colour: number): void {
  palette[at] = widen(colour >> 11, 5);
  palette[at + 1] = widen((colour >> 5) & 63, 6);
  palette[at + 2] = widen(colour & 31, 5);
  palette[at + 3] = 0xff;
}

function readColours(blocks: DataView, at: number, mayBeClear: boolean): void {
  const from = blocks.getUint16(at, true);
  const to = blocks.getUint16(at + 2, true);
  setEnd(0, from);
  setEnd(4, to);
  // The order of the two ends chooses between two steps, and one step and a clear texel.
  const hasClear = mayBeClear && from <= to;
  for (let channel = 0; channel < 4; channel++) {
    const first = palette[channel];
    const second = palette[4 + channel];
    palette[8 + channel] = hasClear ? (first + second) / 2 : (2 * first + second) / 3;
    palette[12 + channel] = hasClear ? 0 : (first + 2 * second) / 3;
  }
  const codes = blocks.getUint32(at + 4, true);
  for (let texel = 0; texel < 16; texel++) {
    wholeTexels[texel] = wholeColours[(codes >>> (texel * 2)) & 3];
  }
}

function readNibbleAlpha(blocks: DataView, at: number): void {
  for (let texel = 0; texel < 16; texel++) {
    texels[texel * 4 + 3] = ((blocks.getUint8(at + (texel >> 1)) >> ((texel & 1) * 4)) & 15) * 17;
  }
}

function readGradedAlpha(blocks: DataView, at: number): void {
  const first = blocks.getUint8(at);
  const second = blocks.getUint8(at + 1);
  const steps = first > second ? 7 : 5;
  alphas.set([first, second, 0, 0, 0, 0, 0, 0xff]);
  for (let step = 1; step < steps; step++) {
    alphas[step + 1] = (first * (steps - step) + second * step) / steps;
  }
  for (let texel = 0; texel < 16; texel++) {
    const bit = texel * 3;
    texels[texel * 4 + 3] = alphas[(blocks.getUint16(at + 2 + (bit >> 3), true) >> (bit & 7)) & 7];
  }
}

export function decompress(
  bytes: Uint8Array,
  width: number,
  height: number,
  format: DxtFormat,
): Bitmap {
  const image = new Uint32Array(width * height);
  const blocks = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const blockBytes = DXT_BLOCK_BYTES[format];
  const across = Math.ceil(width / 4);
  for (let block = 0; block < across * Math.ceil(height / 4); block++) {
    const at = block * blockBytes;
    readColours(blocks, at + blockBytes - 8, format === "Dxt1");
    if (format === "Dxt3") readNibbleAlpha(blocks, at);
    if (format === "Dxt5") readGradedAlpha(blocks, at);
    const left = (block % across) * 4;
    const top = Math.floor(block / across) * 4;
    for (let texel = 0; texel < 16; texel++) {
      const x = left + (texel & 3);
      const y = top + (texel >> 2);
      if (x < width && y < height) image[y * width + x] = wholeTexels[texel];
    }
  }
  return { width, height, rgba: new Uint8Array(image.buffer) };
}
