import { u32Array } from "../../../codec/bulk.ts";
import type { Infer } from "../../../codec/codec.ts";
import { counted, list } from "../../../codec/collections.ts";
import { u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";

/** Colours as 0xAARRGGBB. Each of retail's has 2,048. */
export const Palette = struct({ colours: counted(u32, u32Array) });
export type Palette = Infer<typeof Palette>;

/** Palettes for shades from 0 to 1. */
export const PaletteSet = struct({ palettes: list(u32, u32) });
export type PaletteSet = Infer<typeof PaletteSet>;
