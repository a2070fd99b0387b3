import { capitalised } from "../common/text.ts";
import type { Formula } from "../dat/records/tables/advancement.ts";
import { AttributeId, SkillId, VitalId } from "../protocol/messages/constants/character.ts";

export type AttributeName = keyof typeof AttributeId;

export const ATTRIBUTE_NAMES = [
  "strength",
  "endurance",
  "coordination",
  "quickness",
  "focus",
  "self",
] as const satisfies AttributeName[];

export const VITAL_NAMES = ["health", "stamina", "mana"] as const;

export type VitalName = (typeof VITAL_NAMES)[number];

export function attributeNamed(id: number): AttributeName | undefined {
  return ATTRIBUTE_NAMES.find((name) => AttributeId[name] === id);
}

/** A vital has two numbers, for its maximum and its level, and servers use either for both. */
export function vitalNamed(key: number): VitalName | undefined {
  return VITAL_NAMES[(key - VitalId.maximumHealth) >> 1];
}

function termsOf(formula: Formula): { name: AttributeName; weight: number }[] {
  const terms = [
    { name: attributeNamed(formula.firstAttribute), weight: formula.firstWeight },
    { name: attributeNamed(formula.secondAttribute), weight: formula.secondWeight },
  ];
  return terms.flatMap(({ name, weight }) => (name && weight ? [{ name, weight }] : []));
}

export function evaluate(formula: Formula, levelOf: (name: AttributeName) => number): number {
  if (formula.divisor === 0) return 0;
  const term = (attribute: number, weight: number): number => {
    const name = weight ? attributeNamed(attribute) : undefined;
    return name ? weight * levelOf(name) : 0;
  };
  const first = term(formula.firstAttribute, formula.firstWeight);
  const second = term(formula.secondAttribute, formula.secondWeight);
  return Math.round((formula.bonus + first + second) / formula.divisor);
}

/** Such as "(Focus + Self) / 4". Empty if no attribute counts. */
export function describeFormula(formula: Formula): string {
  const terms = termsOf(formula).map(
    ({ name, weight }) => `${weight === 1 ? "" : `${weight} × `}${capitalised(name)}`,
  );
  if (formula.divisor === 0 || terms.length === 0) return "";
  if (formula.bonus) terms.push(String(formula.bonus));
  const sum = terms.join(" + ");
  if (formula.divisor === 1) return sum;
  return `${terms.length > 1 ? `(${sum})` : sum} / ${formula.divisor}`;
}

export const MELEE_SKILLS: readonly number[] = [
  SkillId.heavyWeapons,
  SkillId.lightWeapons,
  SkillId.finesseWeapons,
  SkillId.twoHanded,
  SkillId.dualWield,
];

export const MAGIC_SKILLS: readonly number[] = [
  SkillId.creatureMagic,
  SkillId.itemMagic,
  SkillId.lifeMagic,
  SkillId.warMagic,
  SkillId.voidMagic,
];

export const ATTACK_SKILLS: readonly number[] = [
  ...MELEE_SKILLS,
  SkillId.missileWeapons,
  SkillId.lifeMagic,
  SkillId.warMagic,
  SkillId.voidMagic,
];

export const DEFENCE_SKILLS: readonly number[] = [
  SkillId.meleeDefence,
  SkillId.missileDefence,
  SkillId.magicDefence,
  SkillId.shield,
];
