import type { Spell, SpellEffect } from "../content/tables/spells.ts";
import type { Row } from "./sql.ts";

const Modifies = {
  vitals: 0x2,
  skills: 0x10,
  one: 0x1000,
  all: 0x2000,
  byMultiplying: 0x4000,
  byAdding: 0x8000,
  asVitae: 0x80_0000,
} as const;
const HEALTH = 0x80;

function effectColumns(effect: SpellEffect): Row {
  const { vitals, skills, one, all, byMultiplying, byAdding, asVitae } = Modifies;
  switch (effect.type) {
    case "vitae":
      return {
        stat_Mod_Type: vitals | skills | all | byMultiplying | asVitae,
        stat_Mod_Key: 0,
        stat_Mod_Val: 1,
      };
    case "skill":
      return {
        stat_Mod_Type: skills | one | byAdding,
        stat_Mod_Key: effect.skill,
        stat_Mod_Val: effect.amount,
      };
    case "heal":
      return {
        damage_Type: HEALTH,
        boost: effect.least,
        boost_Variance: effect.most - effect.least,
      };
  }
}

export function spellRow({ id, name, effect }: Spell): Row {
  return { id, name, ...effectColumns(effect) };
}
