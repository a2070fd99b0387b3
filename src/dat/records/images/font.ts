import type { Infer } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { i8, u8, u16, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";

/** Where a character is in the font's images, and the room around it. All in pixels. */
const Glyph = struct({
  character: u16,
  x: u16,
  y: u16,
  width: u8,
  height: u8,
  spaceBefore: i8,
  spaceAfter: i8,
  spaceAbove: i8,
});

export const Font = struct({
  maxHeight: u32,
  maxWidth: u32,
  glyphs: list(u32, Glyph),
  horizontalBorder: u32,
  verticalBorder: u32,
  baseline: u32,
  foregroundImage: u32,
  backgroundImage: u32,
});
export type Font = Infer<typeof Font>;
