/** The faces and hair that character creation offers. Cheap to import: nothing is generated. */
import type { Appearance } from "../../../dat/records/tables/appearance.ts";
import type { Gender } from "../../../dat/records/tables/char-gen.ts";
import { PEOPLE, type Sex } from "../catalogue.ts";
import { EYES, HAIR, SKIN } from "../tables/colours.ts";
import { HEAD_PART } from "./human/skeleton.ts";
import { FIGURE } from "./ids.ts";

export const HAIR_STYLES = {
  male: ["cropped", "shaggy", "tied", "bald"],
  female: ["bob", "long", "tied", "bun", "braids"],
} as const;
export type HairStyle = (typeof HAIR_STYLES)[Sex][number];

/** How many eyes, noses and mouths there are for each sex. */
export const STRIP_CHOICES = 4;
export const STRIPS = ["eyes", "nose", "mouth"] as const;
export type Feature = keyof typeof FIGURE.textures;

const APPEARANCE_VERSION = 0x11;
const FIRST_ICON = 0x06003500;
const FEATURE_COUNT = 4;
const SLOTS_PER_SEX = 8;

/** How far a choice's ids are from the first: each has one for every feature. */
function slot(sex: Sex, choice: number): number {
  return FEATURE_COUNT * (choice + (sex === "female" ? SLOTS_PER_SEX : 0));
}

export function headMesh(sex: Sex, style: number): number {
  return FIGURE.head + slot(sex, style);
}

/** Choice 0 is on every head of that sex, and is what the others replace. */
export function featureTexture(sex: Sex, feature: Feature, choice = 0, bald = false): number {
  return FIGURE.textures[feature] + slot(sex, choice + (bald ? STRIP_CHOICES : 0));
}

export function featureIcon(sex: Sex, feature: Feature, choice: number): number {
  return FIRST_ICON + FIGURE.textures[feature] - FIGURE.textures.hair + slot(sex, choice);
}

const UNCHANGED: Appearance = {
  version: APPEARANCE_VERSION,
  subPalettes: [],
  textures: [],
  parts: [],
};

/** ACE demands that each feature replace a texture, even with itself. */
function showing(sex: Sex, feature: Feature, choice: number, bald = false): Appearance {
  const [from, to] = [featureTexture(sex, feature), featureTexture(sex, feature, choice, bald)];
  return { ...UNCHANGED, textures: [{ part: HEAD_PART, from, to }] };
}

type Outfitting = "headgear" | "shirts" | "trousers" | "footwear" | "clothingColours";

export function offeredLooks(sex: Sex): Omit<Gender, "name" | "scale" | Outfitting> {
  const { paletteBase, ...body } = PEOPLE[sex];
  const strips = (feature: Feature): Gender["noses"] =>
    Array.from({ length: STRIP_CHOICES }, (_, choice) => ({
      icon: featureIcon(sex, feature, choice),
      appearance: showing(sex, feature, choice),
    }));
  return {
    ...body,
    basePalette: paletteBase,
    skinPaletteSet: SKIN.paletteSet,
    appearance: UNCHANGED,
    hairColours: Object.values(HAIR).map(({ paletteSet }) => paletteSet),
    hairStyles: HAIR_STYLES[sex].map((style, choice) => ({
      icon: featureIcon(sex, "hair", choice),
      bald: style === "bald",
      alternateSetup: 0,
      appearance: {
        ...showing(sex, "hair", 0, style === "bald"),
        parts: [{ part: HEAD_PART, gfxObj: headMesh(sex, choice) }],
      },
    })),
    eyeColours: Object.values(EYES).map(({ shades }) => shades[0].palette),
    eyes: strips("eyes").map((strip, choice) => ({
      ...strip,
      baldIcon: strip.icon,
      baldAppearance: showing(sex, "eyes", choice, sex === "male"),
    })),
    noses: strips("nose"),
    mouths: strips("mouth"),
  };
}
