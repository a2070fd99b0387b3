// The DAT files name no colours, so each choice is shown as the colour itself.
import type { Gender } from "../../dat/records/tables/char-gen.ts";
import type { Records } from "../../game/assets.ts";
import { type Garment, garmentChoices } from "../../game/login/creator.ts";
import { EYES, HAIR, SKIN, shadeOf } from "../../game/login/preview.ts";
import type { NewCharacter } from "../../protocol/messages/structures/new-character.ts";

export interface Swatch {
  /** What a draft calls it. */
  readonly value: number;
  /** Red, green and blue, from 0 to 255. */
  readonly colour: readonly number[];
}

type Range = { readonly start: number; readonly count: number };

async function averageOf(records: Records, palette: number, range: Range): Promise<number[]> {
  const { colours } = await records.get("Palette", palette);
  const used = [...colours.subarray(range.start, range.start + range.count)];
  return [16, 8, 0].map((shift) => {
    const sum = used.reduce((total, colour) => total + ((colour >>> shift) & 0xff), 0);
    return Math.round(sum / Math.max(1, used.length));
  });
}

/** Its values are shades. */
export async function skinSwatches(records: Records, gender: Gender): Promise<Swatch[]> {
  const { palettes } = await records.get("PaletteSet", gender.skinPaletteSet);
  return Promise.all(
    palettes.map(async (palette, index) => ({
      value: (index + 0.5) / palettes.length,
      colour: await averageOf(records, palette, SKIN),
    })),
  );
}

export function hairSwatches(records: Records, gender: Gender, shade: number): Promise<Swatch[]> {
  return Promise.all(
    gender.hairColours.map(async (set, value) => ({
      value,
      colour: await averageOf(records, await shadeOf(records, set, shade), HAIR),
    })),
  );
}

export function eyeSwatches(records: Records, gender: Gender): Promise<Swatch[]> {
  return Promise.all(
    gender.eyeColours.map(async (palette, value) => ({
      value,
      colour: await averageOf(records, palette, EYES),
    })),
  );
}

/** Only the colours that the chosen style comes in. */
export async function garmentSwatches(
  records: Records,
  gender: Gender,
  { clothes, shades }: NewCharacter,
  garment: Garment,
): Promise<Swatch[]> {
  const table = garmentChoices(gender)[garment][clothes[garment].style]?.clothingTable;
  if (!table) return [];
  const { dyes } = await records.get("ClothingTable", table);
  const swatches = gender.clothingColours.map(async (value) => {
    const [dyed] = dyes.get(value)?.subPalettes ?? [];
    if (!dyed?.ranges.length) return [];
    const palette = await shadeOf(records, dyed.paletteSet, shades[garment]);
    const { offset: start, length: count } = dyed.ranges[0];
    return [{ value, colour: await averageOf(records, palette, { start, count }) }];
  });
  return (await Promise.all(swatches)).flat();
}

const HUES: readonly [upTo: number, name: string][] = [
  [14, "red"],
  [42, "brown"],
  [68, "yellow"],
  [165, "green"],
  [195, "teal"],
  [255, "blue"],
  [325, "purple"],
  [360, "red"],
];

/** Such as "dark green", for those who cannot see it. */
export function nameOfColour([red, green, blue]: Swatch["colour"]): string {
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  const tone = ["dark ", "", "light "][Number(most >= 80) + Number(most > 190)];
  if (most - least < 0.15 * most + 6) return most < 45 ? "black" : `${tone}grey`;
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((radians * 180) / Math.PI + 360) % 360;
  return tone + HUES.find(([upTo]) => hue <= upTo)?.[1];
}
