import type { CharGen, Heritage, Profession } from "../../dat/records/tables/char-gen.ts";
import { hashText } from "../../dat/records/tables/spells.ts";
import { pick, seededRandom } from "../../geometry/random.ts";
import { Training } from "../../protocol/messages/constants/character.ts";
import type { NewCharacter } from "../../protocol/messages/structures/new-character.ts";
import type { Tables } from "../tables.ts";

/** ACE boots a client that sends any other number. */
const SKILL_SLOTS = 55;
const HUMAN_CLASS = 1;
const MIDDLE_SHADE = 0.5;
const NO_STYLE = -1;

function attributesOf(profession: Profession): NewCharacter["attributes"] {
  const { strength, endurance, coordination, quickness, focus, self } = profession;
  return { strength, endurance, coordination, quickness, focus, self };
}

function creditsSpentBy(profession: Profession): number {
  return Object.values(attributesOf(profession)).reduce((sum, level) => sum + level);
}

/** Retail's first profession is a blank one, for the player to fill in. */
function firstFullProfession({ professions }: Heritage): number {
  const spent = professions.map(creditsSpentBy);
  return spent.indexOf(Math.max(...spent));
}

function trainingOf(skill: number, profession: Profession, skills: Tables["skills"]): number {
  const cost = skills.get(skill)?.trainedCost;
  if (cost === undefined) return Training.inactive;
  if (profession.specialisedSkills.includes(skill)) return Training.specialised;
  const isTrained = cost === 0 || profession.trainedSkills.includes(skill);
  return isTrained ? Training.trained : Training.untrained;
}

/** A character made of the files' first choices. Its name picks its colours, so that each differs. */
export function readyCharacter(
  name: string,
  charGen: CharGen,
  skills: Tables["skills"],
): NewCharacter {
  const [[heritageId, heritage] = []] = [...charGen.heritages].sort(([a], [b]) => a - b);
  const [[genderId, gender] = []] = heritage?.genders ?? [];
  if (
    heritageId === undefined ||
    genderId === undefined ||
    !heritage?.professions.length ||
    !gender
  ) {
    throw new Error("These DAT files offer no kind of character to create.");
  }
  const template = firstFullProfession(heritage);
  const profession = heritage.professions[template];
  const random = seededRandom(hashText(name));
  const garment = (): { style: number; colour: number } => ({
    style: 0,
    colour: pick(random, gender.clothingColours) ?? 0,
  });
  const shade = MIDDLE_SHADE;
  return {
    heritage: heritageId,
    gender: genderId,
    face: { eyes: 0, nose: 0, mouth: 0, hairColour: 0, eyeColour: 0, hairStyle: 0 },
    clothes: {
      headgear: { style: NO_STYLE, colour: 0 },
      shirt: garment(),
      trousers: garment(),
      footwear: garment(),
    },
    shades: {
      skin: shade,
      hair: shade,
      headgear: shade,
      shirt: shade,
      trousers: shade,
      footwear: shade,
    },
    template,
    attributes: attributesOf(profession),
    slot: 0,
    classId: HUMAN_CLASS,
    skills: Array.from({ length: SKILL_SLOTS }, (_, skill) =>
      trainingOf(skill, profession, skills),
    ),
    name,
    startArea: heritage.primaryAreas[0] ?? 0,
    isAdmin: false,
    isEnvoy: false,
  };
}
