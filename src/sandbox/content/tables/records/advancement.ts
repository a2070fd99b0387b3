import {
  EXPERIENCE_TABLE_ID,
  type ExperienceTable,
  type Formula as FormulaRecord,
  SKILL_TABLE_ID,
  type Skill as SkillRecord,
  type SkillTable,
  VITAL_TABLE_ID,
  type VitalTable,
} from "../../../../dat/records/tables/advancement.ts";
import { Training } from "../../../../protocol/messages/constants/character.ts";
import { skillIcon } from "../../catalogue.ts";
import type { RecordSet } from "../../record-set.ts";
import { TOTALS } from "../experience.ts";
import { BUCKETS } from "../ids.ts";
import { type Formula, isUsableUntrained, SKILLS, type Skill, VITAL_FORMULAS } from "../skills.ts";

const CATEGORIES = { combat: 1, craft: 2, magic: 3 } as const;
const LEAST_COST_TO_SPECIALISE = 4;

const LEVELS_PER_CREDIT = 5;

function formulaRecord({ attributes: [first = 0, second = 0], divisor }: Formula): FormulaRecord {
  return {
    bonus: 0,
    firstWeight: Math.sign(first),
    secondWeight: Math.sign(second),
    divisor,
    firstAttribute: first,
    secondAttribute: second,
  };
}

function skillRecord(skill: Skill): SkillRecord {
  const { id, name, description, category, formula, cost } = skill;
  return {
    name,
    description,
    icon: skillIcon(id),
    trainedCost: cost,
    specialisedCost: cost + Math.max(cost, LEAST_COST_TO_SPECIALISE),
    category: CATEGORIES[category],
    offeredAtCreation: true,
    minTraining: isUsableUntrained(skill) ? Training.untrained : Training.trained,
    formula: formulaRecord(formula),
    // Nothing reads these; they are the values usual in retail's table.
    upperBound: 900,
    lowerBound: 120,
    learnModifier: 1,
  };
}

function experienceTable(): ExperienceTable {
  const { levels } = TOTALS;
  return {
    ...TOTALS,
    levels: levels.map(BigInt),
    skillCredits: levels.map((_, level) => (level > 0 && level % LEVELS_PER_CREDIT === 0 ? 1 : 0)),
  };
}

export function addAdvancement(records: RecordSet): void {
  const vitalTable: VitalTable = {
    health: formulaRecord(VITAL_FORMULAS.health),
    stamina: formulaRecord(VITAL_FORMULAS.stamina),
    mana: formulaRecord(VITAL_FORMULAS.mana),
  };
  records.add("VitalTable", vitalTable, VITAL_TABLE_ID);
  const skillTable: SkillTable = {
    buckets: BUCKETS,
    skills: new Map(SKILLS.map((skill) => [skill.id, skillRecord(skill)])),
  };
  records.add("SkillTable", skillTable, SKILL_TABLE_ID);
  records.add("ExperienceTable", experienceTable(), EXPERIENCE_TABLE_ID);
}
