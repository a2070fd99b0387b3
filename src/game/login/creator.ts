import type { Skill } from "../../dat/records/tables/advancement.ts";
import {
  CHAR_GEN_ID,
  type CharGen,
  type Gender,
  type Heritage,
} from "../../dat/records/tables/char-gen.ts";
import { pick, type Random } from "../../geometry/random.ts";
import { clamp } from "../../geometry/scalar.ts";
import { Training } from "../../protocol/messages/constants/character.ts";
import type { NewCharacter } from "../../protocol/messages/structures/new-character.ts";
import type { Assets } from "../assets.ts";
import type { Tables } from "../tables.ts";
import { LONGEST_NAME, textProblem } from "../text/sendable.ts";
import {
  ATTRIBUTE_NAMES,
  type AttributeName,
  evaluate,
  type VitalName,
} from "../trait-formulas.ts";
import { buildOf, readableName } from "./heritages.ts";

export const LOWEST_ATTRIBUTE = 10;
export const HIGHEST_ATTRIBUTE = 100;
/** Only headgear may have this style. */
export const NO_STYLE = -1;

/** ACE boots a client that sends any other number. */
const SKILL_SLOTS = 55;
const HUMAN_CLASS = 1;
const CANNOT_SPECIALISE = 999;
const HEAD_STARTS = { untrained: 0, trained: 5, specialised: 10 } as const;
const NAME_FORM = /^\p{L}+(?:[ '-]\p{L}+)*$/u;

export type TrainingName = keyof typeof HEAD_STARTS;
export type Garment = keyof NewCharacter["clothes"];

export interface SkillChoice {
  readonly id: number;
  readonly skill: Skill;
  readonly training: TrainingName;
  /** The credits for each training in all. One that is left out cannot be had. */
  readonly costs: Partial<Record<TrainingName, number>>;
  /** What the new character would have. */
  readonly level: number;
}

/** The lists that a face's numbers are indices into. */
export function faceChoices(
  gender: Gender,
): Record<keyof NewCharacter["face"], readonly unknown[]> {
  const { eyes, noses, mouths, hairColours, eyeColours, hairStyles } = gender;
  return {
    eyes,
    nose: noses,
    mouth: mouths,
    hairColour: hairColours,
    eyeColour: eyeColours,
    hairStyle: hairStyles,
  };
}

export function garmentChoices(gender: Gender): Record<Garment, Gender["shirts"]> {
  const { headgear, shirts: shirt, trousers, footwear } = gender;
  return { headgear, shirt, trousers, footwear };
}

/** ACE never answers a request with an index past the end of its list. */
function hasOfferedLooks(gender: Gender, { face, clothes }: NewCharacter): boolean {
  const isIn = ({ length }: readonly unknown[], index: number): boolean =>
    Number.isInteger(index) && index >= 0 && index < Math.max(length, 1);
  const features = mapValues(faceChoices(gender), (list, key) => isIn(list, face[key]));
  const garments = mapValues(garmentChoices(gender), (list, key) => {
    const { style } = clothes[key];
    return key === "headgear" ? style === NO_STYLE || style in list : isIn(list, style);
  });
  return Object.values({ ...features, ...garments }).every(Boolean);
}

function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [
    key,
    change(value, key as Key),
  ]);
  return Object.fromEntries(entries);
}

const NO_SHADES = { skin: 0, hair: 0, headgear: 0, shirt: 0, trousers: 0, footwear: 0 };

/**
 * The rules for making a character. A draft is the message that will be sent. Nothing here changes
 * one: each `with…` gives another. Its looks, name and town can be set by copying it.
 */
export class Creator {
  readonly charGen: CharGen;
  readonly #tables: Tables;

  constructor(charGen: CharGen, tables: Tables) {
    this.charGen = charGen;
    this.#tables = tables;
  }

  static async load({ records, tables }: Assets): Promise<Creator> {
    return new Creator(await records.get("CharGen", CHAR_GEN_ID), tables);
  }

  /** Those that a character can be made of, by id. */
  get heritages(): Map<number, Heritage> {
    const usable = [...this.charGen.heritages].filter(
      ([, { genders, professions }]) => genders.size > 0 && professions.length > 0,
    );
    return new Map(usable.sort(([a], [b]) => a - b));
  }

  heritageOf({ heritage }: Pick<NewCharacter, "heritage">): Heritage {
    const found = this.charGen.heritages.get(heritage);
    if (found) return found;
    throw new Error("These DAT files offer no such kind of character.");
  }

  genderOf(draft: Pick<NewCharacter, "heritage" | "gender">): Gender {
    const found = this.heritageOf(draft).genders.get(draft.gender);
    if (found) return found;
    throw new Error("That heritage has no such gender.");
  }

  /** Indices into the table's `startingAreas`, the heritage's own first. */
  townsOf(draft: Pick<NewCharacter, "heritage">): number[] {
    const { primaryAreas, secondaryAreas } = this.heritageOf(draft);
    return [...new Set([...primaryAreas, ...secondaryAreas])];
  }

  nameOfTown(startArea: number): string {
    return readableName(this.charGen.startingAreas[startArea] ?? { name: "" });
  }

  /** A whole character but for its name, with the first profession that spends the most. */
  begin(
    random: Random,
    heritage = [...this.heritages.keys()][0],
    wantedGender?: number,
  ): NewCharacter {
    const { genders, professions } = this.heritageOf({ heritage });
    const gender =
      wantedGender !== undefined && genders.has(wantedGender)
        ? wantedGender
        : [...genders.keys()][0];
    // Retail's first profession is a blank one, for the player to fill in.
    const spent = professions.map((each) =>
      ATTRIBUTE_NAMES.reduce((sum, name) => sum + each[name], 0),
    );
    return {
      heritage,
      gender,
      ...this.#randomLooks({ heritage, gender }, random),
      ...this.#training({ heritage }, spent.indexOf(Math.max(...spent))),
      slot: 0,
      classId: HUMAN_CLASS,
      name: "",
      startArea: this.townsOf({ heritage })[0] ?? 0,
      isAdmin: false,
      isEnvoy: false,
    };
  }

  /** Keeps the name, and the gender and profession where the heritage has them. */
  withHeritage(draft: NewCharacter, heritage: number, random: Random): NewCharacter {
    const fresh = { ...this.begin(random, heritage, draft.gender), name: draft.name };
    if (!buildOf(draft).choosesAbilities) return fresh;
    const { name } = this.heritageOf(draft).professions[draft.template];
    const template = this.heritageOf(fresh).professions.findIndex((each) => each.name === name);
    return template < 0 ? fresh : this.withProfession(fresh, template);
  }

  withGender(draft: NewCharacter, gender: number, random: Random): NewCharacter {
    return this.withRandomLooks({ ...draft, gender }, random);
  }

  withRandomLooks(draft: NewCharacter, random: Random): NewCharacter {
    return { ...draft, ...this.#randomLooks(draft, random) };
  }

  /** Replaces the attributes and skills with the profession's. */
  withProfession(draft: NewCharacter, template: number): NewCharacter {
    return { ...draft, ...this.#training(draft, template) };
  }

  /** As near to `level` as the limits and the credits allow. */
  withAttribute(draft: NewCharacter, name: AttributeName, level: number): NewCharacter {
    const affordable = draft.attributes[name] + this.attributeCreditsLeft(draft);
    const allowed = clamp(
      Math.min(Math.round(level) || 0, affordable),
      LOWEST_ATTRIBUTE,
      HIGHEST_ATTRIBUTE,
    );
    return { ...draft, attributes: { ...draft.attributes, [name]: allowed } };
  }

  canTrain(draft: NewCharacter, skillId: number, training: TrainingName): boolean {
    const choice = this.skillsOf(draft).find(({ id }) => id === skillId);
    const extra = (choice?.costs[training] ?? Infinity) - (choice?.costs[choice.training] ?? 0);
    return extra <= Math.max(0, this.skillCreditsLeft(draft));
  }

  /** The same draft, if that cannot be had or afforded. */
  withTraining(draft: NewCharacter, skillId: number, training: TrainingName): NewCharacter {
    if (!this.canTrain(draft, skillId, training)) return draft;
    return { ...draft, skills: draft.skills.with(skillId, Training[training]) };
  }

  attributeCreditsLeft(draft: NewCharacter): number {
    const { attributeCredits } = this.heritageOf(draft);
    return ATTRIBUTE_NAMES.reduce((left, name) => left - draft.attributes[name], attributeCredits);
  }

  skillCreditsLeft(draft: NewCharacter): number {
    const spend = (left: number, { costs, training }: SkillChoice): number =>
      left - (costs[training] ?? 0);
    return this.skillsOf(draft).reduce(spend, this.heritageOf(draft).skillCredits);
  }

  /** By name. */
  skillsOf(draft: NewCharacter): SkillChoice[] {
    const offered = [...this.#tables.skills].filter(([id]) => draft.skills[id]);
    const choices = offered.map(([id, skill]) => {
      const training = (["untrained", "trained", "specialised"] as const)[
        draft.skills[id] - Training.untrained
      ];
      const isUsable = Training[training] >= skill.minTraining;
      const innate = isUsable ? evaluate(skill.formula, (name) => draft.attributes[name]) : 0;
      return {
        id,
        skill,
        training,
        costs: this.#costs(draft, id, skill),
        level: innate + HEAD_STARTS[training],
      };
    });
    return choices.sort((a, b) => a.skill.name.localeCompare(b.skill.name));
  }

  vitalOf(draft: NewCharacter, name: VitalName): number {
    return evaluate(this.#tables.vitals[name], (attribute) => draft.attributes[attribute]);
  }

  /** What stands in the way of creating it, in words. Credits left over are no obstacle. */
  problemsOf(draft: NewCharacter): string[] {
    const name = draft.name.normalize().trim();
    const problems = [
      textProblem(name, "A character's name", LONGEST_NAME) ??
        (!NAME_FORM.test(name) &&
          "A name is made of letters, with single spaces, hyphens or apostrophes between them."),
      ...(buildOf(draft).choosesAbilities ? this.#abilityProblems(draft) : []),
      !hasOfferedLooks(this.genderOf(draft), draft) && "That face or clothing is not on offer.",
      !this.charGen.startingAreas[draft.startArea] && "Choose a town to start in.",
    ];
    return problems.filter((problem) => typeof problem === "string");
  }

  #abilityProblems(draft: NewCharacter): (string | false)[] {
    const isOutOfRange = (level: number): boolean =>
      !(level >= LOWEST_ATTRIBUTE && level <= HIGHEST_ATTRIBUTE);
    return [
      Object.values(draft.attributes).some(isOutOfRange) &&
        `Each attribute must be from ${LOWEST_ATTRIBUTE} to ${HIGHEST_ATTRIBUTE}.`,
      this.attributeCreditsLeft(draft) < 0 && "The attributes cost more credits than you have.",
      this.skillCreditsLeft(draft) < 0 && "The skills cost more credits than you have.",
    ];
  }

  /** A heritage's own cost of specialising is on top of that of training, as ACE reads it. */
  #costs(draft: Pick<NewCharacter, "heritage">, id: number, skill: Skill): SkillChoice["costs"] {
    const own = this.heritageOf(draft).skillCosts.find((each) => each.skill === id);
    const trained = own?.trainedCost ?? skill.trainedCost;
    const specialised = own ? trained + own.specialisedCost : skill.specialisedCost;
    return {
      ...(trained > 0 && { untrained: 0 }),
      trained,
      ...(specialised < CANNOT_SPECIALISE && { specialised }),
    };
  }

  #training(
    draft: Pick<NewCharacter, "heritage">,
    template: number,
  ): Pick<NewCharacter, "template" | "attributes" | "skills"> {
    const profession = this.heritageOf(draft).professions[template];
    if (!profession) throw new Error("That heritage has no such profession.");
    const { strength, endurance, coordination, quickness, focus, self } = profession;
    const skills = Array.from({ length: SKILL_SLOTS }, (_, id) => {
      const skill = this.#tables.skills.get(id);
      if (!skill) return Training.inactive;
      if (profession.specialisedSkills.includes(id)) return Training.specialised;
      const isFree = this.#costs(draft, id, skill).trained === 0;
      return isFree || profession.trainedSkills.includes(id)
        ? Training.trained
        : Training.untrained;
    });
    return {
      template,
      attributes: { strength, endurance, coordination, quickness, focus, self },
      skills,
    };
  }

  #randomLooks(
    draft: Pick<NewCharacter, "heritage" | "gender">,
    random: Random,
  ): Pick<NewCharacter, "face" | "clothes" | "shades"> {
    const gender = this.genderOf(draft);
    const anyOf = ({ length }: readonly unknown[]): number => Math.floor(random() * length);
    return {
      face: mapValues(faceChoices(gender), anyOf),
      clothes: mapValues(garmentChoices(gender), (styles, garment) => ({
        style: garment === "headgear" ? NO_STYLE : anyOf(styles),
        colour: pick(random, gender.clothingColours) ?? 0,
      })),
      shades: mapValues(NO_SHADES, random),
    };
  }
}
