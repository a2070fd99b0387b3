import { encode as encodeJpeg } from "jpeg-js";
import type { Bitmap } from "../../../dat/pixels/bitmap.ts";
import { compress, packRgb565 } from "../../../dat/pixels/compress.ts";
import { PixelFormat, type RenderSurface } from "../../../dat/records/images/render-surface.ts";
import { type Encoding, halved, type Picture, paintBitmap } from "../paint/picture.ts";
import type { RecordSet } from "../record-set.ts";
import { quantise } from "./quantise.ts";

const [RED, GREEN, BLUE, ALPHA] = [0, 1, 2, 3];
export const PALETTE_SIZE = 2048;
const JPEG_QUALITY = 90;
const FLAT_TEXTURE = 2;

type Encoder = (
  bitmap: Bitmap,
  records: RecordSet,
) => Partial<RenderSurface> & { pixels: Uint8Array };

function channels(...order: number[]): Encoder {
  return ({ rgba }) => {
    const pixels = new Uint8Array((rgba.length / 4) * order.length);
    for (let i = 0; i < pixels.length; i++) {
      pixels[i] = rgba[Math.floor(i / order.length) * 4 + order[i % order.length]];
    }
    return { pixels };
  };
}

function words(pack: (red: number, green: number, blue: number, alpha: number) => number): Encoder {
  return ({ rgba }) => {
    const packed = new Uint16Array(rgba.length / 4).map((_, i) =>
      pack(rgba[i * 4], rgba[i * 4 + 1], rgba[i * 4 + 2], rgba[i * 4 + 3]),
    );
    return { pixels: new Uint8Array(packed.buffer) };
  };
}

function indexed(bytesEach: 1 | 2): Encoder {
  return (bitmap, records) => {
    const { colours, indices } = quantise(bitmap, Math.min(256 ** bytesEach, PALETTE_SIZE));
    const padded = new Uint32Array(PALETTE_SIZE);
    padded.set(colours);
    const pixels = bytesEach === 1 ? Uint8Array.from(indices) : new Uint8Array(indices.buffer);
    return { pixels, palette: records.add("Palette", { colours: padded }) };
  };
}

const ENCODERS: Record<Encoding, Encoder> = {
  R8G8B8: channels(BLUE, GREEN, RED),
  A8R8G8B8: channels(BLUE, GREEN, RED, ALPHA),
  R5G6B5: words(packRgb565),
  A4R4G4B4: words((r, g, b, a) => ((a >> 4) << 12) | ((r >> 4) << 8) | (g & 0xf0) | (b >> 4)),
  A8: channels(ALPHA),
  Index8: indexed(1),
  Index16: indexed(2),
  LandscapeRgb: channels(RED, GREEN, BLUE),
  LandscapeAlpha: channels(ALPHA),
  Jpeg: ({ width, height, rgba }) => {
    const pixels = encodeJpeg({ width, height, data: rgba }, JPEG_QUALITY).data;
    return { width: 0, height: 0, pixels };
  },
  Dxt1: (bitmap) => ({ pixels: compress(bitmap, "Dxt1") }),
  Dxt3: (bitmap) => ({ pixels: compress(bitmap, "Dxt3") }),
  Dxt5: (bitmap) => ({ pixels: compress(bitmap, "Dxt5") }),
};

/** The record's fields. An indexed image's palette is added on the way. */
export function imageOf(records: RecordSet, bitmap: Bitmap, format: Encoding): RenderSurface {
  const { width, height } = bitmap;
  const encoded = ENCODERS[format](bitmap, records);
  return { category: 0, width, height, format: PixelFormat[format], ...encoded };
}

/** `levels` are the ids of its images, the finest first. */
export function addSurfaceTexture(records: RecordSet, levels: number[], id?: number): number {
  return records.add("SurfaceTexture", { category: 0, kind: FLAT_TEXTURE, levels }, id);
}

/** Gives the id of the picture's SurfaceTexture. */
export function addTexture(records: RecordSet, picture: Picture): number {
  const image = (bitmap: Bitmap): RenderSurface => imageOf(records, bitmap, picture.format);
  return records.once(picture, () => {
    const full = paintBitmap(picture);
    const levels = picture.highres
      ? [records.addHighres(image(full)), records.add("RenderSurface", image(halved(full)))]
      : [records.add("RenderSurface", image(full))];
    return addSurfaceTexture(records, levels);
  });
}
