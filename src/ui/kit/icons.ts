import { unpack } from "../../dat/pixels/unpack.ts";
import type { Records } from "../../game/assets.ts";

/** An object's `weenie` has this shape. */
export interface IconLayers {
  readonly icon: number;
  readonly iconUnderlay?: number | undefined;
  readonly iconOverlay?: number | undefined;
  readonly iconEffects?: number | undefined;
}

/** By bit: magical, poisoned, health, mana, stamina, then fire and the other kinds of damage. */
const AURAS = [
  0x4f8cff, 0x58c84a, 0xf0483c, 0x4f8cff, 0xf0d040, 0xff8a28, 0xc070ff, 0xbfeaff, 0x8cf03c,
  0xb8b8b8, 0xb8b8b8, 0xb8b8b8, 0x8a3cc8,
];

/** Pure white in an item's icon is its outline, which shows what magic it has. */
function tintOutline(rgba: Uint8Array, effects: number): void {
  const colour = AURAS.find((_, bit) => effects & (1 << bit)) ?? 0;
  for (let at = 0; at < rgba.length; at += 4) {
    if ((rgba[at] & rgba[at + 1] & rgba[at + 2]) !== 0xff) continue;
    rgba.set([colour >> 16, colour >> 8, colour], at);
  }
}

async function paint(records: Records, id: number, effects?: number): Promise<ImageBitmap> {
  const { width, height, rgba } = unpack(await records.get("RenderSurface", id));
  if (effects !== undefined) tintOutline(rgba, effects);
  return createImageBitmap(new ImageData(new Uint8ClampedArray(rgba), width, height));
}

/** Pictures from the DAT files, each read once. */
export class Icons {
  readonly #records: Records;
  readonly #pictures = new Map<string, Promise<ImageBitmap | undefined>>();

  constructor(records: Records) {
    this.#records = records;
  }

  /** From bottom to top. Servers name icons that the files lack, and those are left out. */
  async layersOf(layers: IconLayers, isItem: boolean): Promise<ImageBitmap[]> {
    const pictures = await Promise.all([
      this.#picture(layers.iconUnderlay),
      this.#picture(layers.icon, isItem ? (layers.iconEffects ?? 0) : undefined),
      this.#picture(layers.iconOverlay),
    ]);
    return pictures.filter((picture) => picture !== undefined);
  }

  #picture(id: number | undefined, effects?: number): Promise<ImageBitmap | undefined> | undefined {
    if (!id) return undefined;
    const key = `${id} ${effects}`;
    const picture =
      this.#pictures.get(key) ?? paint(this.#records, id, effects).catch(() => undefined);
    this.#pictures.set(key, picture);
    return picture;
  }
}
