// What a spell asks of the character who casts it.
import { type Spell, SpellKind } from "../../../dat/records/tables/spells.ts";
import { SkillId } from "../../../protocol/messages/constants/character.ts";
import { School, SpellFlag } from "../../../protocol/messages/constants/magic.ts";
import { skillOf } from "../character/sheet.ts";
import type { Context } from "./feature.ts";
import { accountFormula, focusFormula } from "./formulas.ts";

/** For each school: its skill, the class of its focus, and the augmentation that replaces one. */
const SCHOOLS: Readonly<Record<number, { skill: number; focus: number; infusion: number }>> = {
  [School.creature]: { skill: SkillId.creatureMagic, focus: 15268, infusion: 294 },
  [School.item]: { skill: SkillId.itemMagic, focus: 15269, infusion: 295 },
  [School.life]: { skill: SkillId.lifeMagic, focus: 15270, infusion: 296 },
  [School.war]: { skill: SkillId.warMagic, focus: 15271, infusion: 297 },
  [School.void]: { skill: SkillId.voidMagic, focus: 43173, infusion: 328 },
};

export interface NeededComponent {
  readonly id: number;
  readonly name: string;
  readonly icon: number;
  readonly needed: number;
  readonly carried: number;
}

/** The ids of its components, for this account and what the character carries. */
export function formulaOf({ inventory, character, session }: Context, spell: Spell): number[] {
  const { focus = 0, infusion = 0 } = SCHOOLS[spell.school] ?? {};
  const hasFocus = inventory.count(focus) > 0 || character.properties.integers.get(infusion);
  return hasFocus ? focusFormula(spell) : accountFormula(spell, session.account ?? "");
}

/** In the formula's order. */
export function componentsOf(game: Context, spell: Spell): NeededComponent[] {
  const { inventory, assets } = game;
  const formula = formulaOf(game, spell);
  return [...new Set(formula)].map((id) => {
    const { name = `Component ${id}`, icon = 0 } = assets.tables.components.get(id) ?? {};
    const needed = formula.filter((other) => other === id).length;
    const carried = inventory.count(assets.tables.componentClasses.get(id) ?? 0);
    return { id, name, icon, needed, carried };
  });
}

const HOPELESS_SHORTFALL = 50;
const STEEPNESS = 0.07;

/** From 0 to 1: how likely a cast is not to fizzle. */
export function chanceToCast(game: Context, { school, power }: Spell): number {
  const skill = skillOf(game, SCHOOLS[school]?.skill ?? 0)?.level ?? 0;
  if (skill === 0 || skill < power - HOPELESS_SHORTFALL) return 0;
  return 1 / (1 + Math.exp(STEEPNESS * (power - skill)));
}

export type Aim = "self" | "target" | "none";

export function aimOf({ flags, targetTypes, kind }: Spell): Aim {
  const isForAll = flags & SpellFlag.fellowship || kind === SpellKind.PortalSummon;
  if (isForAll || targetTypes === 0) return "none";
  return flags & SpellFlag.selfTargeted ? "self" : "target";
}
