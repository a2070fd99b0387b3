import { decode as decodeJpeg } from "jpeg-js";
import type { Bitmap } from "../dat/pixels/bitmap.ts";
import { dxtFormatOf, unpack } from "../dat/pixels/unpack.ts";
import type { ArchiveName } from "../dat/record-source.ts";
import { PixelFormat, type RenderSurface } from "../dat/records/images/render-surface.ts";
import { SurfaceFlag } from "../dat/records/images/surface.ts";
import type { DecodedRecord } from "../dat/survey.ts";
import { pictureOf } from "../render/loading/picture.ts";
import { type Check, type Inspection, Oddities, Problems } from "./check.ts";

const PALETTE_SIZE = 2048;
/** Whether a picture can be built does not depend on its colours. */
const ANY_PALETTE = new Uint32Array(PALETTE_SIZE);
const RETAIL_LARGEST_SIDE = 1024;
const KNOWN_FLAGS = Object.values(SurfaceFlag).reduce<number>((all, flag) => all | flag, 0);

function bitmapOf(image: RenderSurface): Bitmap {
  if (image.format !== PixelFormat.Jpeg) return unpack(image, ANY_PALETTE);
  try {
    const { width, height, data } = decodeJpeg(image.pixels, { useTArray: true });
    return { width, height, rgba: data };
  } catch {
    throw new Error("this JPEG image is damaged");
  }
}

function overrunsPalette({ format, pixels }: RenderSurface): boolean {
  if (format !== PixelFormat.Index16) return false;
  for (let high = 1; high < pixels.length; high += 2)
    if (pixels[high] >= PALETTE_SIZE >> 8) return true;
  return false;
}

/** Builds images with their mip levels, as the renderer does. */
export class PictureCheck implements Inspection {
  readonly #problems = new Problems();
  readonly #oddities = new Oddities();
  /** Of one format, size and length, all build or none does, so one stands for the rest. */
  readonly #builtShapes = new Set<string>();
  #images = 0;

  add({ type, id, fields }: DecodedRecord, archive: ArchiveName): void {
    const note = (kind: string): void => this.#oddities.add(kind, id);
    if (type === "RenderSurface") {
      this.#problems.attempt(archive, id, () => this.#build(id, fields));
      if (Math.max(fields.width, fields.height) > RETAIL_LARGEST_SIDE) note("a very large image");
      if (overrunsPalette(fields)) note("an image with indices past a palette's end");
    } else if (type === "Palette") {
      if (fields.colours.length !== PALETTE_SIZE) note(`a palette not of ${PALETTE_SIZE} colours`);
    } else if (type === "SurfaceTexture") {
      if (![1, 2].includes(fields.levels.length)) note("a texture not of one or two levels");
    } else if (type === "Surface") {
      if (fields.flags & ~KNOWN_FLAGS) note("a surface with a flag that is not drawn");
    }
  }

  #build(id: number, image: RenderSurface): void {
    const { format, width, height, pixels } = image;
    const shape =
      format === PixelFormat.Jpeg ? `${id}` : [format, width, height, pixels.length].join();
    if (!this.#builtShapes.has(shape)) {
      const dxt = dxtFormatOf(image);
      pictureOf(bitmapOf(image), RETAIL_LARGEST_SIDE, dxt && { format: dxt, bytes: pixels });
      this.#builtShapes.add(shape);
    }
    this.#images++;
  }

  finish(): Check {
    const summary = `${this.#images} usable, of ${this.#builtShapes.size} formats and sizes`;
    return this.#problems.toCheck("pictures", summary, this.#oddities);
  }
}
