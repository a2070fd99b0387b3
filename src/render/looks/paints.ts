import { DYE_ROW_BYTES, DyeTable } from "../gpu/dye-table.ts";
import { TextureStore } from "../gpu/texture-store.ts";
import type { SurfacePicture } from "../loading/graphics-decoder.ts";
import type { Colouring, Dyeing } from "../loading/images.ts";
import { bytesOf, pictureOf, SMALLEST_SIZE } from "../loading/picture.ts";
import type { Paint } from "./look.ts";
import type { Workshop } from "./looks.ts";
import { Pool } from "./pool.ts";

/** A wearer's colours. */
export interface Palette {
  /** In the dye table. */
  readonly row: number;
  readonly bytes: number;
}

const WHITE = { width: 1, height: 1, rgba: Uint8Array.of(0xff, 0xff, 0xff, 0xff) };
/** Of the GPU's bytes, what pictures may take that no look has any more. */
const SPARE_PICTURES = 1 / 8;
const NO_ROOM = "The GPU has no room for more pictures, so some things are drawn grey.";

/** The pictures and palettes on the GPU, each for as long as it is in use. */
export class Paints {
  readonly pictures: Pool<Colouring, Paint>;
  readonly palettes: Pool<Dyeing, Palette>;
  /** Solid colours tint this, so that they need no shader of their own. */
  readonly white: Paint;
  readonly #workshop: Workshop;
  readonly #dyes: DyeTable;
  readonly #pages: TextureStore;
  readonly #dropSpares: () => void;

  /** `dropSpares` lets go of whatever is only kept in case it is wanted again. */
  constructor(workshop: Workshop, dropSpares: () => void) {
    const { device, quality, warn } = workshop;
    this.#workshop = workshop;
    this.#dropSpares = dropSpares;
    this.#pages = new TextureStore(device);
    this.#dyes = new DyeTable(device);
    const small = pictureOf(WHITE, Infinity);
    const white = this.#paint({ ...small, cutoff: 0, faults: [] });
    if (!white) throw new Error(NO_ROOM);
    this.white = white;
    this.pictures = new Pool({
      create: (colouring) => this.#loadPicture(colouring),
      destroy: (paint) => this.#remove(paint),
      failed: warn,
      spareBytes: quality.gpuBytes * SPARE_PICTURES,
      leastBytes: bytesOf(small),
    });
    this.palettes = new Pool({
      create: (dyeing) => this.#loadPalette(dyeing),
      destroy: ({ row }) => this.#dyes.remove({ start: row, length: 1 }),
      failed: warn,
      spareBytes: 0,
    });
  }

  /** One for which there is no room is loaded again, small. */
  async #loadPicture(colouring: Colouring): Promise<Paint> {
    for (const largest of [this.#workshop.quality.largestTexture, SMALLEST_SIZE]) {
      const picture = await this.#decode(colouring, largest);
      const paint = await this.#upload(() => this.#paint(picture));
      if (paint) return paint;
    }
    throw new Error(NO_ROOM);
  }

  async #loadPalette(dyeing: Dyeing): Promise<Palette> {
    const picture = await this.#decode(dyeing, Infinity);
    const rows = await this.#upload(() => this.#dyes.add(picture));
    if (!rows) throw new Error(NO_ROOM);
    return { row: rows.start, bytes: DYE_ROW_BYTES };
  }

  async #decode(request: Colouring | Dyeing, largest: number): Promise<SurfacePicture> {
    const { device, loader, quality, warn } = this.#workshop;
    const limits = { largest, finest: quality.finestPictures, compressed: device.s3tc !== null };
    const picture = await loader.picture(request, limits);
    picture.faults.forEach(warn);
    return picture;
  }

  async #upload<T>(store: () => T | undefined): Promise<T | undefined> {
    const { work } = this.#workshop;
    const stored = await work.add(store);
    if (stored) return stored;
    this.#dropSpares();
    return work.add(store);
  }

  #paint(picture: SurfacePicture): Paint | undefined {
    const { format, size, share, cutoff } = picture;
    const bytes = bytesOf(picture);
    if (format !== "indexed") {
      const place = this.#pages.add(picture);
      return place && { place, span: share, cutoff, bytes };
    }
    const rows = this.#dyes.add(picture);
    const span = [size * share[0], size * share[1]] as const;
    return rows && { place: { page: this.#dyes, rows }, span, cutoff, bytes };
  }

  #remove({ place }: Paint): void {
    if ("rows" in place) this.#dyes.remove(place.rows);
    else this.#pages.remove(place);
  }
}
