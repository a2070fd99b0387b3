import type { EnumIdMap } from "../../../../dat/records/tables/enum-maps.ts";
import {
  type SpellComponent as ComponentRecord,
  SPELL_COMPONENT_TABLE_ID,
  SPELL_TABLE_ID,
  type SpellComponentTable,
  SpellKind,
  type Spell as SpellRecord,
  type SpellTable,
} from "../../../../dat/records/tables/spells.ts";
import { ItemType } from "../../../../protocol/messages/constants/objects.ts";
import { componentItem } from "../../objects/items.ts";
import type { RecordSet } from "../../record-set.ts";
import { BUCKET_INDEX, BUCKETS, NO_ICON } from "../ids.ts";
import {
  SPELL_COMPONENTS,
  SPELLS,
  type Spell,
  type SpellComponent,
  type SpellEffect,
} from "../spells.ts";

const COMPONENT_CLASSES = 0x27000002;
const SCHOOLS = { life: 2, creature: 4 } as const;
const COMPONENT_KINDS = { scarab: 0, herb: 1, powder: 2, potion: 3, talisman: 4 } as const;
const BENEFICIAL = 0x4;
const ON_SELF = 0x8;
const FORMULA_SLOTS = 8;
/** Any other version would swap in tapers that differ by account. */
const FIXED_FORMULA = 0;
const NO_GESTURE = 0x80000000;
const UNTIL_REMOVED = -1;
const NEVER_DEGRADES = { degradeModifier: 0, degradeLimit: -666 };

function effectFields(effect: SpellEffect): Pick<SpellRecord, "kind" | "flags" | "enchantment"> {
  switch (effect.type) {
    case "heal":
      return { kind: SpellKind.Boost, flags: BENEFICIAL | ON_SELF };
    case "skill":
      return {
        kind: SpellKind.Enchantment,
        flags: BENEFICIAL | ON_SELF,
        enchantment: { duration: effect.seconds, ...NEVER_DEGRADES },
      };
    case "vitae":
      return {
        kind: SpellKind.Enchantment,
        flags: ON_SELF,
        enchantment: { duration: UNTIL_REMOVED, ...NEVER_DEGRADES },
      };
  }
}

function spellRecord(spell: Spell, displayOrder: number): SpellRecord {
  const { id, name, description, school, category, mana, formula, effect } = spell;
  return {
    id,
    name,
    description,
    category,
    mana,
    displayOrder,
    ...effectFields(effect),
    school: SCHOOLS[school],
    icon: NO_ICON,
    baseRange: 0,
    rangePerSkill: 0,
    power: 1,
    economyModifier: 1,
    formulaVersion: FIXED_FORMULA,
    formula: Array.from({ length: FORMULA_SLOTS }, (_, slot) => formula[slot]?.id ?? 0),
    componentLoss: 0.01,
    casterEffect: 0,
    targetEffect: 0,
    fizzleEffect: 0,
    recoveryInterval: 0,
    recoveryAmount: 0,
    targetTypes: ItemType.creature,
    manaPerTarget: 0,
  };
}

function componentRecord({ name, kind, syllable = "", gesture }: SpellComponent): ComponentRecord {
  return {
    name,
    syllable,
    category: COMPONENT_KINDS[kind],
    role: COMPONENT_KINDS[kind] + 1,
    icon: NO_ICON,
    gesture: gesture ?? NO_GESTURE,
    gestureSeconds: gesture === undefined ? 0 : 1,
    lossModifier: 1,
  };
}

function classesOf(components: readonly SpellComponent[]): EnumIdMap["client"] {
  return {
    idBuckets: BUCKET_INDEX,
    ids: new Map(components.map((component) => [component.id, componentItem(component).classId])),
    nameBuckets: BUCKET_INDEX,
    names: new Map(components.map(({ id, name }) => [id, name])),
  };
}

export function addMagic(records: RecordSet): void {
  const spellTable: SpellTable = {
    spellBuckets: BUCKETS,
    spells: new Map(SPELLS.map((spell, index) => [spell.id, spellRecord(spell, index)])),
    setBuckets: BUCKET_INDEX,
    sets: new Map(),
  };
  records.add("SpellTable", spellTable, SPELL_TABLE_ID);
  const spellComponentTable: SpellComponentTable = {
    buckets: BUCKETS,
    components: new Map(SPELL_COMPONENTS.map((each) => [each.id, componentRecord(each)])),
  };
  records.add("SpellComponentTable", spellComponentTable, SPELL_COMPONENT_TABLE_ID);
  const classes: EnumIdMap = {
    client: classesOf(SPELL_COMPONENTS),
    server: classesOf([]),
  };
  records.add("DualEnumIdMap", classes, COMPONENT_CLASSES);
}
