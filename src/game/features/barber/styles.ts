// A barber speaks in record ids, and the files list the choices that those come from.
import type { Appearance } from "../../../dat/records/tables/appearance.ts";
import type { Gender } from "../../../dat/records/tables/char-gen.ts";
import type { Records } from "../../assets.ts";
import type { IncomingOf } from "../../incoming.ts";
import { shadeOf } from "../../login/preview.ts";
import { GameError } from "../../waiting.ts";

export type Looks = Omit<IncomingOf<"StartBarber">, "type">;

/** The first six count from 0, among the choices of the character's heritage and sex. */
export interface Style {
  readonly hairStyle: number;
  readonly hairColour: number;
  readonly eyes: number;
  readonly eyeColour: number;
  readonly nose: number;
  readonly mouth: number;
  /** From 0 to 1. */
  readonly hairShade: number;
  readonly skinShade: number;
  /** Does without an Empyrean's floating, a shadow's crown or an undead's flame. */
  readonly plain: boolean;
}

/** Whom the barber is working on. */
export interface Sitter {
  readonly heritage: number;
  readonly gender: Gender;
  readonly records: Records;
}

/** What `plain` does without, by heritage. */
export const EFFECTS: Readonly<Record<number, string | undefined>> = {
  5: "crown",
  9: "floating",
  10: "crown",
  11: "flame",
};
const EMPYREAN = 9;

/** The setups that have a crown or a flame, and the same without. */
// biome-ignore format: a table reads best as one
const PLAIN_SETUPS: ReadonlyMap<number, number> = new Map([
  [0x0200196f, 0x02001a5f], [0x02001970, 0x02001a5e], [0x0200196e, 0x02001a5d],
  [0x0200196d, 0x02001a5c], [0x02001a9c, 0x02001a9e], [0x02001a9d, 0x02001a96],
  [0x02001aa0, 0x02001a9f], [0x02001aa1, 0x02001aa2],
]);

type HairStyle = Gender["hairStyles"][number];

/** A Gear Knight's or an Olthoi's style is a whole body, and names no head. */
function headOf({ appearance: { parts } }: HairStyle): number {
  return parts.length === 1 ? parts[0].gfxObj : 0;
}

function texturesOf(appearance: Appearance | undefined): [chosen: number, usual: number] {
  const [swap] = appearance?.textures ?? [];
  return [swap?.to ?? 0, swap?.from ?? 0];
}

function setupOf(gender: Gender, hair: HairStyle, isPlain: boolean): number {
  const setup = hair.alternateSetup || gender.setup;
  return (isPlain && PLAIN_SETUPS.get(setup)) || setup;
}

async function shadeIn(
  records: Records,
  set: number,
  palette: number,
): Promise<number | undefined> {
  const { palettes } = await records.get("PaletteSet", set);
  const index = palettes.indexOf(palette);
  return index < 0 ? undefined : (index + 0.5) / palettes.length;
}

/** The first choice stands in for anything that the files do not offer. */
export async function styleOf({ gender, records }: Sitter, looks: Looks): Promise<Style> {
  const indexIn = <T>(list: readonly T[], isIt: (choice: T) => boolean): number =>
    Math.max(0, list.findIndex(isIt));
  const shows = (appearance: Appearance, texture: number): boolean =>
    texturesOf(appearance)[0] === texture;
  const plain = looks.suppressEffect !== 0 || [...PLAIN_SETUPS.values()].includes(looks.setup);
  const likeness = gender.hairStyles.map(
    (hair) =>
      4 * Number(setupOf(gender, hair, plain) === looks.setup) +
      2 * Number(headOf(hair) === looks.head) +
      Number(shows(hair.appearance, looks.hairTexture)),
  );
  const [skinShade = 0.5, ...hairShades] = await Promise.all([
    shadeIn(records, gender.skinPaletteSet, looks.skinPalette),
    ...gender.hairColours.map((set) => shadeIn(records, set, looks.hairPalette)),
  ]);
  const hairColour = indexIn(hairShades, (shade) => shade !== undefined);
  return {
    hairStyle: indexIn(likeness, (each) => each === Math.max(...likeness)),
    hairColour,
    eyes: indexIn(gender.eyes, ({ appearance, baldAppearance }) =>
      [appearance, baldAppearance].some((each) => shows(each, looks.eyesTexture)),
    ),
    eyeColour: indexIn(gender.eyeColours, (palette) => palette === looks.eyesPalette),
    nose: indexIn(gender.noses, ({ appearance }) => shows(appearance, looks.noseTexture)),
    mouth: indexIn(gender.mouths, ({ appearance }) => shows(appearance, looks.mouthTexture)),
    hairShade: hairShades[hairColour] ?? 0.5,
    skinShade,
    plain,
  };
}

/** Refuses what ACE would, since its own refusal is silent and costs the visit. */
export async function looksOf({ heritage, gender, records }: Sitter, style: Style): Promise<Looks> {
  function chosen<T>(list: readonly T[], part: keyof Style): T {
    const choice = list[Number(style[part])];
    if (choice !== undefined) return choice;
    throw new GameError(`The choice of ${part} must be from 0 to ${list.length - 1}.`);
  }
  if (![style.hairShade, style.skinShade].every((shade) => shade >= 0 && shade <= 1)) {
    throw new GameError("A shade must be from 0 to 1.");
  }
  const hair = chosen(gender.hairStyles, "hairStyle");
  const head = headOf(hair);
  const [hairTexture, defaultHairTexture] = texturesOf(hair.appearance);
  // ACE judges the rest by the first style that has this head.
  const judged = head ? (gender.hairStyles.find((each) => headOf(each) === head) ?? hair) : hair;
  const isKnown = judged.appearance.textures.some(({ to }) => to === hairTexture);
  const setup = setupOf(gender, hair, style.plain);
  const bodies = [gender.setup, judged.alternateSetup, ...[...PLAIN_SETUPS].flat()];
  if (head && !(isKnown && bodies.includes(setup))) {
    throw new GameError("The server's barber cannot do that hair style. Choose another.");
  }
  const eyes = chosen(gender.eyes, "eyes");
  const [eyesTexture, defaultEyesTexture] = texturesOf(
    head && judged.bald ? eyes.baldAppearance : eyes.appearance,
  );
  const [noseTexture, defaultNoseTexture] = texturesOf(chosen(gender.noses, "nose").appearance);
  const [mouthTexture, defaultMouthTexture] = texturesOf(chosen(gender.mouths, "mouth").appearance);
  return {
    basePalette: gender.basePalette,
    head,
    // Without a head, ACE knows no style to find a texture in.
    hairTexture: head && hairTexture,
    defaultHairTexture: head && defaultHairTexture,
    eyesTexture,
    defaultEyesTexture,
    noseTexture,
    defaultNoseTexture,
    mouthTexture,
    defaultMouthTexture,
    skinPalette: await shadeOf(records, gender.skinPaletteSet, style.skinShade),
    hairPalette: await shadeOf(records, chosen(gender.hairColours, "hairColour"), style.hairShade),
    eyesPalette: chosen(gender.eyeColours, "eyeColour"),
    setup: head ? setup : gender.setup,
    suppressEffect: Number(style.plain && heritage === EMPYREAN),
    secondOption: 0,
  };
}
