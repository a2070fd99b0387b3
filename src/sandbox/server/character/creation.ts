import type { Gender, Heritage } from "../../../dat/records/tables/char-gen.ts";
import { clamp, type Seconds } from "../../../geometry/scalar.ts";
import { Training } from "../../../protocol/messages/constants/character.ts";
import type { NewCharacter } from "../../../protocol/messages/structures/new-character.ts";
import type { PlayerOptions } from "../../../protocol/messages/structures/player-options.ts";
import type { Skill } from "../../../protocol/messages/structures/qualities.ts";
import { CLASSES_BY_ID } from "../../content/objects/classes.ts";
import { human } from "../../content/objects/people.ts";
import { STARTER_KITS } from "../../content/objects/starter-gear.ts";
import type { Lot } from "../../content/objects/weenie.ts";
import { HEAD_START } from "../../content/tables/experience.ts";
import type { Facts } from "../facts.ts";
import { isTrained, newBeing, newSkill } from "./being.ts";
import type { Character } from "./character.ts";
import { Item, insert, makeItems } from "./item.ts";
import { isOffered } from "./looks.ts";

/** What making a character needs of the realm. */
export interface Cradle {
  readonly facts: Facts;
  readonly date: Seconds;
  readonly nextPlayerId: () => number;
  readonly nextItemId: () => number;
}

/** ACE gives this augmentation to everyone of the sandbox's heritage. */
export const JACK_OF_ALL_TRADES = 5;

const LOWEST_ATTRIBUTE = 10;
const HIGHEST_ATTRIBUTE = 100;
const BAREHEADED = -1;
const SPELL_BARS = 8;

/** What ACE gives a new character. */
const FIRST_OPTIONS: PlayerOptions = {
  switches: 0x50c4_a54a,
  moreSwitches: 0x0294_8700,
  spellbookFilters: 0x3fff,
  spellBars: Array.from({ length: SPELL_BARS }, () => []),
};

/** The head start that ACE gives each degree of training. */
const HEAD_STARTS = new Map<number, Partial<Skill>>([
  [Training.trained, HEAD_START],
  [Training.specialised, { innate: 10 }],
]);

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

/** A shade runs from 0 to 1. */
function shade(chosen: number): number {
  return clamp(chosen || 0, 0, 1);
}

/** Undefined if one is not among those offered. */
function chosenClothes(choices: NewCharacter, gender: Gender, cradle: Cradle): Item[] | undefined {
  const { headgear, shirts: shirt, trousers, footwear } = gender;
  const offers = { headgear, shirt, trousers, footwear };
  const clothes: Item[] = [];
  for (const part of Object.keys(offers) as (keyof typeof offers)[]) {
    const { style, colour } = choices.clothes[part];
    if (part === "headgear" && style === BAREHEADED) continue;
    const weenie = CLASSES_BY_ID.get(offers[part][style]?.weenie);
    if (!weenie) return undefined;
    const own = { dye: colour, shade: shade(choices.shades[part]) };
    clothes.push(
      new Item(cradle.nextItemId(), weenie, { ...own, slot: weenie.properties.validSlots }),
    );
  }
  return clothes;
}

function giveStarterKits(character: Character, cradle: Cradle): void {
  const lots = new Map<number, Lot>();
  for (const { skill, gear, spells = [] } of STARTER_KITS) {
    if (!isTrained(character, skill)) continue;
    for (const { id } of spells) character.spells.add(id);
    for (const { weenie, count } of gear) {
      const earlier = weenie.properties.maximumStackSize ? lots.get(weenie.classId) : undefined;
      lots.set(weenie.classId, { weenie, count: count + (earlier?.count ?? 0) });
    }
  }
  for (const lot of lots.values()) {
    for (const item of makeItems(lot, cradle.nextItemId)) insert(character, item);
  }
}

/** Undefined if the choices break the rules of the character-creation record. */
export function createCharacter(choices: NewCharacter, cradle: Cradle): Character | undefined {
  const { facts } = cradle;
  const heritage = facts.creation.heritages.get(choices.heritage);
  const gender = heritage?.genders.get(choices.gender);
  const profession = heritage?.professions[choices.template];
  const start = facts.creation.startingAreas[choices.startArea]?.positions[0];
  if (!heritage || !gender || !profession || !start) return undefined;

  const active = [...choices.skills.entries()].filter(([, each]) => each !== Training.inactive);
  const skills = new Map(active.map(([id, each]) => [id, newSkill(each, HEAD_STARTS.get(each))]));
  const skillCredits = heritage.skillCredits - costOf(skills, facts);
  const equipment = isOffered(choices.face, gender) && chosenClothes(choices, gender, cradle);
  if (!equipment || skillCredits < 0 || !attributesAllowed(choices, heritage)) return undefined;

  const character: Character = {
    ...newBeing({ attributes: choices.attributes, vitals: human.vitals }),
    skills,
    knack: JACK_OF_ALL_TRADES,
    id: cradle.nextPlayerId(),
    name: choices.name,
    heritage: choices.heritage,
    gender: choices.gender,
    profession: profession.name,
    face: choices.face,
    shades: { skin: shade(choices.shades.skin), hair: shade(choices.shades.hair) },
    createdAt: Math.floor(cradle.date),
    age: 0,
    logins: 0,
    deaths: 0,
    level: 1,
    totalExperience: 0,
    unspentExperience: 0,
    skillCredits,
    deathLevel: 0,
    vitaeExperience: 0,
    spells: new Set(),
    finishedQuests: new Set(),
    titles: new Set([profession.title]),
    shownTitle: profession.title,
    contents: [],
    equipment,
    position: start,
    sanctuary: start,
    options: FIRST_OPTIONS,
    friendIds: new Set(),
    squelches: [],
    filters: 0,
  };
  giveStarterKits(character, cradle);
  return character;
}
