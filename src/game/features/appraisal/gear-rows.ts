// What a report says of weapons and armour.
import { describeDamageType } from "../combat/blows.ts";
import type { Properties } from "./findings.ts";
import {
  bonusOf,
  figureOf,
  MINOR,
  MORE,
  namesOf,
  numeral,
  percent,
  type Read,
  type Reading,
  type Row,
  row,
  signed,
  skillName,
  spellName,
} from "./rows.ts";
import {
  AMMUNITION,
  ATTACKS,
  creatureTypeName,
  IMBUES,
  PLACES,
  setName,
  weaponTypeName,
} from "./vocabulary.ts";

const harmOf: Read<string> = ({ damageType = 0 }, { weapon }) =>
  describeDamageType(damageType | (weapon?.damageType ?? 0));

const damageOf: Read<Reading | undefined> = (properties, sources) => {
  const { damage = 0, variance = 0 } = sources.weapon ?? {};
  if (damage <= 0) return undefined;
  const least = Math.round(damage * (1 - variance) * 10) / 10;
  return { value: `${least} to ${damage} ${harmOf(properties, sources)}`.trim(), figure: damage };
};

const GRAVITY = 9.8;
const YARDS_IN_A_METRE = 1.094;
const LONGEST_RANGE = 85;

/** What is not thrown or shot has a launch speed of 1. */
const rangeOf: Read<Reading | undefined> = (_, { weapon }) => {
  if (!weapon || weapon.launchSpeed <= 1) return undefined;
  const { launchSpeed: speed, launchSpeedIsEstimate } = weapon;
  const yards = Math.min(LONGEST_RANGE, Math.round((speed ** 2 / GRAVITY) * YARDS_IN_A_METRE));
  const value = `${launchSpeedIsEstimate ? "about " : ""}${yards} yards`;
  return { value, figure: yards, note: `${numeral(speed)} m/s` };
};

export const WEAPON: readonly Row[] = [
  row("Skill", (_, sources) => sources.weapon?.skill && skillName(sources, sources.weapon.skill)),
  row("Weapon type", ({ weaponType }) => weaponType && weaponTypeName(weaponType)),
  row("Damage", damageOf, { ...MORE, mark: ["weapon", 0x8, 0x10] }),
  row("Damage type", (...all) => !damageOf(...all) && harmOf(...all)),
  row(
    "Elemental damage",
    ({ elementalDamage: figure }) => figure && { value: signed(figure), figure },
    MORE,
  ),
  row("Damage bonus", (_, { weapon }) => bonusOf(weapon?.damageModifier), {
    ...MORE,
    mark: ["weapon", 0x20],
  }),
  row(
    "Spell damage",
    ({ elementalSpellDamage: factor = 1 }) =>
      bonusOf(factor, `${signed((factor - 1) * 50)}% on players`),
    { ...MORE, mark: ["resistance", 0x2000] },
  ),
  row("Speed", (_, { weapon }) => weapon && weapon.speed >= 0 && figureOf(weapon.speed), {
    prefers: "less",
    mark: ["weapon", 0x4],
  }),
  row("Range", rangeOf, MORE),
  row("Attack bonus", (_, { weapon }) => bonusOf(weapon?.attackModifier), {
    ...MORE,
    mark: ["weapon", 0x1],
  }),
  row("Melee defence", ({ meleeDefence }) => bonusOf(meleeDefence), {
    ...MORE,
    mark: ["weapon", 0x2],
  }),
  row("Missile defence", ({ missileDefence }) => bonusOf(missileDefence), MORE),
  row("Magic defence", ({ magicDefence }) => bonusOf(magicDefence), MORE),
  row("Mana conversion", ({ manaConversion = 0 }) => bonusOf(1 + manaConversion), {
    ...MORE,
    mark: ["resistance", 0x1000],
  }),
  row("Attacks", ({ attackType }) => namesOf(attackType, ATTACKS)),
  row(
    "Ammunition",
    (_, { hookedItem, weenie }) => namesOf((hookedItem ?? weenie).ammunitionType, AMMUNITION),
    MINOR,
  ),
];

/** Nether has no highlight. */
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

function protectionRow(harm: keyof typeof PROTECTION_BITS): Row {
  const read: Row["read"] = ({ armourLevel }, { protections }) =>
    armourLevel &&
    protections &&
    figureOf(Math.round(armourLevel * protections[harm]), `×${numeral(protections[harm])}`);
  // A spell on the armour level changes these figures too.
  return row(`Against ${harm}`, read, { ...MORE, mark: ["armour", PROTECTION_BITS[harm], 0x1] });
}

export const ARMOUR: readonly Row[] = [
  row("Armour level", ({ armourLevel }) => armourLevel && figureOf(armourLevel), {
    ...MORE,
    mark: ["armour", 0x1],
  }),
  ...(Object.keys(PROTECTION_BITS) as (keyof typeof PROTECTION_BITS)[]).map(protectionRow),
];

function imbuesOf(properties: Properties): number {
  const { imbues, secondImbues, thirdImbues, fourthImbues, fifthImbues } = properties;
  const all = [imbues, secondImbues, thirdImbues, fourthImbues, fifthImbues];
  return all.reduce((bits: number, more = 0) => bits | more, 0);
}

const LEVELLING = { even: 1, doubling: 2, evenAfterBase: 3 };

/** All the experience that an item needs for a level. */
function experienceFor(level: number, { itemBaseExperience, itemLevelling }: Properties): number {
  const base = itemBaseExperience ?? 0;
  if (itemLevelling === LEVELLING.even || level === 1) return base * level;
  return base * (itemLevelling === LEVELLING.evenAfterBase ? level + 1 : 2 ** level - 1);
}

/** Far past any real item, and a bound on the count below. */
const MOST_ITEM_LEVELS = 1000;

function itemLevelOf(properties: Properties): number {
  const { maximumItemLevel = 0, itemExperience = 0, itemBaseExperience } = properties;
  const top = itemBaseExperience ? Math.min(maximumItemLevel, MOST_ITEM_LEVELS) : 0;
  let level = 0;
  while (level < top && itemExperience >= experienceFor(level + 1, properties)) level++;
  return level;
}

const itemExperienceOf: Row["read"] = (properties) => {
  const {
    itemExperience = 0,
    itemBaseExperience,
    maximumItemLevel = 0,
    itemLevelling,
  } = properties;
  if (!itemBaseExperience) return undefined;
  const next = Math.max(1, Math.min(itemLevelOf(properties) + 1, maximumItemLevel));
  const isEven = itemLevelling === LEVELLING.even || itemLevelling === LEVELLING.evenAfterBase;
  return {
    value: `${numeral(itemExperience)} of ${numeral(experienceFor(next, properties))}`,
    note: isEven ? "the same for each level" : "doubles with each level",
  };
};

const CLOAK_EFFECTS = ["May cast a spell when you are hit", "May take 200 off a blow"];

export const POWERS: readonly Row[] = [
  row("Imbued with", (properties) => namesOf(imbuesOf(properties), IMBUES)),
  row("Slays", ({ slays }) => slays && creatureTypeName(slays)),
  row("Cleaves", ({ cleaves = 0 }) => cleaves > 1 && `${cleaves} foes in front`),
  row(
    "Biting Strike",
    ({ criticalChance: chance }) =>
      chance !== undefined && { value: percent(chance), note: "critical hits" },
  ),
  row(
    "Crushing Blow",
    ({ criticalMultiplier: factor }) =>
      factor !== undefined && { value: `×${numeral(factor)}`, note: "critical damage" },
  ),
  // For these two, ACE's number is not the strength of the effect.
  row("Armour Cleaving", ({ armourCleaving }) => armourCleaving !== undefined && "yes"),
  row("Magic Absorbing", ({ magicAbsorbing }) => magicAbsorbing !== undefined && "yes"),
  row("Resistance Cleaving", ({ cleavedResistance = 0, resistanceCleaving }) => {
    const value = describeDamageType(cleavedResistance) || "none";
    if (resistanceCleaving === undefined) return cleavedResistance && value;
    return { value, note: `×${numeral(1 + resistanceCleaving)}` };
  }),
  row("Casts by chance", ({ triggeredSpell: id }, subject) => id && spellName(subject, id)),
  row("Weave", ({ cloakEffect }) => cloakEffect && CLOAK_EFFECTS[cloakEffect - 1]),
  row("Set", ({ set }) => set && setName(set)),
  row(
    "Item level",
    (properties) => {
      const { maximumItemLevel: most } = properties;
      return most && { value: `${itemLevelOf(properties)} of ${most}`, figure: most };
    },
    MORE,
  ),
  row("Item experience", itemExperienceOf, MINOR),
];

export const PLACE: Row = row("Goes on", (_, { hookedItem, weenie }) =>
  namesOf((hookedItem ?? weenie).validSlots, PLACES),
);
