import { capitalised } from "../../../common/text.ts";
import { AttributeId } from "../../../protocol/messages/constants/character.ts";
import {
  BooleanId,
  FloatId,
  IntegerId,
  StringId,
} from "../../../protocol/messages/constants/properties.ts";
import type { Appraisal } from "../../../protocol/messages/structures/appraisal.ts";
import { materialName } from "../../materials.ts";
import type { Tables } from "../../tables.ts";
import { ATTRIBUTE_NAMES, attributeNamed, vitalNamed } from "../../trait-formulas.ts";
import { describeDamageType } from "../combat/blows.ts";

export interface Fact {
  readonly label: string;
  readonly value: string;
  /** Set if a spell has changed it. */
  readonly change?: "better" | "worse";
}

/** An appraisal in words. */
export interface Report {
  readonly facts: readonly Fact[];
  /** `isCast` tells a spell that has been cast on it from one that it casts itself. */
  readonly spells: readonly { id: number; name: string; description: string; isCast: boolean }[];
  readonly paragraphs: readonly string[];
  readonly inscription: { readonly text: string; readonly scribe: string } | undefined;
}

type Highlights = Appraisal["weaponHighlights"];
type Row = readonly [
  label: string,
  value: string | number | false | undefined,
  change?: Fact["change"],
];

function changeOf(highlights: Highlights, bit: number): Fact["change"] {
  if (!highlights || !(highlights.changed & bit)) return undefined;
  return highlights.improved & bit ? "better" : "worse";
}

/** A factor such as 1.05 as "+5%". Nothing for 1. */
function bonus(factor: number | undefined): string | undefined {
  const percent = Math.round(((factor ?? 1) - 1) * 1000) / 10;
  return percent ? `${percent > 0 ? "+" : ""}${percent}%` : undefined;
}

function outOf(part: number | undefined, whole: number | undefined): string | undefined {
  return part === undefined || whole === undefined ? undefined : `${part} of ${whole}`;
}

function creatureRows({ creature, armourLevels }: Appraisal): Row[] {
  if (!creature) return [];
  const { health, maximumHealth, attributes, highlights } = creature;
  const spaced = (name: string): string =>
    name.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`);
  return [
    ["Health", outOf(health, maximumHealth), changeOf(highlights, 0x40)],
    ["Stamina", outOf(attributes?.stamina, attributes?.maximumStamina), changeOf(highlights, 0x80)],
    ["Mana", outOf(attributes?.mana, attributes?.maximumMana), changeOf(highlights, 0x100)],
    ...ATTRIBUTE_NAMES.map(
      (name): Row => [
        capitalised(name),
        attributes?.[name],
        changeOf(highlights, 1 << (AttributeId[name] - 1)),
      ],
    ),
    ...Object.entries(armourLevels ?? {}).map(
      ([part, level]): Row => [`Armour, ${spaced(part)}`, level > 0 && level],
    ),
  ];
}

function weaponRows(
  { weapon, weaponHighlights: marks, floats }: Appraisal,
  { skills }: Tables,
): Row[] {
  const defence: Row = [
    "Melee defence",
    bonus(floats?.get(FloatId.meleeDefence)),
    changeOf(marks, 0x2),
  ];
  if (!weapon) return [defence];
  const { damage, variance, damageType, skill, speed, damageModifier, attackModifier } = weapon;
  const least = Math.round(damage * (1 - variance) * 10) / 10;
  return [
    ["Skill", skills.get(skill)?.name],
    [
      "Damage",
      damage > 0 && `${least} to ${damage} ${describeDamageType(damageType)}`.trim(),
      changeOf(marks, 0x8),
    ],
    ["Damage bonus", bonus(damageModifier || 1), changeOf(marks, 0x20)],
    ["Speed", speed >= 0 && speed, changeOf(marks, 0x4)],
    ["Attack bonus", bonus(attackModifier || 1), changeOf(marks, 0x1)],
    defence,
  ];
}

const PROTECTION_BITS = {
  slashing: 0x2,
  piercing: 0x4,
  bludgeoning: 0x8,
  cold: 0x10,
  fire: 0x20,
  acid: 0x40,
  lightning: 0x80,
  nether: 0,
} as const;

function armourRows({ integers, protections, armourHighlights: marks }: Appraisal): Row[] {
  const level = integers?.get(IntegerId.armourLevel);
  if (!level) return [];
  const against = Object.entries(protections ?? {}).map(
    ([harm, factor]): Row => [
      `Against ${harm}`,
      Math.round(level * factor),
      changeOf(marks, PROTECTION_BITS[harm as keyof typeof PROTECTION_BITS]),
    ],
  );
  return [["Armour level", level, changeOf(marks, 0x1)], ...against];
}

/** Each is the first of three properties: the kind of requirement, its subject, and its level. */
const REQUIREMENT_IDS = [158, 270, 273, 276];

function describeRequirement(
  { skills }: Tables,
  kind: number,
  subject: number,
  level: number,
): string | undefined {
  const skill = skills.get(subject)?.name ?? `Skill ${subject}`;
  const attribute = capitalised(attributeNamed(subject) ?? "an attribute");
  const vital = capitalised(vitalNamed(subject) ?? "a vital");
  const subjects = [
    skill,
    `Base ${skill}`,
    attribute,
    `Base ${attribute}`,
    vital,
    `Base ${vital}`,
    "Level",
  ];
  if (kind === subjects.length + 1) return `${level > 2 ? "Specialised" : "Trained"} ${skill}`;
  return subjects[kind - 1] && `${subjects[kind - 1]} ${level}`;
}

function requirementRows({ integers }: Appraisal, tables: Tables): Row[] {
  return REQUIREMENT_IDS.map((first) => {
    const [kind, subject, level] = [0, 1, 2].map((offset) => integers?.get(first + offset) ?? 0);
    return ["Needs", describeRequirement(tables, kind, subject, level)];
  });
}

function integerIn({ integers }: Appraisal): (name: keyof typeof IntegerId) => number | undefined {
  return (name) => integers?.get(IntegerId[name]);
}

function textIn({ strings }: Appraisal): (name: keyof typeof StringId) => string {
  return (name) => strings?.get(StringId[name]) ?? "";
}

function itemRows(appraisal: Appraisal): Row[] {
  const { booleans } = appraisal;
  const integer = integerIn(appraisal);
  const material = integer("material");
  const ties = [
    integer("attuned") && "attuned",
    integer("bonded") && "bonded",
    booleans?.get(BooleanId.retained) && "retained",
    booleans?.get(BooleanId.sellable) === false && "not for sale",
  ];
  return [
    ["Value", integer("value")],
    ["Burden", integer("burden")],
    ["Material", material ? materialName(material) : undefined],
    ["Workmanship", integer("workmanship")],
    ["Times tinkered", integer("timesTinkered") || undefined],
    ["Uses left", outOf(integer("usesLeft"), integer("maximumUses"))],
    ["Room for items", integer("itemCapacity") || undefined],
    ["Pages", outOf(integer("pages"), integer("pageLimit"))],
    ["Properties", ties.filter(Boolean).join(", ")],
  ];
}

function remedyRows(appraisal: Appraisal): Row[] {
  const integer = integerIn(appraisal);
  const boost = integer("boost");
  const vital = vitalNamed(integer("boostedVital") ?? 0);
  const kit = appraisal.floats?.get(FloatId.healingKitBonus);
  if (kit === undefined) return [["Restores", boost && vital ? `${boost} ${vital}` : undefined]];
  return [
    ["Healing skill bonus", boost],
    ["Healing bonus", bonus(kit)],
  ];
}

function magicRows(appraisal: Appraisal): Row[] {
  const integer = integerIn(appraisal);
  const manaRate = appraisal.floats?.get(FloatId.manaRate) ?? 0;
  return [
    ["Spellcraft", integer("spellcraft")],
    ["Mana", outOf(integer("mana"), integer("maximumMana")) ?? integer("mana")],
    ["Mana use", manaRate < 0 && `1 every ${Math.round(-1 / manaRate)} s`],
    ["Mana conversion", bonus(1 + (appraisal.floats?.get(FloatId.manaConversion) ?? 0))],
    ["Arcane Lore needed", integer("arcaneLoreNeeded") || undefined],
    ["Allegiance rank needed", integer("rankNeeded") || undefined],
  ];
}

function passageRows(appraisal: Appraisal): Row[] {
  const integer = integerIn(appraisal);
  const isLocked = appraisal.booleans?.get(BooleanId.locked);
  const chance = integer("lockpickChance");
  return [
    ["Lock", isLocked !== undefined && (isLocked ? "locked" : "unlocked")],
    ["Chance to pick", chance !== undefined && `${chance}%`],
    ["Leads to", textIn(appraisal)("destination")],
    ["Lowest level", integer("leastLevel") || undefined],
    ["Highest level", integer("greatestLevel") || undefined],
  ];
}

function personRows(appraisal: Appraisal): Row[] {
  const [integer, text] = [integerIn(appraisal), textIn(appraisal)];
  return [
    ["Level", integer("level")],
    ["Title", text("template")],
    ["Allegiance", text("allegiance")],
    ["Monarch", text("monarch")],
    ["Patron", text("patron")],
    ["Fellowship", text("fellowship")],
    ["Deaths", integer("deaths")],
  ];
}

const SECTIONS = [
  personRows,
  creatureRows,
  weaponRows,
  armourRows,
  requirementRows,
  remedyRows,
  magicRows,
  passageRows,
  itemRows,
];

const CAST_ON_IT = 0x8000;

export function reportOf(tables: Tables, appraisal: Appraisal): Report {
  const text = textIn(appraisal);
  const rows = SECTIONS.flatMap((rowsOf) => rowsOf(appraisal, tables));
  return {
    facts: rows.flatMap(([label, value, change]) =>
      value || value === 0
        ? [{ label, value: value.toLocaleString("en"), ...(change && { change }) }]
        : [],
    ),
    spells: (appraisal.spells ?? []).map(({ spellId: id, layer }) => {
      const { name = `Spell ${id}`, description = "" } = tables.spells.get(id) ?? {};
      return { id, name, description, isCast: (layer & CAST_ON_IT) !== 0 };
    }),
    paragraphs: [text("use"), text("longDescription") || text("shortDescription")].filter(Boolean),
    inscription: text("inscription")
      ? { text: text("inscription"), scribe: text("scribe") }
      : undefined,
  };
}
