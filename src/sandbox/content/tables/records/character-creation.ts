import {
  CHAR_GEN_ID,
  type CharGen,
  type Gender,
  type Heritage,
} from "../../../../dat/records/tables/char-gen.ts";
import { CLOTHING, EMBLEM_ICONS, type GarmentName, type Sex } from "../../catalogue.ts";
import { offeredLooks } from "../../figure/choices.ts";
import { FIGURE } from "../../figure/ids.ts";
import { GARMENTS } from "../../objects/items/garments.ts";
import { spots } from "../../places.ts";
import type { RecordSet } from "../../record-set.ts";
import { DYES } from "../colours.ts";
import { BUCKET_INDEX } from "../ids.ts";
import { ATTRIBUTE_CREDITS, PROFESSIONS, SKILL_CREDITS } from "../professions.ts";

const HERITAGE_ID = 1;
const MALE = 1;
const FEMALE = 2;
const CLOTH_DYES = [
  "blue",
  "brown",
  "green",
  "grey",
  "purple",
  "red",
  "yellow",
  "black",
  "white",
] as const;

function offer(...garments: GarmentName[]): Gender["shirts"] {
  return garments.map((garment) => ({
    name: GARMENTS[garment].properties.name,
    clothingTable: CLOTHING[garment].clothingTable,
    weenie: GARMENTS[garment].classId,
  }));
}

function gender(name: string, sex: Sex, scale: number): Gender {
  return {
    ...offeredLooks(sex),
    name,
    scale,
    headgear: offer("cap", "pointedHat"),
    shirts: offer("shirt", "doublet"),
    trousers: offer("trousers", "skirt"),
    footwear: offer("boots", "shoes"),
    clothingColours: CLOTH_DYES.map((dye) => DYES[dye].id),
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
      [MALE, gender("Male", "male", 100)],
      [FEMALE, gender("Female", "female", 96)],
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
