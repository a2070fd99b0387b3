import type { Appearance as RecordedAppearance } from "../../dat/records/tables/appearance.ts";
import type { Gender } from "../../dat/records/tables/char-gen.ts";
import { clamp } from "../../geometry/scalar.ts";
import type { Appearance } from "../../protocol/messages/structures/appearance.ts";
import type { NewCharacter } from "../../protocol/messages/structures/new-character.ts";
import type { Records } from "../assets.ts";
import { type Garment, garmentChoices } from "./creator.ts";
import { buildOf } from "./heritages.ts";

/** What it takes to draw a draft, in the form that a server would describe the character in. */
export interface Preview {
  readonly setup: number;
  readonly motionTable: number;
  readonly scale: number;
  readonly appearance: Appearance;
}

type Changes = Pick<Appearance, "palettes" | "textures" | "parts">;

export const SKIN = { start: 0, count: 192 };
export const HAIR = { start: 192, count: 64 };
export const EYES = { start: 256, count: 64 };
/** Later ones cover earlier ones. */
const LAYERS: readonly Garment[] = ["trousers", "shirt", "footwear", "headgear"];

/** A shade from 0 to 1 picks one of a set's palettes. */
export async function shadeOf(
  records: Records,
  paletteSet: number,
  shade: number,
): Promise<number> {
  const { palettes } = await records.get("PaletteSet", paletteSet);
  return palettes[clamp(Math.floor(shade * palettes.length), 0, palettes.length - 1)];
}

function changesIn({ textures, parts }: RecordedAppearance): Changes {
  return {
    palettes: [],
    textures,
    parts: parts.map(({ part, gfxObj }) => ({ part, mesh: gfxObj })),
  };
}

async function bodyOf(
  records: Records,
  gender: Gender,
  { face, shades }: NewCharacter,
): Promise<Changes[]> {
  const hair = gender.hairStyles[face.hairStyle];
  const eyes = gender.eyes[face.eyes];
  const features = [
    gender.appearance,
    hair?.appearance,
    hair?.bald ? eyes?.baldAppearance : eyes?.appearance,
    gender.noses[face.nose]?.appearance,
    gender.mouths[face.mouth]?.appearance,
  ];
  const hairColours = gender.hairColours[face.hairColour];
  const palettes = [
    { palette: hairColours && (await shadeOf(records, hairColours, shades.hair)), ...HAIR },
    { palette: await shadeOf(records, gender.skinPaletteSet, shades.skin), ...SKIN },
    { palette: gender.eyeColours[face.eyeColour], ...EYES },
  ].filter(({ palette }) => palette);
  return [...features.filter(Boolean).map(changesIn), { palettes, textures: [], parts: [] }];
}

async function garmentOf(
  records: Records,
  gender: Gender,
  setup: number,
  draft: NewCharacter,
  garment: Garment,
): Promise<Changes[]> {
  const { style, colour } = draft.clothes[garment];
  const id = garmentChoices(gender)[garment][style]?.clothingTable;
  if (!id) return [];
  const { bodies, dyes } = await records.get("ClothingTable", id);
  const covered = bodies.get(setup) ?? bodies.get(gender.setup) ?? [];
  // As on a server, a colour that the garment lacks gives way to its first.
  const dye = dyes.get(colour) ?? [...dyes.values()][0];
  const palettes = (dye?.subPalettes ?? []).map(async ({ paletteSet, ranges }) => {
    const palette = await shadeOf(records, paletteSet, draft.shades[garment]);
    return ranges.map(({ offset, length }) => ({ palette, start: offset, count: length }));
  });
  return [
    {
      palettes: (await Promise.all(palettes)).flat(),
      textures: covered.flatMap(({ part, textures }) =>
        textures.map((swap) => ({ part, ...swap })),
      ),
      parts: covered.map(({ part, gfxObj }) => ({ part, mesh: gfxObj })),
    },
  ];
}

export async function previewOf(
  records: Records,
  gender: Gender,
  draft: NewCharacter,
): Promise<Preview> {
  const setup = gender.hairStyles[draft.face.hairStyle]?.alternateSetup || gender.setup;
  const worn = buildOf(draft).isHumanlike ? LAYERS : [];
  const layers = await Promise.all([
    bodyOf(records, gender, draft),
    ...worn.map((garment) => garmentOf(records, gender, setup, draft, garment)),
  ]);
  const changes = layers.flat();
  const topmost = new Map(changes.flatMap(({ parts }) => parts).map((swap) => [swap.part, swap]));
  const appearance = {
    basePalette: gender.basePalette,
    palettes: changes.flatMap(({ palettes }) => palettes),
    textures: changes.flatMap(({ textures }) => textures),
    parts: [...topmost.values()],
  };
  return { setup, motionTable: gender.motionTable, scale: gender.scale / 100 || 1, appearance };
}
