import type { Appearance } from "../../../../dat/records/tables/appearance.ts";
import {
  CHAR_GEN_ID,
  type CharGen,
  type Gender,
  type Heritage,
} from "../../../../dat/records/tables/char-gen.ts";
import { CLOTHING, EMBLEM_ICONS, type GarmentName, PEOPLE } from "../../catalogue.ts";
import { FIGURE } from "../../figure/ids.ts";
import { GARMENTS } from "../../objects/items/garments.ts";
import { spots } from "../../places.ts";
import type { RecordSet } from "../../record-set.ts";
import { DYES, EYES, HAIR, SKIN } from "../colours.ts";
import { BUCKET_INDEX, HUMAN_COMBAT_TABLE, NO_ICON } from "../ids.ts";
import { ATTRIBUTE_CREDITS, PROFESSIONS, SKILL_CREDITS } from "../professions.ts";

const HERITAGE_ID = 1;
const MALE = 1;
const FEMALE = 2;
const HEAD_PART = 16;
const APPEARANCE_VERSION = 0x11;

const UNCHANGED: Appearance = {
  version: APPEARANCE_VERSION,
  subPalettes: [],
  textures: [],
  parts: [],
};

/** ACE demands that each feature replace a texture, even where there is only one to choose. */
function feature(texture: number): Appearance {
  return { ...UNCHANGED, textures: [{ part: HEAD_PART, from: texture, to: texture }] };
}

function offer(...garments: GarmentName[]): Gender["shirts"] {
  return garments.map((garment) => ({
    name: GARMENTS[garment].properties.name,
    clothingTable: CLOTHING[garment].clothingTable,
    weenie: GARMENTS[garment].classId,
  }));
}

function gender(name: string, scale: number): Gender {
  const { hair, eyes, nose, mouth } = FIGURE.textures;
  const hairStyle = { ...feature(hair), parts: [{ part: HEAD_PART, gfxObj: FIGURE.head }] };
  return {
    name,
    scale,
    setup: FIGURE.setup,
    soundTable: PEOPLE.male.soundTable,
    icon: NO_ICON,
    basePalette: FIGURE.palette,
    skinPaletteSet: SKIN.paletteSet,
    scriptTable: PEOPLE.male.scriptTable,
    motionTable: FIGURE.motionTable,
    combatTable: HUMAN_COMBAT_TABLE,
    appearance: UNCHANGED,
    hairColours: Object.values(HAIR).map(({ paletteSet }) => paletteSet),
    hairStyles: [{ icon: NO_ICON, bald: false, alternateSetup: 0, appearance: hairStyle }],
    eyeColours: Object.values(EYES).map(({ shades }) => shades[0].palette),
    eyes: [
      {
        icon: NO_ICON,
        baldIcon: NO_ICON,
        appearance: feature(eyes),
        baldAppearance: feature(eyes),
      },
    ],
    noses: [{ icon: NO_ICON, appearance: feature(nose) }],
    mouths: [{ icon: NO_ICON, appearance: feature(mouth) }],
    headgear: [],
    shirts: offer("shirt"),
    trousers: offer("trousers"),
    footwear: offer("boots"),
    clothingColours: Object.values(DYES).map(({ id }) => id),
  };
}

function heritage(): Heritage {
  return {
    name: "Valley Folk",
    icon: EMBLEM_ICONS.heritage,
    setup: FIGURE.setup,
    backdropSetup: 0,
    attributeCredits: ATTRIBUTE_CREDITS,
    skillCredits: SKILL_CREDITS,
    primaryAreas: [0],
    secondaryAreas: [],
    skillCosts: [],
    professions: PROFESSIONS.map(({ name, icon, title, attributes, trained, specialised }) => ({
      name,
      icon,
      title,
      ...attributes,
      trainedSkills: [...trained],
      specialisedSkills: [...specialised],
    })),
    genderBuckets: BUCKET_INDEX,
    genders: new Map([
      [MALE, gender("Male", 100)],
      [FEMALE, gender("Female", 96)],
    ]),
  };
}

export function addCharacterCreation(records: RecordSet): void {
  const charGen: CharGen = {
    secondId: CHAR_GEN_ID,
    startingAreas: [{ name: "The town square", positions: [spots.town] }],
    heritageBuckets: BUCKET_INDEX,
    heritages: new Map([[HERITAGE_ID, heritage()]]),
  };
  records.add("CharGen", charGen, CHAR_GEN_ID);
}
