import { unpack } from "../../dat/pixels/unpack.ts";
import type { RenderSurface } from "../../dat/records/images/render-surface.ts";
import { CLEAR_COLOURS, PALETTE_SIZE } from "./images.ts";
import { type Picture, powerOfTwoFrom, resized } from "./picture.ts";

/**
 * Indices cannot be averaged, since a dye may give neighbouring ones any colours. So a texel of a
 * mip level is a mix of two: the low 11 bits of each half are an index, and the top 5 bits are the
 * second's share. shaders/dyes.glsl reads them.
 */
interface Mixes {
  readonly width: number;
  readonly height: number;
  readonly texels: Uint32Array;
}

const INDEX_MASK = PALETTE_SIZE - 1;
const SHARE_SHIFT = 27;
const WHOLE_SHARE = 32;

/** Unpacking with this leaves each index in the first two bytes of its texel. */
const INDICES = Uint32Array.from(
  { length: PALETTE_SIZE },
  (_, index) => ((index & 0xff) << 16) | (index & 0xff00),
);

/** An indexed image, for the shader to colour. `colours` is its own palette, which guides the mips. */
export function indexedPictureOf(
  image: RenderSurface,
  colours: Uint32Array,
  largest: number,
): Picture {
  const [width, height] = [image.width, image.height].map(powerOfTwoFrom);
  const { rgba } = resized(unpack(image, INDICES), width, height);
  const mixer = new Mixer(colours);
  const chain: Mixes[] = [{ width, height, texels: new Uint32Array(rgba.buffer) }];
  for (let side = Math.min(width, height); side > 1; side >>= 1) {
    chain.push(halved(chain[chain.length - 1], mixer));
  }
  while (chain.length > 1 && Math.max(chain[0].width, chain[0].height) > largest) chain.shift();
  const [finest, ...mips] = chain;
  const size = Math.max(finest.width, finest.height);
  return {
    format: "indexed",
    size,
    share: [finest.width / size, finest.height / size],
    levels: [unmixed(finest), ...mips.map(({ texels }) => texels)].map(
      ({ buffer }) => new Uint8Array(buffer),
    ),
  };
}

/** A palette is a picture of one row. */
export function palettePictureOf(colours: Uint32Array): Picture {
  const rgba = new Uint8Array(colours.length * 4);
  for (let index = 0; index < colours.length; index++) {
    const colour = colours[index];
    rgba[index * 4] = colour >> 16;
    rgba[index * 4 + 1] = colour >> 8;
    rgba[index * 4 + 2] = colour;
    rgba[index * 4 + 3] = colour >> 24;
  }
  return { format: "rgba", size: colours.length, share: [1, 1 / colours.length], levels: [rgba] };
}

/** The finest level has one index for each texel, and so takes half the room. */
function unmixed({ texels }: Mixes): Uint16Array {
  const indices = new Uint16Array(texels.length + (texels.length % 2));
  for (let at = 0; at < texels.length; at++) {
    const mix = texels[at];
    indices[at] = (mix >>> SHARE_SHIFT > WHOLE_SHARE / 2 ? mix >>> 16 : mix) & INDEX_MASK;
  }
  return indices;
}

function halved({ width, height, texels }: Mixes, mixer: Mixer): Mixes {
  const half = new Uint32Array(texels.length / 4);
  let out = 0;
  for (let y = 0; y < height; y += 2) {
    for (let at = y * width, end = at + width; at < end; at += 2) {
      mixer.add(texels[at] | 0);
      mixer.add(texels[at + 1] | 0);
      mixer.add(texels[at + width] | 0);
      mixer.add(texels[at + width + 1] | 0);
      half[out++] = mixer.take();
    }
  }
  return { width: width / 2, height: height / 2, texels: half };
}

/** Makes one mix of four. A dye covers a run of indices, so they are parted at their widest gap. */
class Mixer {
  readonly #colours = new Int32Array(PALETTE_SIZE);
  /** In order. Each is an index, with its weight in the low byte. */
  readonly #entries = new Int32Array(8);
  #count = 0;

  constructor(colours: Uint32Array) {
    this.#colours.set(colours.subarray(0, PALETTE_SIZE));
  }

  add(mix: number): void {
    const share = mix >>> SHARE_SHIFT;
    this.#insert(((mix & INDEX_MASK) << 8) | (WHOLE_SHARE - share));
    if (share > 0) this.#insert((((mix >> 16) & INDEX_MASK) << 8) | share);
  }

  take(): number {
    const count = this.#count;
    const parting = this.#parting();
    let weight = 0;
    for (let at = parting; at < count; at++) weight += this.#entries[at] & 0xff;
    const share = Math.min((weight + 2) >> 2, WHOLE_SHARE - 1);
    this.#count = 0;
    return (
      this.#typical(0, parting) | (this.#typical(parting, count) << 16) | (share << SHARE_SHIFT)
    );
  }

  #insert(entry: number): void {
    const entries = this.#entries;
    let at = this.#count++;
    for (; at > 0 && entries[at - 1] > entry; at--) entries[at] = entries[at - 1];
    entries[at] = entry;
  }

  /** Holes are always parted from colours, so that a clip map keeps its outline. */
  #parting(): number {
    let parting = 1;
    let widest = 0;
    for (let at = 1; at < this.#count; at++) {
      const low = this.#entries[at - 1] >> 8;
      const high = this.#entries[at] >> 8;
      if (low < CLEAR_COLOURS && high >= CLEAR_COLOURS) return at;
      if (high - low <= widest) continue;
      widest = high - low;
      parting = at;
    }
    return parting;
  }

  /** Of those entries, the index whose brightness is nearest their mean. */
  #typical(first: number, end: number): number {
    const entries = this.#entries;
    let [sum, weight] = [0, 0];
    for (let at = first; at < end; at++) {
      sum += this.#brightness(at) * (entries[at] & 0xff);
      weight += entries[at] & 0xff;
    }
    let best = first;
    for (let at = first + 1; at < end; at++) {
      const error = Math.abs(this.#brightness(at) * weight - sum);
      if (error < Math.abs(this.#brightness(best) * weight - sum)) best = at;
    }
    return entries[best] >> 8;
  }

  #brightness(entry: number): number {
    const colour = this.#colours[this.#entries[entry] >> 8];
    return ((colour >> 16) & 0xff) + 2 * ((colour >> 8) & 0xff) + (colour & 0xff);
  }
}
