import type { Infer } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { elements, lengthOf, padding, when } from "../../../codec/fields.ts";
import { u8, u16, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { GFX_OBJ_BASE, PALETTE_BASE, packedId, SURFACE_TEXTURE_BASE } from "../parts/ids.ts";
import { keyed } from "../parts/keyed.ts";

const palette = packedId(PALETTE_BASE);
const texture = packedId(SURFACE_TEXTURE_BASE);

/** How a model differs from its Setup. */
export const Appearance = struct({
  padding,
  /** Retail insists on 0x11. */
  version: u8,
  paletteCount: lengthOf("subPalettes", u8),
  textureCount: lengthOf("textures", u8),
  partCount: lengthOf("parts", u8),
  palette: when(({ subPalettes }: { subPalettes: unknown[] }) => subPalettes.length > 0, palette),
  /** Offsets and lengths count eight colours each. A length of zero is the whole palette. */
  subPalettes: elements(struct({ palette, offset: u8, length: u8 })),
  textures: elements(struct({ part: u8, from: texture, to: texture })),
  parts: elements(struct({ part: u8, gfxObj: packedId(GFX_OBJ_BASE) })),
  endPadding: padding,
});
export type Appearance = Infer<typeof Appearance>;

const CoveredPart = struct({
  part: u32,
  gfxObj: u32,
  textures: list(u32, struct({ from: u32, to: u32 })),
});

const Dye = struct({
  icon: u32,
  subPalettes: list(
    u32,
    // These offsets and lengths count single colours.
    struct({ ranges: list(u32, struct({ offset: u32, length: u32 })), paletteSet: u32 }),
  ),
});

/** How a garment looks on each body, in each colour. */
export const ClothingTable = struct({
  bodyCount: lengthOf("bodies", u16),
  bodyBuckets: u16,
  /** By the wearer's Setup. */
  bodies: keyed(u32, list(u32, CoveredPart)),
  dyeCount: lengthOf("dyes", u16),
  dyeBuckets: u16,
  /** By palette template. */
  dyes: keyed(u32, Dye),
});
export type ClothingTable = Infer<typeof ClothingTable>;
