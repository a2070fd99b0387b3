import { AttributeId, SkillId } from "../../../protocol/messages/constants/character.ts";
import { DamageType } from "../../../protocol/messages/constants/combat.ts";
import { EffectType } from "../../../protocol/messages/constants/effects.ts";
import { ModifierFlag, VITAE_SPELL } from "../../../protocol/messages/constants/magic.ts";
import { SPELL_ICONS } from "../catalogue.ts";
import { SPELL_BOLTS } from "../objects/items/arms.ts";
import type { Weenie } from "../objects/weenie.ts";
import { SKILLS } from "./skills.ts";

export interface SpellComponent {
  readonly id: number;
  readonly name: string;
  readonly pluralName?: string;
  readonly kind: "scarab" | "herb" | "powder" | "tincture" | "talisman";
  /** Its part of the incantation. */
  readonly syllable?: string;
  /** The motion that the caster makes. */
  readonly gesture?: number;
}

/** As an enchantment's message has it: `flags` say what `key` names. */
interface Modifier {
  readonly flags: number;
  readonly key: number;
  readonly value: number;
}

interface Spread {
  readonly least: number;
  readonly most: number;
}

/** What a spell does. Only the server knows the figures; the DAT file has the type and duration. */
export type SpellEffect =
  | { readonly type: "vitae"; readonly modifier: Modifier }
  | { readonly type: "enchant"; readonly modifier: Modifier; readonly seconds: number }
  | ({ readonly type: "heal" } & Spread)
  | ({ readonly type: "bolt"; readonly bolt: Weenie; readonly damageType: number } & Spread);

export interface Spell {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly icon: number;
  readonly school: "war" | "life" | "creature";
  /** Of the enchantments in one category, only the most powerful counts. */
  readonly category: number;
  /** Also how hard it is to cast. */
  readonly power: number;
  readonly mana: number;
  /** Metres. Zero is for the caster alone. */
  readonly range: number;
  readonly formula: readonly SpellComponent[];
  readonly effect: SpellEffect;
  /** The EffectType that plays on its target. */
  readonly show?: number;
  /** Besides those that follow from its effect and its range. */
  readonly flags?: number | undefined;
}

/** The chance that a casting burns each of its components. */
export const COMPONENT_LOSS = 0.05;
/** The modifier of the body's own armour. */
export const BODY_ARMOUR = 0x80;

const WIND_UP = 0x1000006f;
const THROW = 0x4000002b;
const HAND_TO_HEART = 0x4000002d;
const HALF_AN_HOUR = 1800;

// The game gives meaning to two ranges of ids: 1 to 6 set a spell's level, and from 49 up a
// talisman sets its target.
const COMPONENTS = {
  scarab: { id: 1, name: "Tin Scarab", kind: "scarab", gesture: WIND_UP },
  nettle: { id: 7, name: "Nettle", kind: "herb", syllable: "Orra" },
  chalk: { id: 25, name: "Chalk", pluralName: "Chalk", kind: "powder", syllable: "Vel" },
  flint: { id: 26, name: "Flint", kind: "powder", syllable: "Tas" },
  brine: { id: 37, name: "Brine", pluralName: "Brine", kind: "tincture", syllable: "ith" },
  thorn: { id: 55, name: "Thorn Talisman", kind: "talisman", gesture: THROW },
  driftwood: { id: 60, name: "Driftwood Talisman", kind: "talisman", gesture: HAND_TO_HEART },
} as const satisfies Record<string, SpellComponent>;
const { scarab, nettle, chalk, flint, brine, thorn, driftwood } = COMPONENTS;

export const SPELL_COMPONENTS: readonly SpellComponent[] = Object.values(COMPONENTS);

const { adding, attribute, multipleStats, multiplying, singleStat, skill, vital } = ModifierFlag;

function adds(flags: number, key: number, value: number): SpellEffect {
  return {
    type: "enchant",
    modifier: { flags: flags | adding, key, value },
    seconds: HALF_AN_HOUR,
  };
}

const LIFE = {
  school: "life",
  power: 1,
  mana: 8,
  range: 0,
  formula: [scarab, nettle, chalk, brine, driftwood],
} as const;
const CREATURE = {
  ...LIFE,
  school: "creature",
  formula: [scarab, nettle, flint, brine, driftwood],
} as const;
const WAR = {
  school: "war",
  power: 1,
  mana: 5,
  range: 40,
  formula: [scarab, nettle, flint, brine, thorn],
} as const;
const HEALING = {
  icon: SPELL_ICONS.heal,
  category: 79,
  effect: { type: "heal", least: 10, most: 20 },
  show: EffectType.healthUp,
} as const;
const STRENGTH = { ...CREATURE, icon: SPELL_ICONS.strength, show: EffectType.attributeUp };
const VIGOUR = {
  ...STRENGTH,
  category: 1,
  effect: adds(attribute | singleStat, AttributeId.strength, 10),
};
const WARD = {
  ...LIFE,
  icon: SPELL_ICONS.ward,
  category: 115,
  effect: adds(BODY_ARMOUR | multipleStats, 0, 40),
  show: EffectType.shieldUp,
};

function atAFriend({ formula }: Pick<Spell, "formula">): Pick<Spell, "formula" | "range"> {
  return { range: 20, formula: formula.with(-1, thorn) };
}

function throws(bolt: Weenie, damageType: number, least: number, most: number): SpellEffect {
  return { type: "bolt", bolt, damageType, least, most };
}

/** Ids and categories are the game's for spells of the same effect, since ACE knows some by id. */
export const SPELLS_BY_NAME = {
  vigour: {
    ...VIGOUR,
    id: 2,
    name: "Vigour",
    description: "Adds 10 to the caster's Strength for half an hour.",
  },
  vigourOther: {
    ...VIGOUR,
    ...atAFriend(VIGOUR),
    id: 1,
    name: "Vigour Other",
    description: "Adds 10 to a friend's Strength for half an hour.",
  },
  greaterVigour: {
    ...STRENGTH,
    id: 1328,
    name: "Greater Vigour",
    description: "Adds 20 to the caster's Strength for half an hour, in place of Vigour.",
    category: 1,
    power: 10,
    mana: 12,
    effect: adds(attribute | singleStat, AttributeId.strength, 20),
  },
  oxheart: {
    ...STRENGTH,
    id: 2583,
    name: "Oxheart",
    description: "Adds 5 to the caster's Strength for half an hour, on top of any Vigour.",
    category: 261,
    effect: adds(attribute | singleStat, AttributeId.strength, 5),
  },
  fleetFoot: {
    ...CREATURE,
    id: 982,
    name: "Fleet Foot",
    description: "Adds 50 to the caster's Run skill for half an hour.",
    icon: SPELL_ICONS.run,
    category: 77,
    effect: adds(skill | singleStat, SkillId.run, 50),
    show: EffectType.skillUp,
  },
  mend: { ...LIFE, ...HEALING, id: 6, name: "Mend", description: "Closes the caster's wounds." },
  mendOther: {
    ...LIFE,
    ...HEALING,
    ...atAFriend(LIFE),
    id: 5,
    name: "Mend Other",
    description: "Closes a friend's wounds.",
  },
  ward: {
    ...WARD,
    id: 24,
    name: "Ward",
    description: "Adds 40 to the caster's armour for half an hour.",
  },
  wardOther: {
    ...WARD,
    ...atAFriend(WARD),
    id: 23,
    name: "Ward Other",
    description: "Adds 40 to a friend's armour for half an hour.",
  },
  vitae: {
    ...LIFE,
    id: VITAE_SPELL,
    name: "Vitae",
    description: "Death has left you weaker. Experience will make you whole.",
    icon: SPELL_ICONS.vitae,
    category: 204,
    mana: 0,
    effect: {
      type: "vitae",
      modifier: {
        flags: vital | skill | multipleStats | multiplying | ModifierFlag.vitae,
        key: 0,
        value: 1,
      },
    },
  },
  flameBolt: {
    ...WAR,
    id: 27,
    name: "Flame Bolt",
    description: "Throws fire, for 14 to 20 points of damage.",
    icon: SPELL_ICONS.flameBolt,
    category: 121,
    effect: throws(SPELL_BOLTS.flame, DamageType.fire, 14, 20),
  },
  frostBolt: {
    ...WAR,
    id: 28,
    name: "Frost Bolt",
    description: "Throws frost, for 14 to 20 points of damage.",
    icon: SPELL_ICONS.frostBolt,
    category: 119,
    effect: throws(SPELL_BOLTS.frost, DamageType.cold, 14, 20),
  },
  lightningBolt: {
    ...WAR,
    id: 75,
    name: "Lightning Bolt",
    description: "Throws lightning, for 22 to 32 points of damage.",
    icon: SPELL_ICONS.lightningBolt,
    category: 120,
    power: 10,
    mana: 9,
    effect: throws(SPELL_BOLTS.lightning, DamageType.lightning, 22, 32),
  },
} as const satisfies Record<string, Spell>;

const RANKS = ["I", "II", "III", "IV"];
/** ACE gives no meaning to the ids and categories that follow these. Characters are saved with them. */
const GIFTS = { id: 2700, idsPerLine: 16, category: 513, firstAttributeLine: 55 };

/** The spells that raise one figure: each rank, for the caster and for a friend. */
function giftsOf(figure: string, line: number, flag: number, key: number): Spell[] {
  const looks = flag === skill ? { icon: SPELL_ICONS.focus, show: EffectType.skillUp } : STRENGTH;
  return RANKS.flatMap((numeral, rank) => {
    const id = GIFTS.id + GIFTS.idsPerLine * line + 2 * rank;
    const gain = 10 + 5 * rank;
    const gift = {
      ...{
        ...CREATURE,
        ...looks,
        category: GIFTS.category + line,
        power: 1 + 5 * rank,
        mana: 8 + 2 * rank,
      },
      effect: adds(flag | singleStat, key, gain),
    };
    const words = (name: string, whose: string) => ({
      name: `Gift of ${figure} ${name} ${numeral}`,
      description: `Adds ${gain} to ${whose} ${figure} for half an hour.`,
    });
    return [
      { ...gift, ...words("Self", "the caster's"), id },
      { ...gift, ...words("Other", "a friend's"), ...atAFriend(gift), id: id + 1 },
    ];
  });
}

/** The gifts are there to fill a spellbook as a veteran's is. Only a command teaches them. */
export const SPELLS: readonly Spell[] = [
  ...Object.values(SPELLS_BY_NAME),
  ...SKILLS.flatMap(({ id, name }) => giftsOf(name, id, skill, id)),
  ...Object.entries(AttributeId).flatMap(([name, id]) =>
    giftsOf(name[0].toUpperCase() + name.slice(1), GIFTS.firstAttributeLine + id, attribute, id),
  ),
];
