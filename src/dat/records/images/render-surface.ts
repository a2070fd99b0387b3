import { bytes } from "../../../codec/bulk.ts";
import type { Infer } from "../../../codec/codec.ts";
import { counted } from "../../../codec/collections.ts";
import { when } from "../../../codec/fields.ts";
import { u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";

/** Direct3D's formats, which name channels from the high bits down, and the game's own. */
export const PixelFormat = {
  R8G8B8: 20,
  A8R8G8B8: 21,
  X8R8G8B8: 22,
  R5G6B5: 23,
  A1R5G5B5: 25,
  A4R4G4B4: 26,
  A8: 28,
  Index8: 41,
  Index16: 101,
  /** Red in the first byte, unlike R8G8B8. */
  LandscapeRgb: 243,
  LandscapeAlpha: 244,
  /** A whole JPEG file. The record's width and height are zero. */
  Jpeg: 500,
  Dxt1: 0x31545844,
  Dxt3: 0x33545844,
  Dxt5: 0x35545844,
} as const;

function isIndexed({ format }: { format: number }): boolean {
  return format === PixelFormat.Index8 || format === PixelFormat.Index16;
}

/** One image, without mipmaps. Decoding does not check that its pixels match its size. */
export const RenderSurface = struct({
  category: u32,
  width: u32,
  height: u32,
  format: u32,
  pixels: counted(u32, bytes),
  palette: when(isIndexed, u32),
});
export type RenderSurface = Infer<typeof RenderSurface>;
