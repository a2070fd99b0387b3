import { type Codec, convert, type Infer } from "../../../codec/codec.ts";
import { elements, lengthOf, padding, when } from "../../../codec/fields.ts";
import { u8 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { constant, packedRecordId } from "../wire/fields.ts";

const paletteId = packedRecordId(0x0400_0000);
const textureId = packedRecordId(0x0500_0000);
const meshId = packedRecordId(0x0100_0000);

const COLOURS_PER_UNIT = 8;
const COLOURS_IN_PALETTE = 2048;

const firstColour: Codec<number> = convert(
  u8,
  (units) => units * COLOURS_PER_UNIT,
  (colour) => colour / COLOURS_PER_UNIT,
);

/** A whole palette is one unit too many for a byte, and is stored as zero. */
const colourCount: Codec<number> = convert(
  u8,
  (units) => units * COLOURS_PER_UNIT || COLOURS_IN_PALETTE,
  (count) => (count % COLOURS_IN_PALETTE) / COLOURS_PER_UNIT,
);

/** How an object differs from its model: dyed ranges of colour, swapped textures, swapped parts. */
export const Appearance = struct({
  version: constant(u8, 0x11),
  paletteCount: lengthOf("palettes", u8),
  textureCount: lengthOf("textures", u8),
  partCount: lengthOf("parts", u8),
  basePalette: when((earlier: { palettes: unknown[] }) => earlier.palettes.length > 0, paletteId),
  palettes: elements(struct({ palette: paletteId, start: firstColour, count: colourCount })),
  textures: elements(struct({ part: u8, from: textureId, to: textureId })),
  parts: elements(struct({ part: u8, mesh: meshId })),
  padding,
});
export type Appearance = Infer<typeof Appearance>;
