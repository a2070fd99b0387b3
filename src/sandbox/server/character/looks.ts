import type { Gender } from "../../../dat/records/tables/char-gen.ts";
import { Slot } from "../../../protocol/messages/constants/items.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { Appearance } from "../../../protocol/messages/structures/appearance.ts";
import { PALETTE_RANGES } from "../../content/figure/ids.ts";
import type { Properties } from "../../content/objects/properties.ts";
import type { Facts, Kind, Wardrobe } from "../facts.ts";
import type { Character } from "./character.ts";
import type { Item } from "./item.ts";

const EXTREMITIES = Slot.head | Slot.hands | Slot.feet;

function featuresOf(face: Character["face"], gender: Gender) {
  const { hairStyles, eyes, noses, mouths } = gender;
  return [hairStyles[face.hairStyle], eyes[face.eyes], noses[face.nose], mouths[face.mouth]];
}

export function isOffered(face: Character["face"], gender: Gender): boolean {
  const colours = [gender.hairColours[face.hairColour], gender.eyeColours[face.eyeColour]];
  return [...colours, ...featuresOf(face, gender)].every(Boolean);
}

/** A shade runs from 0 to 1 across a set's palettes. */
function shaded({ paletteSets }: Wardrobe, set: number, shade = 0): number | undefined {
  const palettes = paletteSets.get(set) ?? [];
  return palettes[Math.min(palettes.length - 1, Math.floor(shade * palettes.length))];
}

/** A body with nothing on, in the colours that its properties name. */
export function bareLooks(properties: Properties): Appearance {
  const palettes = (["hair", "skin", "eyes"] as const).flatMap((range) => {
    const palette = properties[`${range}Palette`];
    const { first: start, count } = PALETTE_RANGES[range];
    return palette ? [{ palette, start, count }] : [];
  });
  return { basePalette: properties.paletteBase, palettes, textures: [], parts: [] };
}

export function chosenLooks(character: Character, { creation, wardrobe }: Facts): Appearance {
  const { face, shades } = character;
  const gender = creation.heritages.get(character.heritage)?.genders.get(character.gender);
  if (!gender) return bareLooks({});
  const changes = featuresOf(face, gender).flatMap((feature) => feature?.appearance ?? []);
  return {
    ...bareLooks({
      paletteBase: gender.basePalette,
      hairPalette: shaded(wardrobe, gender.hairColours[face.hairColour], shades.hair),
      skinPalette: shaded(wardrobe, gender.skinPaletteSet, shades.skin),
      eyesPalette: gender.eyeColours[face.eyeColour],
    }),
    textures: changes.flatMap(({ textures }) => textures),
    parts: changes.flatMap(({ parts }) =>
      parts.map(({ part, gfxObj }) => ({ part, mesh: gfxObj })),
    ),
  };
}

/** ACE gives a colour that a garment lacks the garment's first. */
function dyeOf({ clothingTable = 0, dye = 0 }: Properties, { garments }: Wardrobe) {
  const dyes = garments.get(clothingTable)?.dyes;
  return dyes?.get(dye) ?? dyes?.values().next().value;
}

export function iconOf(properties: Properties, wardrobe: Wardrobe): number {
  return dyeOf(properties, wardrobe)?.icon || (properties.icon ?? 0);
}

/** Lays a garment over a model: the wearer's, or its own when it lies on the ground. */
export function withGarment(
  looks: Appearance,
  setup: number,
  garment: Properties,
  wardrobe: Wardrobe,
): Appearance {
  const covered = wardrobe.garments.get(garment.clothingTable ?? 0)?.bodies.get(setup);
  if (!covered) return looks;
  const dyed = (dyeOf(garment, wardrobe)?.subPalettes ?? []).flatMap(({ paletteSet, ranges }) => {
    const palette = shaded(wardrobe, paletteSet, garment.shade) ?? 0;
    return ranges.map(({ offset, length }) => ({ palette, start: offset, count: length }));
  });
  const textures = covered.flatMap(({ part, textures }) =>
    textures.map((swap) => ({ part, ...swap })),
  );
  return {
    basePalette: looks.basePalette,
    palettes: [...looks.palettes, ...dyed],
    textures: [
      ...looks.textures.filter(
        (old) => !textures.some(({ part, from }) => part === old.part && from === old.from),
      ),
      ...textures,
    ],
    parts: [
      ...looks.parts.filter((old) => !covered.some(({ part }) => part === old.part)),
      ...covered.map(({ part, gfxObj }) => ({ part, mesh: gfxObj })),
    ],
  };
}

/** Clothes go on first, and then whatever is armour or goes on the head, hands or feet. */
function layerOf({ itemType, slot = 0, coverage = 0 }: Properties): number {
  const isOuter = itemType === ItemType.armour || (slot & EXTREMITIES) !== 0;
  return (isOuter ? 2 ** 32 : 0) + coverage;
}

export function dressed(
  bare: Appearance,
  { model }: Kind,
  worn: readonly Item[],
  wardrobe: Wardrobe,
): Appearance {
  if (worn.length === 0) return bare;
  const looks = worn
    .map(({ properties }) => properties)
    .sort((a, b) => layerOf(a) - layerOf(b))
    .reduce((under, garment) => withGarment(under, model.id, garment, wardrobe), bare);
  // ACE names every part of a dressed figure, changed or not.
  const parts = model.parts.map(
    ({ mesh }, part) => looks.parts.find((swap) => swap.part === part) ?? { part, mesh: mesh.id },
  );
  return { ...looks, parts };
}
