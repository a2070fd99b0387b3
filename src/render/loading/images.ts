import { DatError } from "../../dat/dat-error.ts";
import type { Bitmap } from "../../dat/pixels/bitmap.ts";
import { unpack } from "../../dat/pixels/unpack.ts";
import type { RecordReader } from "../../dat/record-reader.ts";
import { ARCHIVE_FILES } from "../../dat/record-source.ts";
import { PixelFormat, type RenderSurface } from "../../dat/records/images/render-surface.ts";
import type { SurfaceTexture } from "../../dat/records/images/surface.ts";
import type { Appearance } from "../../protocol/messages/structures/appearance.ts";
import type { Faults } from "../../world/loading/faults.ts";
import { blaming } from "../../world/loading/world-decoder.ts";
import { SharedCache } from "../../world/shared-cache.ts";

/** One way of colouring a SurfaceTexture. */
export interface Colouring {
  readonly texture: number;
  /** Whether the palette's first colours stand for holes. */
  readonly clipped: boolean;
  /** Whether each wearer's palette takes the place of the image's own. */
  readonly dyed?: true;
}

/** A wearer's palette: the base, with ranges of others laid over it. */
export interface Dyeing {
  readonly base: number;
  readonly dyes: Appearance["palettes"];
}

export interface StoredImage extends RenderSurface {
  readonly id: number;
}

export const PALETTE_SIZE = 2048;
export const CLEAR_COLOURS = 8;
const KEPT_IMAGES = 64;
const KEPT_PALETTES = 256;
const GREY = 0xff808080;

/** Finds the image behind a SurfaceTexture, and turns it into colours. */
export class Images {
  readonly #textures: SharedCache<number, SurfaceTexture>;
  readonly #images: SharedCache<number, StoredImage | undefined>;
  readonly #palettes: SharedCache<number, Uint32Array>;

  constructor(records: RecordReader) {
    this.#textures = new SharedCache(KEPT_IMAGES, (id) => records.get("SurfaceTexture", id));
    this.#images = new SharedCache(KEPT_IMAGES, async (id) => {
      const image = await records.find("RenderSurface", id);
      return image && { ...image, id };
    });
    this.#palettes = new SharedCache(KEPT_PALETTES, async (id) => {
      const { colours } = await records.get("Palette", id);
      // Retail spreads an old palette of 256 colours over the whole range.
      if (colours.length !== 256) return colours;
      return Uint32Array.from({ length: PALETTE_SIZE }, (_, index) => colours[index >> 3]);
    });
  }

  /**
   * Of two levels, retail takes the smaller by default. The finest is often in the high-resolution
   * file alone, which a player may not have.
   */
  async stored(texture: number, finest = false): Promise<StoredImage> {
    const { levels } = await this.#textures.get(texture);
    for (const id of finest ? levels : levels.toReversed()) {
      const image = await this.#images.get(id);
      if (image) return image;
    }
    throw new DatError(ARCHIVE_FILES.portal, "none of its images is in the files", texture);
  }

  /** In the image's own palette, if it has one. */
  async bitmap({ texture, clipped }: Colouring, finest = false): Promise<Bitmap> {
    const image = await this.stored(texture, finest);
    if (image.format === PixelFormat.Jpeg) return decodeJpeg(image);
    const own = image.palette ? await this.palette(image.palette) : undefined;
    const colours = clipped ? own?.slice().fill(0, 0, CLEAR_COLOURS) : own;
    const bitmap = blaming("portal", image.id, () => unpack(image, colours));
    return image.format === PixelFormat.A8 ? blackened(bitmap) : bitmap;
  }

  /** As 0xAARRGGBB. All who ask share it. */
  palette(id: number): Promise<Uint32Array> {
    return this.#palettes.get(id);
  }

  /** A dye that cannot be read is left off, and such a base is grey. */
  async dyed({ base, dyes }: Dyeing, faults: Faults): Promise<Uint32Array> {
    const ranges = [{ palette: base, start: 0, count: PALETTE_SIZE }, ...dyes];
    const sources = await Promise.all(
      ranges.map(({ palette }) => faults.survive(this.palette(palette))),
    );
    const colours = new Uint32Array(PALETTE_SIZE).fill(GREY);
    for (const [index, { start, count }] of ranges.entries()) {
      const range = sources[index]?.subarray(start, Math.min(start + count, PALETTE_SIZE));
      if (range?.length) colours.set(range, start);
    }
    return colours;
  }
}

/** On a surface, an image that has only alpha is black, as Direct3D 9's reference says under D3DFORMAT. */
function blackened(bitmap: Bitmap): Bitmap {
  return { ...bitmap, rgba: bitmap.rgba.map((value, at) => (at % 4 === 3 ? value : 0)) };
}

async function decodeJpeg({ id, pixels }: StoredImage): Promise<Bitmap> {
  const decoded = await createImageBitmap(new Blob([pixels as BlobPart])).catch(() => {
    throw new DatError(ARCHIVE_FILES.portal, "this JPEG image is damaged", id);
  });
  const { width, height } = decoded;
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("The browser gave no canvas to decode a JPEG image on.");
  canvas.drawImage(decoded, 0, 0);
  decoded.close();
  return {
    width,
    height,
    rgba: new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer),
  };
}
