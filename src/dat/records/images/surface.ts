import type { Infer } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { when } from "../../../codec/fields.ts";
import { f32, u8, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";

export const SurfaceFlag = {
  Solid: 0x1,
  Image: 0x2,
  /** An image with holes: it is alpha-tested, and palette indices 0 to 7 are clear. */
  ClipMap: 0x4,
  /** Retail also sets this on loading, for any translucency over 0.0002. */
  Translucent: 0x10,
  Alpha: 0x100,
  InverseAlpha: 0x200,
  Additive: 0x10000,
} as const;

function isTextured({ flags }: { flags: number }): boolean {
  return (flags & (SurfaceFlag.Image | SurfaceFlag.ClipMap)) !== 0;
}

/** What a polygon is painted with. */
export const Surface = struct({
  flags: u32,
  /** A SurfaceTexture. */
  texture: when(isTextured, u32),
  /** Retail prefers the image's own palette. */
  palette: when(isTextured, u32),
  /** 0xAARRGGBB */
  colour: when((surface: { flags: number }) => !isTextured(surface), u32),
  translucency: f32,
  luminosity: f32,
  diffuse: f32,
});
export type Surface = Infer<typeof Surface>;

export const SurfaceTexture = struct({
  /** Always 0 in retail's files. */
  category: u32,
  /** Always 2, a flat texture, in retail's files. */
  kind: u8,
  /** One or two RenderSurfaces, the finest first. That one is often in the high-resolution file alone. */
  levels: list(u32, u32),
});
export type SurfaceTexture = Infer<typeof SurfaceTexture>;
