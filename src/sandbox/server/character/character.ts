import type { Position } from "../../../geometry/position.ts";
import type { Fitness } from "../../../motion/athletics.ts";
import { AttributeId, SkillId } from "../../../protocol/messages/constants/character.ts";
import type { Appearance } from "../../../protocol/messages/structures/appearance.ts";
import type { Skill } from "../../../protocol/messages/structures/qualities.ts";
import type { Attributes, Weenie } from "../../content/objects/weenie.ts";
import { type Formula, SKILLS, VITAL_FORMULAS } from "../../content/tables/skills.ts";

export const VITAL_NAMES = ["health", "stamina", "mana"] as const;
export type VitalName = (typeof VITAL_NAMES)[number];

export interface WornItem {
  readonly id: number;
  readonly weenie: Weenie;
}

/** What lasts from one login to the next. Plain data. */
export interface Character {
  readonly id: number;
  readonly name: string;
  readonly heritage: number;
  readonly gender: number;
  readonly profession: { readonly name: string; readonly title: number };
  readonly appearance: Appearance;
  readonly scale: number;
  readonly worn: readonly WornItem[];
  readonly attributes: Attributes;
  readonly skills: Map<number, Skill>;
  readonly skillCredits: number;
  readonly vitals: Record<VitalName, number>;
  /** What death has left of skills and vitals: 1 is all. */
  vitae: number;
  position: Position;
  /** Where it recalls to, and wakes after death. */
  sanctuary: Position;
  logins: number;
  deaths: number;
}

const CAPACITY_PER_STRENGTH = 150;
/** ACE gives this augmentation to everyone of the sandbox's heritage. Vitae does not lessen it. */
const JACK_OF_ALL_TRADES = 5;
const ATTRIBUTE_NAMES = new Map(
  Object.entries(AttributeId).map(([name, id]) => [id as number, name as keyof Attributes]),
);
const SKILL_FORMULAS = new Map(SKILLS.map(({ id, formula }) => [id, formula]));

function apply(formula: Formula | undefined, attributes: Attributes): number {
  if (!formula) return 0;
  const names = formula.attributes.flatMap((id) => ATTRIBUTE_NAMES.get(id) ?? []);
  return Math.round(names.reduce((sum, name) => sum + attributes[name], 0) / formula.divisor);
}

export function maximumVital(
  { attributes, vitae }: Pick<Character, "attributes" | "vitae">,
  vital: VitalName,
): number {
  return Math.round(apply(VITAL_FORMULAS[vital], attributes) * vitae);
}

function skillLevel({ attributes, skills, vitae }: Character, id: number): number {
  const { ranks = 0, innate = 0 } = skills.get(id) ?? {};
  const level = apply(SKILL_FORMULAS.get(id), attributes) + ranks + innate;
  return Math.round(level * vitae) + JACK_OF_ALL_TRADES;
}

export function weightCarried({ worn }: Character): number {
  return worn.reduce((sum, { weenie }) => sum + (weenie.properties.burden ?? 0), 0);
}

export function fitnessOf(character: Character): Fitness {
  return {
    runSkill: skillLevel(character, SkillId.run),
    jumpSkill: skillLevel(character, SkillId.jump),
    burden: weightCarried(character) / (CAPACITY_PER_STRENGTH * character.attributes.strength),
    stamina: character.vitals.stamina,
    fightingPlayers: false,
  };
}
