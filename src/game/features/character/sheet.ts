// The character sheet's figures, worked out as ACE works them out.
import {
  AttributeId,
  SkillId,
  Training,
  VitalId,
} from "../../../protocol/messages/constants/character.ts";
import { ModifierFlag } from "../../../protocol/messages/constants/magic.ts";
import type { Skill } from "../../../protocol/messages/structures/qualities.ts";
import {
  ATTACK_SKILLS,
  type AttributeName,
  DEFENCE_SKILLS,
  evaluate,
  MAGIC_SKILLS,
  MELEE_SKILLS,
  type VitalName,
} from "../../trait-formulas.ts";
import type { Context } from "./feature.ts";
import type { Character } from "./state.ts";

export type SheetSources = Pick<Context, "assets" | "character" | "enchantments">;

/** Something that experience can raise. */
export interface Trait {
  /** With enchantments and vitae. For a vital, this is its maximum. */
  readonly level: number;
  /** Without them. */
  readonly base: number;
  readonly ranks: number;
  /** What has been spent on it. */
  readonly experience: number;
  /** What the next rank costs. Undefined at the top, and for an untrained skill. */
  readonly nextCost: number | undefined;
}

export interface VitalTrait extends Trait {
  readonly current: number;
}

export interface SkillTrait extends Trait {
  readonly id: number;
  readonly name: string;
  readonly training: "untrained" | "trained" | "specialised";
  /** False if it must be trained first. */
  readonly isUsable: boolean;
  /** The credits that training it takes. */
  readonly trainingCost: number;
}

type Ranked = Pick<Trait, "ranks" | "experience">;

export const VITAL_IDS = {
  health: VitalId.maximumHealth,
  stamina: VitalId.maximumStamina,
  mana: VitalId.maximumMana,
} as const;

/** `totals` gives the experience that each rank takes in all. */
export function costOfRanks(
  totals: readonly number[],
  { ranks, experience }: Ranked,
  count: number,
): number | undefined {
  // A server counts ranks afresh at each raise, and its table may have changed since the last.
  let paidFor = ranks;
  while (totals[paidFor + 1] <= experience) paidFor++;
  const total = totals[Math.min(paidFor + count, totals.length - 1)];
  return total > experience ? total - experience : undefined;
}

function progress(totals: readonly number[], ranked: Ranked): Omit<Trait, "level" | "base"> {
  const { ranks, experience } = ranked;
  return { ranks, experience, nextCost: costOfRanks(totals, ranked, 1) };
}

/** In single precision, as the server works. With doubles, 95% of 50 falls short of 47.5. */
function scaled(value: number, factor: number, vitae = 1): number {
  return Math.fround(Math.fround(value * factor) * vitae);
}

const NO_ATTRIBUTE = { innate: 0, ranks: 0, experience: 0 };

function attributeBase({ character }: SheetSources, name: AttributeName): number {
  const { innate, ranks } = character.attributes.get(AttributeId[name]) ?? NO_ATTRIBUTE;
  return innate + ranks;
}

function attributeLevel(game: SheetSources, name: AttributeName): number {
  const base = attributeBase(game, name);
  const { factor, bonus } = game.enchantments.effectOn(ModifierFlag.attribute, AttributeId[name]);
  return Math.max(Math.min(base, base >= 10 ? 10 : 1), Math.round(scaled(base, factor) + bonus));
}

export function attributeOf(game: SheetSources, name: AttributeName): Trait {
  const attribute = game.character.attributes.get(AttributeId[name]) ?? NO_ATTRIBUTE;
  return {
    level: attributeLevel(game, name),
    base: attributeBase(game, name),
    ...progress(game.assets.tables.experience.attributes, attribute),
  };
}

/** What augmentations, enlightenment and gear add to a trait, by where each comes from. */
export type Bonuses = Readonly<Record<string, number>>;

function sumOf(bonuses: Bonuses): number {
  let sum = 0;
  for (const source in bonuses) sum += bonuses[source];
  return sum;
}

export function healthBonusesOf(character: Character): Bonuses {
  return {
    Enlightenment: 2 * character.integer("enlightenment"),
    Gear: character.integer("gearHealth"),
  };
}

export function vitalOf(game: SheetSources, name: VitalName): VitalTrait {
  const { character, enchantments, assets } = game;
  const vital = character.vitals[name];
  const formula = assets.tables.vitals[name];
  const gifts = name === "health" ? sumOf(healthBonusesOf(character)) : 0;
  const own = vital.innate + vital.ranks + gifts;
  const base = own + evaluate(formula, (each) => attributeBase(game, each));
  const whole = own + evaluate(formula, (each) => attributeLevel(game, each));
  const { factor, bonus } = enchantments.effectOn(ModifierFlag.vital, VITAL_IDS[name]);
  const changed = Math.round(scaled(whole, factor, enchantments.vitae) + bonus);
  const level = Math.max(whole >= 5 ? 5 : 1, changed);
  const { current } = vital;
  return { level, base, current, ...progress(assets.tables.experience.vitals, vital) };
}

export function skillTotals(
  { assets }: SheetSources,
  training: SkillTrait["training"],
): readonly number[] {
  const { trainedSkills, specialisedSkills } = assets.tables.experience;
  return { untrained: [], trained: trainedSkills, specialised: specialisedSkills }[training];
}

/** Those that count as part of the skill, and so suffer from vitae. */
function learnedBonuses(character: Character, id: number, { training }: Skill): Bonuses {
  const masteries =
    (MELEE_SKILLS.includes(id) ? character.integer("skilledInMelee") : 0) +
    (MAGIC_SKILLS.includes(id) ? character.integer("skilledInMagic") : 0) +
    (id === SkillId.missileWeapons ? character.integer("skilledInMissiles") : 0);
  return {
    Augmentation: 10 * masteries,
    Enlightenment: training >= Training.trained ? character.integer("enlightenment") : 0,
    "Aura of the World": character.integer("allSkillAuras"),
  };
}

function lateBonuses(character: Character, { training }: Skill): Bonuses {
  const auras = training === Training.specialised ? character.integer("specialisedSkillAuras") : 0;
  return {
    "Jack of All Trades": 5 * character.integer("jackOfAllTrades"),
    "Aura of Specialization": 2 * auras,
  };
}

export function skillBonusesOf(character: Character, id: number): Bonuses {
  const skill = character.skills.get(id);
  return skill ? { ...learnedBonuses(character, id, skill), ...lateBonuses(character, skill) } : {};
}

function lateBonus({ character, enchantments }: SheetSources, id: number, skill: Skill): number {
  const ofGroup = (skills: readonly number[], flag: number): number =>
    skills.includes(id) ? enchantments.groupBonus(flag) : 0;
  return (
    sumOf(lateBonuses(character, skill)) +
    ofGroup(ATTACK_SKILLS, ModifierFlag.attackSkills) +
    ofGroup(DEFENCE_SKILLS, ModifierFlag.defenceSkills)
  );
}

/** Undefined unless both the character and the skill table have it. */
export function skillOf(game: SheetSources, id: number): SkillTrait | undefined {
  const { character, enchantments, assets } = game;
  const rules = assets.tables.skills.get(id);
  const skill = character.skills.get(id);
  if (!rules || !skill) return undefined;
  const isUsable = skill.training >= Math.max(rules.minTraining, Training.untrained);
  const fromAttributes = (figureOf: typeof attributeBase): number =>
    isUsable ? evaluate(rules.formula, (name) => figureOf(game, name)) : 0;
  const own = skill.innate + skill.ranks + sumOf(learnedBonuses(character, id, skill));
  const { factor, bonus } = enchantments.effectOn(ModifierFlag.skill, id);
  const changed = scaled(own + fromAttributes(attributeLevel), factor, enchantments.vitae);
  const training =
    (["trained", "specialised"] as const)[skill.training - Training.trained] ?? "untrained";
  return {
    id,
    name: rules.name,
    training,
    isUsable,
    trainingCost: rules.trainedCost,
    level: Math.max(0, Math.round(changed + bonus + lateBonus(game, id, skill))),
    base: own + fromAttributes(attributeBase),
    ...progress(skillTotals(game, training), skill),
  };
}

/** By name. */
export function skillsOf(game: SheetSources): SkillTrait[] {
  const skills = [...game.character.skills.keys()].flatMap((id) => skillOf(game, id) ?? []);
  return skills.sort((a, b) => a.name.localeCompare(b.name));
}

export interface Burden {
  readonly carried: number;
  readonly capacity: number;
  /** Past 1 the character slows. At 2 it cannot jump, and at 3 it can pick up no more. */
  readonly share: number;
}

const CAPACITY_PER_STRENGTH = 150;
const CAPACITY_PER_AUGMENTATION = 30;
const MOST_AUGMENTATIONS = 5;

export function burdenOf(game: SheetSources): Burden {
  const augmentations = Math.min(
    game.character.integer("carryingAugmentations"),
    MOST_AUGMENTATIONS,
  );
  const each = CAPACITY_PER_STRENGTH + CAPACITY_PER_AUGMENTATION * augmentations;
  const capacity = attributeLevel(game, "strength") * each;
  const carried = game.character.integer("burden");
  return { carried, capacity, share: capacity > 0 ? carried / capacity : 0 };
}

export interface Standing {
  readonly level: number;
  readonly experience: number;
  readonly unspentExperience: number;
  readonly skillCredits: number;
  /** Undefined at the top level. */
  readonly toNextLevel: number | undefined;
  /** From 0 to 1, through the present level. */
  readonly progress: number;
}

export function standingOf({ character, assets }: SheetSources): Standing {
  const level = character.integer("level");
  const experience = character.longInteger("totalExperience");
  const [from, to] = assets.tables.experience.levels.slice(level, level + 2).map(Number);
  const hasNext = to > from;
  return {
    level,
    experience,
    unspentExperience: character.longInteger("unspentExperience"),
    skillCredits: character.integer("skillCredits"),
    toNextLevel: hasNext ? Math.max(0, to - experience) : undefined,
    progress: hasNext ? Math.max(0, Math.min(1, (experience - from) / (to - from))) : 1,
  };
}

/** The experience that takes the next point off the vitae penalty. Zero without one. */
export function vitaeDebtOf({ character, enchantments: { vitae } }: SheetSources): number {
  if (vitae >= 1) return 0;
  const level = character.integer("deathLevel") || character.integer("level");
  const needed = Math.round((2.5 * level ** 2.5 + 20) * vitae ** 5);
  return Math.max(0, needed - character.integer("vitaeExperience"));
}
