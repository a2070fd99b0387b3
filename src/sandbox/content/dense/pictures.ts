// Images by the thousand, in retail's mix of formats and sizes. Each is a copy of a few paintings.
import { PixelFormat, type RenderSurface } from "../../../dat/records/images/render-surface.ts";
import { between, type Random, seededRandom } from "../../../geometry/random.ts";
import { CLAY_TILES, SLATES } from "../art/roofing.ts";
import { BRICK, FIELDSTONE, FLAGSTONES, GRANITE, SANDSTONE } from "../art/stone.ts";
import { GEAR, SPELL_ICONS } from "../catalogue.ts";
import { addSurfaceTexture, imageOf, PALETTE_SIZE } from "../compile/image.ts";
import { quantise } from "../compile/quantise.ts";
import { addPixels } from "../icons/icon.ts";
import { type Encoding, type Picture, paintBitmap } from "../paint/picture.ts";
import type { RecordSet } from "../record-set.ts";
import { ALWAYS, FIRST } from "./ids.ts";
import { type Scale, times } from "./scale.ts";

type Size = readonly [width: number, height: number];
/** A texture with a `finer` level has a second image of twice the size, in that archive. */
type Kind = readonly [count: number, format: Encoding, size: Size, finer?: "highres" | "portal"];

const TEXTURES: readonly Kind[] = [
  [800, "Index16", [64, 64], "highres"],
  [200, "Index16", [64, 128], "highres"],
  [290, "Index16", [128, 128], "highres"],
  [760, "Dxt1", [128, 128], "highres"],
  [230, "Dxt1", [256, 256], "highres"],
  [20, "Dxt5", [128, 128], "highres"],
  [430, "Index16", [128, 128], "portal"],
  [300, "Dxt1", [256, 256], "portal"],
  [250, "Index16", [64, 64]],
  [700, "Index16", [128, 128]],
  [560, "Index16", [128, 256]],
  [480, "Index16", [256, 256]],
  [275, "Dxt1", [256, 256]],
  [100, "Dxt1", [512, 512]],
  [105, "Dxt5", [256, 256]],
  [280, "R8G8B8", [128, 128]],
  [500, "R8G8B8", [256, 256]],
  [100, "R8G8B8", [512, 512]],
];

/** Sizes that are not powers of two. They come last, and no model is painted with them. */
const PANELS: readonly Kind[] = [
  [385, "R8G8B8", [300, 200]],
  [400, "A8R8G8B8", [100, 60]],
];

const ICONS = 12_500;

const PAINTINGS = [BRICK, FIELDSTONE, FLAGSTONES, GRANITE, SANDSTONE, CLAY_TILES, SLATES].flatMap(
  (material) => ("picture" in material ? material.picture : []),
);

function eachOf(kinds: readonly Kind[], scale: Scale): Kind[] {
  return kinds.flatMap((kind) => times(scale(kind[0]), () => kind));
}

/** How many textures there are for models, from `FIRST.texture` on. */
export function textureCount(scale: Scale): number {
  return TEXTURES.reduce((sum, [count]) => sum + scale(count), 0);
}

/** For each texel of a picture of one size, the index of the nearest in one of another. */
export function nearestTexels([width, height]: Size, from: Size): Uint32Array {
  return new Uint32Array(width * height).map((_, texel) => {
    const [x, y] = [(texel % width) / width, Math.floor(texel / width) / height];
    return Math.floor(y * from[1]) * from[0] + Math.floor(x * from[0]);
  });
}

/** Darkens each channel of colours of four bytes by a share of its own. White stays, being an outline. */
function tinted(colours: Uint32Array, random: Random): Uint32Array {
  const [low, middle, high] = times(3, () => between(random, 0.6, 1));
  const dimmed = (colour: number, shift: number, share: number): number =>
    (((colour >> shift) & 0xff) * share) << shift;
  return colours.map((colour) =>
    colour === 0xffffffff
      ? colour
      : (colour & 0xff000000) |
        dimmed(colour, 0, low) |
        dimmed(colour, 8, middle) |
        dimmed(colour, 16, high),
  );
}

/** One painting, which is encoded once for each format and size. */
class Original {
  /** For its indexed images. */
  readonly colours = new Uint32Array(PALETTE_SIZE);
  readonly #size: Size;
  readonly #texels: Uint32Array;
  readonly #indices: Uint16Array;
  readonly #images = new Map<string, RenderSurface>();

  constructor(picture: Picture) {
    const bitmap = paintBitmap(picture);
    const { colours, indices } = quantise(bitmap, PALETTE_SIZE);
    this.colours.set(colours);
    this.#size = picture.size;
    this.#texels = new Uint32Array(bitmap.rgba.buffer);
    this.#indices = indices;
  }

  image(records: RecordSet, format: Encoding, size: Size): RenderSurface {
    const key = `${format} ${size}`;
    const image = this.#images.get(key) ?? this.#encode(records, format, size);
    this.#images.set(key, image);
    return image;
  }

  #encode(records: RecordSet, format: Encoding, size: Size): RenderSurface {
    const [width, height] = size;
    const nearest = nearestTexels(size, this.#size);
    if (format === "Index16") {
      const indices = new Uint16Array(nearest.map((texel) => this.#indices[texel]));
      const pixels = new Uint8Array(indices.buffer);
      return { category: 0, width, height, format: PixelFormat.Index16, pixels };
    }
    const rgba = new Uint8Array(nearest.map((texel) => this.#texels[texel]).buffer);
    return imageOf(records, { width, height, rgba }, format);
  }
}

function addTextures(records: RecordSet, scale: Scale): void {
  const random = seededRandom(5);
  const originals = PAINTINGS.map((picture) => new Original(picture));
  // Any run of textures then has the whole mix.
  const shuffled = eachOf(TEXTURES, scale)
    .map((kind) => ({ kind, luck: random() }))
    .sort((a, b) => a.luck - b.luck)
    .map(({ kind }) => kind);
  [...shuffled, ...eachOf(PANELS, scale)].forEach(([, format, size, finer], index) => {
    const original = originals[index % originals.length];
    const palette =
      format === "Index16"
        ? records.add("Palette", { colours: tinted(original.colours, random) })
        : undefined;
    const image = (factor: number): RenderSurface => ({
      ...original.image(records, format, [size[0] * factor, size[1] * factor]),
      palette,
    });
    const levels = [records.add("RenderSurface", image(1))];
    if (finer === "highres") levels.unshift(records.addHighres(image(2)));
    if (finer === "portal") levels.unshift(records.add("RenderSurface", image(2)));
    addSurfaceTexture(records, levels, FIRST.texture + index);
  });
}

function addIcons(records: RecordSet, scale: Scale): void {
  const random = seededRandom(6);
  const texelsOf = (id: number): Uint32Array =>
    new Uint32Array(records.read("RenderSurface", id).pixels.slice().buffer);
  const spells = Object.values(SPELL_ICONS).map(texelsOf);
  const items = Object.values(GEAR).map(({ icon }) => texelsOf(icon));
  for (let index = 0; index < scale(ICONS, ALWAYS.spellIcons); index++) {
    const originals = index < ALWAYS.spellIcons ? spells : items;
    const { buffer } = tinted(originals[index % originals.length], random);
    addPixels(records, new Uint8ClampedArray(buffer), FIRST.icon + index);
  }
}

export function addPictures(records: RecordSet, scale: Scale): void {
  addTextures(records, scale);
  addIcons(records, scale);
}
