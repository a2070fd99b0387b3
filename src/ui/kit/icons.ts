import { RecentMap } from "../../common/recent-map.ts";
import type { Bitmap } from "../../dat/pixels/bitmap.ts";
import { unpack } from "../../dat/pixels/unpack.ts";
import type { Records } from "../../game/assets.ts";
import type { IconRecipe, Layer } from "./icon-layers.ts";

export const ICON_SIZE = 32;
const BYTES = ICON_SIZE * ICON_SIZE * 4;
const MASTER_MAP = 0x25000000;
/** Of pictures, and of composed icons: 16 MB each. */
const MOST_KEPT = 4096;
/** Records come in the order asked and cannot be called off, so the rest wait here, where they can. */
const MOST_AT_ONCE = 48;

/** Four bytes to a pixel. */
type Pixels = Uint8ClampedArray<ArrayBuffer>;

function resized({ width, height, rgba }: Bitmap): Pixels {
  const pixels = new Uint8ClampedArray(BYTES);
  for (let at = 0; at < BYTES; at += 4) {
    const x = Math.floor((((at / 4) % ICON_SIZE) * width) / ICON_SIZE);
    const y = Math.floor((Math.floor(at / 4 / ICON_SIZE) * height) / ICON_SIZE);
    const from = 4 * (y * width + x);
    pixels.set(rgba.subarray(from, from + 4), at);
  }
  return pixels;
}

function paintOver(below: Pixels, above: Pixels): void {
  for (let at = 0; at < BYTES; at += 4) {
    const top = above[at + 3];
    if (top === 0) continue;
    const rest = below[at + 3] * (1 - top / 255);
    for (let part = at; part < at + 3; part++) {
      below[part] = (above[part] * top + below[part] * rest) / (top + rest);
    }
    below[at + 3] = top + rest;
  }
}

function stacked(layers: readonly (Pixels | undefined)[]): Pixels {
  const pixels = new Uint8ClampedArray(BYTES);
  for (const layer of layers) if (layer) paintOver(pixels, layer);
  return pixels;
}

function fillWhite(figure: Pixels, outline: Pixels): void {
  for (let at = 0; at < BYTES; at += 4) {
    const isWhite = (figure[at] & figure[at + 1] & figure[at + 2] & figure[at + 3]) === 0xff;
    if (isWhite) figure.set(outline.subarray(at, at + 4), at);
  }
}

function kept<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** Composes icons from the DAT files. Servers name pictures that the files lack, and those are left out. */
export class Icons {
  readonly #records: Records;
  readonly #maps = new Map<number, Promise<ReadonlyMap<number, number> | undefined>>();
  readonly #pictures = new RecentMap<number, Promise<Pixels | undefined>>(MOST_KEPT);
  readonly #icons = new RecentMap<string, Promise<Pixels>>(MOST_KEPT);
  readonly #underWay = new Set<Promise<Pixels>>();

  constructor(records: Records) {
    this.#records = records;
  }

  /** Gives nothing for one that is called off before its turn, such as a row that has scrolled by. */
  async composed(recipe: IconRecipe, signal?: AbortSignal): Promise<Pixels | undefined> {
    const key = JSON.stringify(recipe);
    while (this.#underWay.size >= MOST_AT_ONCE && !this.#icons.has(key)) {
      await Promise.all(this.#underWay);
      if (signal?.aborted) return undefined;
    }
    return kept(this.#icons, key, () => {
      const icon = this.#compose(recipe).finally(() => this.#underWay.delete(icon));
      this.#underWay.add(icon);
      return icon;
    });
  }

  async #compose(recipe: IconRecipe): Promise<Pixels> {
    const lists = [recipe.under, recipe.figure, [recipe.outline ?? 0], recipe.over];
    // Records come in the order asked. Shared layers must not queue behind a long list's figures.
    const ids = await Promise.all(
      lists.map((list) => Promise.all(list.map((each) => this.#idOf(each)))),
    );
    const load = (list: (number | undefined)[]): Promise<(Pixels | undefined)[]> =>
      Promise.all(list.map((id) => this.#picture(id)));
    const [under, figures, [outline], over] = await Promise.all(ids.map(load));
    const figure = stacked(figures);
    if (outline) fillWhite(figure, outline);
    return stacked([...under, figure, ...over]);
  }

  async #picture(id: number | undefined): Promise<Pixels | undefined> {
    if (!id) return undefined;
    const read = async (): Promise<Pixels> =>
      resized(unpack(await this.#records.get("RenderSurface", id)));
    return kept(this.#pictures, id, () => read().catch(() => undefined));
  }

  async #idOf(layer: Layer): Promise<number | undefined> {
    if (typeof layer === "number") return layer;
    const { map: key, rows } = layer;
    const mapId = (await this.#map(MASTER_MAP))?.get(key);
    const ids = mapId ? await this.#map(mapId) : undefined;
    return rows.map((row) => ids?.get(row)).find(Boolean);
  }

  #map(id: number): Promise<ReadonlyMap<number, number> | undefined> {
    return kept(this.#maps, id, () =>
      this.#records.get("EnumIdMap", id).then(
        ({ client }) => client.ids,
        () => undefined,
      ),
    );
  }
}
