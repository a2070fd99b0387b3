import { type Codec, convert, type Infer } from "../../../codec/codec.ts";
import { array } from "../../../codec/collections.ts";
import { dependent, elements, lengthOf } from "../../../codec/fields.ts";
import { bool32, f64, i32, u16, u32, u64 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { keyed } from "../parts/keyed.ts";
import { recordText } from "../parts/text.ts";

export const VITAL_TABLE_ID = 0x0e000003;
export const SKILL_TABLE_ID = 0x0e000004;
export const EXPERIENCE_TABLE_ID = 0x0e000018;

/** Two attributes, each times its weight, plus the bonus, over the divisor. A zero divisor gives nothing. */
export const Formula = struct({
  bonus: i32,
  firstWeight: i32,
  secondWeight: i32,
  divisor: i32,
  firstAttribute: u32,
  secondAttribute: u32,
});
export type Formula = Infer<typeof Formula>;

export const VitalTable = struct({ health: Formula, stamina: Formula, mana: Formula });
export type VitalTable = Infer<typeof VitalTable>;

export const Skill = struct({
  description: recordText,
  name: recordText,
  icon: u32,
  trainedCost: i32,
  /** Including `trainedCost`. 999 or more means that a new character cannot specialise in it. */
  specialisedCost: i32,
  /** 1 weapon, 2 other, 3 magic. */
  category: u32,
  offeredAtCreation: bool32,
  /** 1: usable untrained. 2: it must be trained. */
  minTraining: u32,
  formula: Formula,
  upperBound: f64,
  lowerBound: f64,
  learnModifier: f64,
});
export type Skill = Infer<typeof Skill>;

export const SkillTable = struct({
  count: lengthOf("skills", u16),
  buckets: u16,
  skills: keyed(u32, Skill),
});
export type SkillTable = Infer<typeof SkillTable>;

/** The file gives the highest rank, and the list starts at rank zero. */
const rankCount: Codec<number> = convert(
  u32,
  (highest) => highest + 1,
  (count) => count - 1,
);

/** The total experience that each rank or level takes. */
export const ExperienceTable = struct({
  attributeRanks: lengthOf("attributes", rankCount),
  vitalRanks: lengthOf("vitals", rankCount),
  trainedRanks: lengthOf("trainedSkills", rankCount),
  specialisedRanks: lengthOf("specialisedSkills", rankCount),
  levelCount: lengthOf("levels", rankCount),
  attributes: elements(u32),
  vitals: elements(u32),
  trainedSkills: elements(u32),
  specialisedSkills: elements(u32),
  levels: elements(u64),
  /** The credits that each level brings. */
  skillCredits: dependent(({ levels }: { levels: bigint[] }) => array(u32, levels.length)),
});
export type ExperienceTable = Infer<typeof ExperienceTable>;
