import { AttributeId, SkillId } from "../../../protocol/messages/constants/character.ts";

/** The sum of the attributes over the divisor. With no attributes it gives nothing. */
export interface Formula {
  readonly attributes: readonly number[];
  readonly divisor: number;
}

export interface Skill {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly category: "combat" | "craft" | "magic";
  readonly formula: Formula;
  /** Credits to train it. A free skill is usable by all. */
  readonly cost: number;
}

/** The game's number for each skill that is still in use. */
export const SKILL = {
  ...SkillId,
  itemTinkering: 18,
  assessPerson: 19,
  deception: 20,
  assessCreature: 27,
  weaponTinkering: 28,
  armourTinkering: 29,
  magicItemTinkering: 30,
  leadership: 35,
  loyalty: 36,
  fletching: 37,
  alchemy: 38,
  cooking: 39,
  recklessness: 50,
  sneakAttack: 51,
  dirtyFighting: 52,
  summoning: 54,
} as const;

export function isUsableUntrained({ category, cost }: Skill): boolean {
  return category === "combat" || cost === 0;
}

type Row = readonly [id: number, name: string, formula: Formula, cost: number, description: string];

const { strength, endurance, quickness, coordination, focus, self } = AttributeId;

function over(divisor: number, ...attributes: number[]): Formula {
  return { attributes, divisor };
}

export const VITAL_FORMULAS = {
  // Twice retail's, so that a beginner outlasts a few blows.
  health: over(1, endurance),
  stamina: over(1, endurance),
  mana: over(1, self),
} as const;

const MIGHT = over(3, strength, coordination);
const AGILITY = over(3, quickness, coordination);
const HANDIWORK = over(3, focus, coordination);
const SORCERY = over(4, focus, self);
const PRACTICE = over(1);

const COMBAT: readonly Row[] = [
  [6, "Melee Defence", AGILITY, 10, "Step aside from a blow."],
  [7, "Missile Defence", over(5, quickness, coordination), 6, "Duck what is thrown or shot."],
  [41, "Two-Handed Weapons", MIGHT, 8, "Swing a weapon that takes both hands."],
  [44, "Heavy Weapons", MIGHT, 6, "Fight with the weightiest blades and hammers."],
  [45, "Light Weapons", MIGHT, 4, "Fight with everyday arms, or with fists."],
  [46, "Finesse Weapons", AGILITY, 4, "Fight by speed and placement."],
  [47, "Missile Weapons", over(2, coordination), 6, "Hit a mark from afar."],
  [48, "Shield", over(2, strength, coordination), 2, "Take a blow on the boards."],
  [49, "Dual Wield", over(3, coordination, coordination), 2, "Fight with a weapon in each hand."],
  [50, "Recklessness", over(3, strength, quickness), 4, "Drop your guard to hit harder."],
  [51, "Sneak Attack", AGILITY, 4, "Strike from where you are not watched."],
  [52, "Dirty Fighting", MIGHT, 2, "Leave a foe limping or blinking."],
];

const CRAFT: readonly Row[] = [
  [18, "Item Tinkering", over(2, focus, coordination), 2, "Better a trinket with salvage."],
  [19, "Assess Person", PRACTICE, 2, "Size up a stranger."],
  [20, "Deception", PRACTICE, 4, "Give a stranger nothing to go on."],
  [21, "Healing", HANDIWORK, 6, "Bind a wound."],
  [22, "Jump", over(2, strength, coordination), 0, "Leap higher, and land softer."],
  [23, "Lockpick", HANDIWORK, 6, "Do without the key."],
  [24, "Run", over(1, quickness), 0, "Get there sooner."],
  [27, "Assess Creature", PRACTICE, 4, "Size up a beast."],
  [28, "Weapon Tinkering", over(2, focus, strength), 4, "Better a weapon with salvage."],
  [29, "Armour Tinkering", over(2, focus, endurance), 4, "Better armour with salvage."],
  [30, "Magic Item Tinkering", over(1, focus), 4, "Better an enchanted thing with salvage."],
  [35, "Leadership", PRACTICE, 4, "Learn from those who follow you."],
  [36, "Loyalty", PRACTICE, 0, "Teach the one whom you follow."],
  [37, "Fletching", HANDIWORK, 4, "Make arrows that fly straight."],
  [38, "Alchemy", HANDIWORK, 6, "Brew oils and draughts."],
  [39, "Cooking", HANDIWORK, 4, "Make a meal of it."],
  [40, "Salvaging", PRACTICE, 0, "Keep what is worth keeping from a broken thing."],
];

const MAGIC: readonly Row[] = [
  [14, "Arcane Lore", over(3, focus), 0, "Wake the spell in an enchanted thing."],
  [15, "Magic Defence", over(7, focus, self), 0, "Shrug off a hostile spell."],
  [16, "Mana Conversion", over(6, focus, self), 6, "Cast for less."],
  [31, "Creature Enchantment", SORCERY, 8, "Quicken a friend or slow a foe."],
  [32, "Item Enchantment", SORCERY, 8, "Lay spells on gear and portals."],
  [33, "Life Magic", SORCERY, 12, "Mend, ward and drain."],
  [34, "War Magic", SORCERY, 16, "Throw fire and frost."],
  [43, "Void Magic", SORCERY, 16, "Wither and curse."],
  [54, "Summoning", over(3, endurance, self), 8, "Call a creature to your side."],
];

function skillsOf(category: Skill["category"], rows: readonly Row[]): Skill[] {
  return rows.map(([id, name, formula, cost, description]) => ({
    id,
    name,
    description,
    category,
    formula,
    cost,
  }));
}

/** The ids are the game's. Those of retired weapons stay out: ACE adds them, and fails on a repeat. */
export const SKILLS: readonly Skill[] = [
  ...skillsOf("combat", COMBAT),
  ...skillsOf("craft", CRAFT),
  ...skillsOf("magic", MAGIC),
];
