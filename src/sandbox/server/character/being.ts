import type { Seconds } from "../../../geometry/scalar.ts";
import { AttributeId, Training } from "../../../protocol/messages/constants/character.ts";
import { ModifierFlag } from "../../../protocol/messages/constants/magic.ts";
import type { Attribute, Skill, Vital } from "../../../protocol/messages/structures/qualities.ts";
import type { Attributes, Weenie } from "../../content/objects/weenie.ts";
import {
  type Formula,
  isUsableUntrained,
  SKILLS,
  VITAL_FORMULAS,
} from "../../content/tables/skills.ts";
import type { Spell } from "../../content/tables/spells.ts";

export type AttributeName = keyof Attributes;
export const ATTRIBUTE_NAMES = Object.keys(AttributeId) as AttributeName[];
export const VITAL_NAMES = ["health", "stamina", "mana"] as const;
export type VitalName = (typeof VITAL_NAMES)[number];

export interface Enchantment {
  readonly spell: Spell;
  readonly casterId: number;
  readonly layer: number;
  /** It counts only while its bearer is in the world. */
  age: Seconds;
}

/** The figures of anything that lives. Plain data. */
export interface Being {
  readonly attributes: Record<AttributeName, Attribute>;
  readonly vitals: Record<VitalName, Vital>;
  readonly skills: Map<number, Skill>;
  enchantments: Enchantment[];
  /** What death has left of skills and vitals: 1 is all. */
  vitae: number;
  /** Added to every skill. Vitae does not lessen it. */
  readonly knack: number;
}

const SKILLS_BY_ID = new Map(SKILLS.map((skill) => [skill.id, skill]));

export function recordOf<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;
}

export function newSkill(training: number, figures: Partial<Skill> = {}): Skill {
  const blank = { ranks: 0, experience: 0, innate: 0, lastDifficulty: 0, lastUsed: 0 };
  return { ...blank, training, ...figures };
}

/** One of a class, in full health. */
export function newBeing({ attributes, vitals, skills = {} }: Partial<Weenie>): Being {
  const unraised = (innate = 0): Attribute => ({ ranks: 0, innate, experience: 0 });
  const being: Being = {
    attributes: recordOf(ATTRIBUTE_NAMES, (name) => unraised(attributes?.[name])),
    vitals: recordOf(VITAL_NAMES, (name) => ({ ...unraised(vitals?.[name]), current: 0 })),
    skills: new Map(
      Object.entries(skills).map(([id, innate]) => [+id, newSkill(Training.trained, { innate })]),
    ),
    enchantments: [],
    vitae: 1,
    knack: 0,
  };
  for (const name of VITAL_NAMES) being.vitals[name].current = maximumVital(being, name);
  return being;
}

/** Those of one category, the most powerful first. */
export function ranked(enchantments: readonly Enchantment[], category: number): Enchantment[] {
  const rivals = enchantments.filter(({ spell }) => spell.category === category);
  return rivals.sort((a, b) => b.spell.power - a.spell.power);
}

/** What enchantments add to one figure. In each category, only the most powerful counts. */
export function enchantmentBonus({ enchantments }: Being, kind: number, key: number): number {
  let bonus = 0;
  for (const enchantment of enchantments) {
    const { effect, category } = enchantment.spell;
    if (effect.type !== "enchant") continue;
    const applies = (effect.modifier.flags & kind) !== 0 && effect.modifier.key === key;
    if (applies && ranked(enchantments, category)[0] === enchantment)
      bonus += effect.modifier.value;
  }
  return bonus;
}

export function attributeLevel(being: Being, name: AttributeName): number {
  const { innate, ranks } = being.attributes[name];
  return innate + ranks + enchantmentBonus(being, ModifierFlag.attribute, AttributeId[name]);
}

function apply({ attributes, divisor }: Formula, being: Being): number {
  const levels = attributes.map((id) => attributeLevel(being, ATTRIBUTE_NAMES[id - 1]));
  return Math.round(levels.reduce((sum, level) => sum + level, 0) / divisor);
}

/** In single precision, as on ACE, which decides the halves. */
function afterVitae({ vitae }: Being, value: number): number {
  return Math.round(Math.fround(value * Math.fround(vitae)));
}

export function maximumVital(being: Being, name: VitalName): number {
  const { innate, ranks } = being.vitals[name];
  return afterVitae(being, apply(VITAL_FORMULAS[name], being) + innate + ranks);
}

export function isTrained({ skills }: Being, id: number): boolean {
  return (skills.get(id)?.training ?? Training.inactive) >= Training.trained;
}

export function skillLevel(being: Being, id: number): number {
  const skill = SKILLS_BY_ID.get(id);
  const { ranks = 0, innate = 0 } = being.skills.get(id) ?? {};
  const isUsable = skill && (isTrained(being, id) || isUsableUntrained(skill));
  const level = (isUsable ? apply(skill.formula, being) : 0) + ranks + innate;
  const bonus = being.knack + enchantmentBonus(being, ModifierFlag.skill, id);
  return afterVitae(being, level) + bonus;
}

/** The game's chance that a skill beats a difficulty. Casting has a steeper curve. */
export function chanceOf(skill: number, difficulty: number, steepness = 0.03): number {
  return 1 / (1 + Math.exp(steepness * (difficulty - skill)));
}
