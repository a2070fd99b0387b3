import { PixelFormat } from "../../../dat/records/images/render-surface.ts";
import { clamp, mix } from "../../../geometry/scalar.ts";
import { isDyeable } from "../figure/flesh.ts";
import type { Material } from "../paint/material.ts";
import { type Picture, paintBitmap } from "../paint/picture.ts";
import type { RecordSet } from "../record-set.ts";
import { ICON_SIZE, SKETCH_SIZE, type Sketch } from "./sketch.ts";

/** Blue, green, red and alpha for each texel, as the record has them. */
export type Icon = Uint8ClampedArray;

const OUTLINE = 0x12;
/** Retail keeps pure white for an item's outline, which it recolours to show the item's magic. */
const BRIGHTEST = 0xfe;
/** The category of retail's icons and panels. */
const INTERFACE_ART = 6;

const paintings = new WeakMap<Picture, Uint8Array>();

function texelAt(width: number, height: number, u: number, v: number): number {
  return Math.floor(clamp(v, 0, 0.999) * height) * width + Math.floor(clamp(u, 0, 0.999) * width);
}

/** 0xRRGGBB, with anything above. */
function colourAt(material: Material, u: number, v: number, palette?: Uint32Array): number {
  if ("colour" in material) return material.colour;
  if ("picture" in material) {
    const { picture } = material;
    if (!paintings.has(picture)) paintings.set(picture, paintBitmap(picture).rgba);
    const rgba = paintings.get(picture) as Uint8Array;
    const at = 4 * texelAt(picture.size[0], picture.size[1], u, v);
    return (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
  }
  if (!palette || !isDyeable(material)) throw new Error("An icon needs its subject's palette");
  return palette[material.indices[texelAt(material.width, material.height, u, v)]];
}

/** Colours a sketch, and draws a line round it: white for an item, and otherwise dark. */
export function inked(
  { materials, us, vs, lights }: Sketch,
  palette?: Uint32Array,
  isItem = false,
): Icon {
  const sums = new Float32Array(ICON_SIZE ** 2 * 4);
  for (let at = 0; at < materials.length; at++) {
    const material = materials[at];
    if (!material) continue;
    const colour = colourAt(material, us[at], vs[at], palette);
    const light = mix(lights[at], 1.1, material.luminosity ?? 0);
    const texel = 4 * (Math.floor(at / SKETCH_SIZE / 2) * ICON_SIZE + ((at % SKETCH_SIZE) >> 1));
    for (let channel = 0; channel < 3; channel++) {
      sums[texel + channel] += Math.min(BRIGHTEST, ((colour >> (8 * channel)) & 0xff) * light) / 4;
    }
    sums[texel + 3] += 1 / 4;
  }
  return outlined(sums, isItem);
}

/** `sums` has each texel's colour, times the share of it that is covered, and then that share. */
function outlined(sums: Float32Array, isItem: boolean): Icon {
  const cover = (x: number, y: number): number =>
    x < 0 || x >= ICON_SIZE ? 0 : (sums[4 * (y * ICON_SIZE + x) + 3] ?? 0);
  const icon = new Uint8ClampedArray(sums.length);
  for (let texel = 0; texel < ICON_SIZE ** 2; texel++) {
    const x = texel % ICON_SIZE;
    const y = Math.floor(texel / ICON_SIZE);
    const own = cover(x, y);
    const near = Math.max(cover(x - 1, y), cover(x + 1, y), cover(x, y - 1), cover(x, y + 1));
    // A dark line can end in a half-covered texel, but a white one would look broken there.
    if (own === 0 && near < (isItem ? 0.25 : 0.5)) continue;
    for (let at = 4 * texel; at < 4 * texel + 3; at++) icon[at] = sums[at] + OUTLINE * (1 - own);
    icon.fill(0xff, isItem && own === 0 ? 4 * texel : 4 * texel + 3, 4 * texel + 4);
  }
  return icon;
}

export function addPixels(records: RecordSet, icon: Icon, id?: number): number {
  const [width, height] = [ICON_SIZE, ICON_SIZE];
  const pixels = new Uint8Array(icon.buffer);
  const image = { category: INTERFACE_ART, width, height, format: PixelFormat.A8R8G8B8, pixels };
  return records.add("RenderSurface", image, id);
}

export function addIcon(
  records: RecordSet,
  drawing: Sketch,
  id?: number,
  palette?: Uint32Array,
): number {
  return addPixels(records, inked(drawing, palette), id);
}

export function addItemIcon(
  records: RecordSet,
  drawing: Sketch,
  id?: number,
  palette?: Uint32Array,
): number {
  return addPixels(records, inked(drawing, palette, true), id);
}
