import {
  EXPERIENCE_TABLE_ID,
  type ExperienceTable,
  SKILL_TABLE_ID,
  type Skill,
  VITAL_TABLE_ID,
  type VitalTable,
} from "../dat/records/tables/advancement.ts";
import { CHAT_POSE_TABLE_ID, type ChatPoseTable } from "../dat/records/tables/chat-pose-table.ts";
import {
  SPELL_COMPONENT_TABLE_ID,
  SPELL_TABLE_ID,
  type Spell,
  type SpellComponent,
} from "../dat/records/tables/spells.ts";
import type { Records } from "./assets.ts";

const COMPONENT_CLASSES_ID = 0x27000002;

/** The rules that the DAT files hold. */
export interface Tables {
  readonly skills: ReadonlyMap<number, Skill>;
  readonly vitals: VitalTable;
  readonly experience: ExperienceTable;
  readonly spells: ReadonlyMap<number, Spell>;
  /** The spells that any set of equipment grants. */
  readonly setSpells: ReadonlySet<number>;
  readonly components: ReadonlyMap<number, SpellComponent>;
  /** By component: the class of the item that it is. */
  readonly componentClasses: ReadonlyMap<number, number>;
  readonly poses: Pick<ChatPoseTable, "poses" | "emotes">;
}

/** A character can walk about without magic or poses, so those tables may be missing. */
export async function loadTables(records: Records): Promise<Tables> {
  const [{ skills }, vitals, experience, spells, components, classes, poses] = await Promise.all([
    records.get("SkillTable", SKILL_TABLE_ID),
    records.get("VitalTable", VITAL_TABLE_ID),
    records.get("ExperienceTable", EXPERIENCE_TABLE_ID),
    records.find("SpellTable", SPELL_TABLE_ID),
    records.find("SpellComponentTable", SPELL_COMPONENT_TABLE_ID),
    records.find("DualEnumIdMap", COMPONENT_CLASSES_ID),
    records.find("ChatPoseTable", CHAT_POSE_TABLE_ID),
  ]);
  const tiers = [...(spells?.sets.values() ?? [])].flatMap((set) => [...set.values()]);
  return {
    skills,
    vitals,
    experience,
    spells: spells?.spells ?? new Map(),
    setSpells: new Set(tiers.flat()),
    components: components?.components ?? new Map(),
    componentClasses: classes?.client.ids ?? new Map(),
    poses: poses ?? { poses: new Map(), emotes: new Map() },
  };
}
