import { DatError } from "../../dat/dat-error.ts";
import type { Bitmap } from "../../dat/pixels/bitmap.ts";
import { unpack } from "../../dat/pixels/unpack.ts";
import type { RecordReader } from "../../dat/record-reader.ts";
import { ARCHIVE_FILES } from "../../dat/record-source.ts";
import { PixelFormat, type RenderSurface } from "../../dat/records/images/render-surface.ts";
import type { Appearance } from "../../protocol/messages/structures/appearance.ts";
import { blaming } from "../../world/loading/world-decoder.ts";
import { SharedCache } from "../../world/shared-cache.ts";

export type Dyes = Appearance["palettes"];

/** One way of colouring a SurfaceTexture. */
export interface Colouring {
  readonly texture: number;
  /** Whether the palette's first colours stand for holes. */
  readonly clipped: boolean;
  /** Used in place of the image's own palette. */
  readonly palette?: { readonly base: number; readonly dyes: Dyes } | undefined;
}

export interface StoredImage extends RenderSurface {
  readonly id: number;
}

const KEPT_IMAGES = 64;
const PALETTE_SIZE = 2048;
const CLEAR_COLOURS = 8;

/** Finds the image behind a SurfaceTexture, and turns it into colours. */
export class Images {
  readonly #images: SharedCache<number, StoredImage>;
  readonly #palettes: SharedCache<number, Uint32Array>;

  constructor(records: RecordReader) {
    this.#images = new SharedCache(KEPT_IMAGES, (texture) => finestImage(records, texture));
    this.#palettes = new SharedCache(KEPT_IMAGES, async (id) => {
      const { colours } = await records.get("Palette", id);
      // Retail spreads an old palette of 256 colours over the whole range.
      if (colours.length !== 256) return colours;
      return Uint32Array.from({ length: PALETTE_SIZE }, (_, index) => colours[index >> 3]);
    });
  }

  stored(texture: number): Promise<StoredImage> {
    return this.#images.get(texture);
  }

  async bitmap(colouring: Colouring): Promise<Bitmap> {
    const image = await this.stored(colouring.texture);
    if (image.format === PixelFormat.Jpeg) return decodeJpeg(image);
    const colours = image.palette ? await this.#colours(image.palette, colouring) : undefined;
    return blaming("portal", image.id, () => unpack(image, colours));
  }

  async #colours(own: number, { palette, clipped }: Colouring): Promise<Uint32Array> {
    // A copy, or one object's dye would stain everything else that uses the palette.
    const colours = (await this.#palettes.get(palette?.base ?? own)).slice();
    for (const dye of palette?.dyes ?? []) {
      const end = Math.min(dye.start + dye.count, colours.length);
      const source = await this.#palettes.get(dye.palette);
      if (dye.start < end) colours.set(source.subarray(dye.start, end), dye.start);
    }
    return clipped ? colours.fill(0, 0, CLEAR_COLOURS) : colours;
  }
}

/** The finest level is often in the high-resolution file alone, which a player may not have. */
async function finestImage(records: RecordReader, texture: number): Promise<StoredImage> {
  for (const id of (await records.get("SurfaceTexture", texture)).levels) {
    const image = await records.find("RenderSurface", id);
    if (image) return { ...image, id };
  }
  throw new DatError(ARCHIVE_FILES.portal, "none of its images is in the files", texture);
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
