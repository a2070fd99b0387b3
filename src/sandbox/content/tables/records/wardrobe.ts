import type { ClothingTable } from "../../../../dat/records/tables/appearance.ts";
import { FIGURE, PALETTE_RANGES } from "../../figure/ids.ts";
import { paletteOf } from "../../figure/palette.ts";
import { GARMENTS } from "../../objects/items.ts";
import type { RecordSet } from "../../record-set.ts";
import { DYES, EYES, HAIR, SKIN, type Tint } from "../colours.ts";
import { BUCKETS, NO_ICON } from "../ids.ts";

function addTint(records: RecordSet, { paletteSet, shades }: Tint): void {
  for (const { palette, colour } of shades) records.add("Palette", paletteOf(colour), palette);
  records.add("PaletteSet", { palettes: shades.map(({ palette }) => palette) }, paletteSet);
}

/** The figure is modelled dressed, so a garment only dyes its range of the palette. */
function clothingTable(garment: keyof typeof GARMENTS): ClothingTable {
  const { first, count } = PALETTE_RANGES[garment];
  const ranges = [{ offset: first, length: count }];
  return {
    bodyBuckets: BUCKETS,
    bodies: new Map([[FIGURE.setup, []]]),
    dyeBuckets: BUCKETS,
    dyes: new Map(
      Object.values(DYES).map(({ id, paletteSet }) => [
        id,
        { icon: NO_ICON, subPalettes: [{ ranges, paletteSet }] },
      ]),
    ),
  };
}

export function addWardrobe(records: RecordSet): void {
  const tints = [SKIN, ...Object.values(HAIR), ...Object.values(EYES), ...Object.values(DYES)];
  for (const tint of tints) addTint(records, tint);
  for (const garment of ["shirt", "trousers", "boots"] as const) {
    records.add(
      "ClothingTable",
      clothingTable(garment),
      GARMENTS[garment].properties.clothingTable,
    );
  }
}
