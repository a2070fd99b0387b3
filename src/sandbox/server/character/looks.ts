import type { Setup } from "../../../dat/records/models/setup.ts";
import type { Gender } from "../../../dat/records/tables/char-gen.ts";
import { clamp } from "../../../geometry/scalar.ts";
import type { Appearance } from "../../../protocol/messages/structures/appearance.ts";
import type { NewCharacter } from "../../../protocol/messages/structures/new-character.ts";
import type { Recolouring } from "../../content/objects/weenie.ts";
import {
  type BodyRange,
  DYES,
  EYES,
  HAIR,
  recolour,
  SKIN,
  type Tint,
} from "../../content/tables/colours.ts";

export function recoloured(
  basePalette: number | undefined,
  recolourings: readonly Recolouring[],
): Appearance {
  const palettes = recolourings.map(({ palette, first, count }) => ({
    palette,
    start: first,
    count,
  }));
  return {
    basePalette: palettes.length > 0 ? basePalette : undefined,
    palettes,
    textures: [],
    parts: [],
  };
}

/** A shade runs from 0 to 1 across a tint's palettes. */
function shaded(range: BodyRange, tint: Tint, shade: number): Recolouring {
  const count = tint.shades.length;
  return recolour(range, tint, clamp(Math.floor(shade * count), 0, count - 1));
}

/** ACE gives a colour that a garment lacks the garment's first. */
function dye(colour: number): Tint {
  const dyes = Object.values(DYES);
  return dyes.find(({ id }) => id === colour) ?? dyes[0];
}

/** Undefined if a choice is not one of those offered. */
export function chosenLooks(
  choices: NewCharacter,
  gender: Gender,
  body: Setup,
): Appearance | undefined {
  const { face, clothes, shades } = choices;
  const hair = Object.values(HAIR)[face.hairColour];
  const eyes = Object.values(EYES)[face.eyeColour];
  const features = [
    gender.hairStyles[face.hairStyle],
    gender.eyes[face.eyes],
    gender.noses[face.nose],
    gender.mouths[face.mouth],
  ];
  const garments = [
    gender.shirts[clothes.shirt.style],
    gender.trousers[clothes.trousers.style],
    gender.footwear[clothes.footwear.style],
  ];
  if (![hair, eyes, ...features, ...garments].every(Boolean)) return undefined;

  const changes = features.map(({ appearance }) => appearance);
  const swapped = changes.flatMap(({ parts }) => parts);
  // ACE names every part of a dressed figure, changed or not.
  const parts = body.parts.map((mesh, part) => ({
    part,
    mesh: swapped.find((swap) => swap.part === part)?.gfxObj ?? mesh,
  }));
  return {
    ...recoloured(gender.basePalette, [
      shaded("hair", hair, shades.hair),
      shaded("skin", SKIN, shades.skin),
      recolour("eyes", eyes),
      shaded("trousers", dye(clothes.trousers.colour), shades.trousers),
      shaded("shirt", dye(clothes.shirt.colour), shades.shirt),
      shaded("boots", dye(clothes.footwear.colour), shades.footwear),
    ]),
    textures: changes.flatMap(({ textures }) => textures),
    parts,
  };
}
