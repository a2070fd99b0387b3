import type { Heritage } from "../../../dat/records/tables/char-gen.ts";
import { Training } from "../../../protocol/messages/constants/character.ts";
import type { NewCharacter } from "../../../protocol/messages/structures/new-character.ts";
import type { Skill } from "../../../protocol/messages/structures/qualities.ts";
import { GARMENTS } from "../../content/objects/items/garments.ts";
import type { Facts } from "../facts.ts";
import { type Character, maximumVital } from "./character.ts";
import { chosenLooks } from "./looks.ts";

/** Where a new character and its clothes get their ids. */
export interface IdSource {
  nextPlayerId(): number;
  nextItemId(): number;
}

const LOWEST_ATTRIBUTE = 10;
const HIGHEST_ATTRIBUTE = 100;
const PER_CENT = 100;

/** The head start that ACE gives each degree of training. */
const HEAD_STARTS: ReadonlyMap<number, Partial<Skill>> = new Map([
  [Training.trained, { ranks: 5, experience: 526 }],
  [Training.specialised, { innate: 10 }],
]);

function newSkill(training: number): Skill {
  const blank = { ranks: 0, experience: 0, innate: 0, lastDifficulty: 0, lastUsed: 0 };
  return { ...blank, training, ...HEAD_STARTS.get(training) };
}

/** Infinite if one of them does not exist. */
function costOf(skills: ReadonlyMap<number, Skill>, facts: Facts): number {
  let cost = 0;
  for (const [id, { training }] of skills) {
    const listed = facts.skills.get(id);
    if (!listed) return Number.POSITIVE_INFINITY;
    if (training === Training.trained) cost += listed.trainedCost;
    if (training === Training.specialised) cost += listed.specialisedCost;
  }
  return cost;
}

function attributesAllowed({ attributes }: NewCharacter, heritage: Heritage): boolean {
  const levels = Object.values(attributes);
  return (
    levels.every((level) => level >= LOWEST_ATTRIBUTE && level <= HIGHEST_ATTRIBUTE) &&
    levels.reduce((sum, level) => sum + level) <= heritage.attributeCredits
  );
}

/** Undefined if the choices break the rules of the character-creation record. */
export function createCharacter(
  choices: NewCharacter,
  facts: Facts,
  ids: IdSource,
): Character | undefined {
  const heritage = facts.creation.heritages.get(choices.heritage);
  const gender = heritage?.genders.get(choices.gender);
  const profession = heritage?.professions[choices.template];
  const start = facts.creation.startingAreas[choices.startArea]?.positions[0];
  if (!heritage || !gender || !profession || !start) return undefined;

  const active = [...choices.skills.entries()].filter(([, each]) => each !== Training.inactive);
  const skills = new Map(active.map(([id, training]) => [id, newSkill(training)]));
  const skillCredits = heritage.skillCredits - costOf(skills, facts);
  const appearance = chosenLooks(choices, gender, facts.kinds.human.setup);
  if (!appearance || skillCredits < 0 || !attributesAllowed(choices, heritage)) return undefined;

  const body = { attributes: choices.attributes, vitae: 1 };
  return {
    ...body,
    id: ids.nextPlayerId(),
    name: choices.name,
    heritage: choices.heritage,
    gender: choices.gender,
    profession: { name: profession.name, title: profession.title },
    appearance,
    scale: gender.scale / PER_CENT,
    worn: [GARMENTS.shirt, GARMENTS.trousers, GARMENTS.boots].map((weenie) => ({
      id: ids.nextItemId(),
      weenie,
    })),
    skills,
    skillCredits,
    vitals: {
      health: maximumVital(body, "health"),
      stamina: maximumVital(body, "stamina"),
      mana: maximumVital(body, "mana"),
    },
    position: start,
    sanctuary: start,
    logins: 0,
    deaths: 0,
  };
}
