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
import { School, SpellFlag } from "../../../../protocol/messages/constants/magic.ts";
import { ItemType } from "../../../../protocol/messages/constants/objects.ts";
import { GEAR } from "../../catalogue.ts";
import { componentItem } from "../../objects/items/supplies.ts";
import type { RecordSet } from "../../record-set.ts";
import { BUCKET_INDEX, BUCKETS } from "../ids.ts";
import {
  COMPONENT_LOSS,
  SPELL_COMPONENTS,
  type Spell,
  type SpellComponent,
  type SpellEffect,
} from "../spells.ts";

const COMPONENT_CLASSES = 0x27000002;
const COMPONENT_KINDS = { scarab: 0, herb: 1, powder: 2, tincture: 3, talisman: 4 } as const;
const FORMULA_SLOTS = 8;
/** Any other version would swap in tapers that differ by account. */
const FIXED_FORMULA = 0;
const NO_GESTURE = 0x80000000;
const UNTIL_REMOVED = -1;
const NEVER_DEGRADES = { degradeModifier: 0, degradeLimit: -666 };

function effectFields(effect: SpellEffect): Pick<SpellRecord, "kind" | "flags" | "enchantment"> {
  const lasting = (duration: number) => ({
    kind: SpellKind.Enchantment,
    enchantment: { duration, ...NEVER_DEGRADES },
  });
  switch (effect.type) {
    case "bolt":
      return { kind: SpellKind.Projectile, flags: SpellFlag.resistible | SpellFlag.projectile };
    case "heal":
      return { kind: SpellKind.Boost, flags: SpellFlag.beneficial };
    case "enchant":
      return { ...lasting(effect.seconds), flags: SpellFlag.beneficial };
    case "vitae":
      return { ...lasting(UNTIL_REMOVED), flags: 0 };
  }
}

function spellRecord(spell: Spell, displayOrder: number): SpellRecord {
  const { id, name, description, school, category, power, mana, formula, effect } = spell;
  const { flags, ...kind } = effectFields(effect);
  return {
    id,
    name,
    description,
    category,
    power,
    mana,
    displayOrder,
    ...kind,
    flags: flags | (spell.flags ?? 0) | (spell.range === 0 ? SpellFlag.selfTargeted : 0),
    school: School[school],
    icon: spell.icon,
    baseRange: spell.range,
    rangePerSkill: 0,
    economyModifier: 1,
    formulaVersion: FIXED_FORMULA,
    formula: Array.from({ length: FORMULA_SLOTS }, (_, slot) => formula[slot]?.id ?? 0),
    componentLoss: COMPONENT_LOSS,
    casterEffect: 0,
    targetEffect: spell.show ?? 0,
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
    icon: GEAR[kind].icon,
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

export function addMagic(records: RecordSet, spells: readonly Spell[]): void {
  const components = [
    ...new Set([...SPELL_COMPONENTS, ...spells.flatMap(({ formula }) => formula)]),
  ];
  const spellTable: SpellTable = {
    spellBuckets: BUCKETS,
    spells: new Map(spells.map((spell, index) => [spell.id, spellRecord(spell, index)])),
    setBuckets: BUCKET_INDEX,
    sets: new Map(),
  };
  records.add("SpellTable", spellTable, SPELL_TABLE_ID);
  const spellComponentTable: SpellComponentTable = {
    buckets: BUCKETS,
    components: new Map(components.map((each) => [each.id, componentRecord(each)])),
  };
  records.add("SpellComponentTable", spellComponentTable, SPELL_COMPONENT_TABLE_ID);
  const classes: EnumIdMap = {
    client: classesOf(components),
    server: classesOf([]),
  };
  records.add("DualEnumIdMap", classes, COMPONENT_CLASSES);
}
