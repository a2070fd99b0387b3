// The game's own names for the numbers in an appraisal.
import { Slot } from "../../../protocol/messages/constants/items.ts";

/** By number, from 1. */
// biome-ignore format: a table reads best as one
const CREATURE_TYPES = [
  "Olthoi", "Banderling", "Drudge", "Mosswart", "Lugian", "Tumerok", "Mite", "Tusker",
  "Phyntos Wasp", "Rat", "Auroch", "Cow", "Golem", "Undead", "Gromnie", "Reedshark", "Armoredillo",
  "Fae", "Virindi", "Wisp", "Knathtead", "Shadow", "Mattekar", "Mumiyah", "Rabbit", "Sclavus",
  "Shallows Shark", "Monouga", "Zefir", "Skeleton", "Human", "Shreth", "Chittick", "Moarsman",
  "Olthoi Larvae", "Slithis", "Deru", "Fire Elemental", "Snowman", "Unknown", "Bunny",
  "Lightning Elemental", "Rockslide", "Grievver", "Niffis", "Ursuin", "Crystal", "Hollow Minion",
  "Scarecrow", "Idol", "Empyrean", "Hopeslayer", "Doll", "Marionette", "Carenzi", "Siraluun",
  "Aun Tumerok", "Hea Tumerok", "Simulacrum", "Acid Elemental", "Frost Elemental", "Elemental",
  "Statue", "Wall", "Altered Human", "Device", "Harbinger", "Dark Sarcophagus", "Chicken",
  "Gotrok Lugian", "Margul", "Bleached Rabbit", "Nasty Rabbit", "Grimacing Rabbit", "Burun",
  "Target", "Ghost", "Fiun", "Eater", "Penguin", "Ruschk", "Thrungus", "Viamontian Knight",
  "Remoran", "Swarm", "Moar", "Enchanted Arms", "Sleech", "Mukkir", "Merwart", "Food",
  "Paradox Olthoi", "Harvest", "Energy", "Apparition", "Aerbax", "Touched", "Blighted Moarsman",
  "Gear Knight", "Gurog", "A'nekshay",
];

export function creatureTypeName(type: number): string {
  return CREATURE_TYPES[type - 1] ?? `Kind ${type}`;
}

// biome-ignore format: a table reads best as one
const HERITAGES = [
  "Aluvian", "Gharu'ndim", "Sho", "Viamontian", "Umbraen", "Gear Knight", "Tumerok", "Lugian",
  "Empyrean", "Penumbraen", "Undead", "Olthoi Soldier", "Olthoi Spitter",
];

export function heritageName(heritage: number): string {
  return HERITAGES[heritage - 1] ?? `Heritage ${heritage}`;
}

// biome-ignore format: a table reads best as one
const WEAPON_TYPES = [
  "Unarmed", "Sword", "Axe", "Mace", "Spear", "Dagger", "Staff", "Bow", "Crossbow", "Thrown",
  "Two-handed", "Magic",
];

export function weaponTypeName(type: number): string {
  return WEAPON_TYPES[type - 1] ?? `Type ${type}`;
}

/** Old items still name these, and the files no longer do. */
// biome-ignore format: a table reads best as one
export const RETIRED_SKILLS: Readonly<Record<number, string>> = {
  1: "Axe", 2: "Bow", 3: "Crossbow", 4: "Dagger", 5: "Mace", 8: "Sling", 9: "Spear", 10: "Staff",
  11: "Sword", 12: "Thrown Weapon", 13: "Unarmed Combat",
};

// biome-ignore format: a table reads best as one
const CLOAK_SKILLS = [
  "Alchemy", "Arcane Lore", "Armour Tinkering", "Assess Person", "Light Weapons", "Missile Weapons",
  "Cooking", "Creature Enchantment", "Missile Weapons", "Finesse Weapons", "Deception", "Fletching",
  "Healing", "Item Enchantment", "Item Tinkering", "Leadership", "Life Magic", "Loyalty",
  "Light Weapons", "Magic Defence", "Magic Item Tinkering", "Mana Conversion", "Melee Defence",
  "Missile Defence", "Salvaging", "Light Weapons", "Light Weapons", "Heavy Weapons",
  "Missile Weapons", "Two Handed Combat", "Light Weapons", "Void Magic", "War Magic",
  "Weapon Tinkering", "Assess Creature", "Dirty Fighting", "Dual Wield", "Recklessness", "Shield",
  "Sneak Attack",
];

const SHADOW_SETS = ["Shrouded Soul", "Darkened Mind", "Clouded Spirit"];
const ENHANCED_SHADOW_SETS = ["Minor", "Major", "Blackfire"].flatMap((grade) =>
  SHADOW_SETS.flatMap((set) =>
    ["Stinging", "Sparking", "Smoldering", "Shivering"].map((kind) => `${grade} ${kind} ${set}`),
  ),
);

const FIRST_SET = 4;
// biome-ignore format: a table reads best as one
const SETS = [
  "Carraida's Benediction", "Noble Relic", "Ancient Relic", "Alduressa Relic", "Shou-jen",
  "Empyrean Rings", "Arm, Mind, Heart", "Coat of Perfect Light", "Leggings of Perfect Light",
  "Soldier's", "Adept's", "Archer's", "Defender's", "Tinker's", "Crafter's", "Hearty", "Dexterous",
  "Wise", "Swift", "Hardened", "Reinforced", "Interlocking", "Flame Proof", "Acid Proof",
  "Cold Proof", "Lightning Proof", "Society Armour", "Colosseum Clothing", "Graveyard Clothing",
  "Olthoi Clothing", "Novice's Armour",
  ...["Defence", "Destruction", "Fury", "Growth", "Vigour"].map((kind) => `Sigil of ${kind}`),
  "Rare Damage Resistance", "Rare Damage Boost", "Olthoi Damage Reduction", "Olthoi Critical Rating",
  "Olthoi Critical Reduction", "Olthoi Damage Rating", "Upgraded Alduressa Relic",
  "Upgraded Ancient Relic", "Upgraded Noble Relic",
  ...CLOAK_SKILLS.map((skill) => `Weave of ${skill}`),
  "Shou-jen Shozoku", "Weave of Summoning", ...SHADOW_SETS, ...ENHANCED_SHADOW_SETS,
  "Shimmering Shadows", "Brown Society Locket", "Yellow Society Locket", "Red Society Band",
  "Green Society Band", "Purple Society Band", "Blue Society Band", "Gauntlet Garb",
  "Paragon Missile", "Paragon Caster", "Paragon Melee",
];

export function setName(set: number): string {
  return SETS[set - FIRST_SET] ?? `Set ${set}`;
}

/** By workmanship, from 1. */
// biome-ignore format: a table reads best as one
export const WORKMANSHIPS = [
  "Poorly crafted", "Well-crafted", "Finely crafted", "Exquisitely crafted", "Magnificent",
  "Nearly flawless", "Flawless", "Utterly flawless", "Incomparable", "Priceless",
];

/** In the order of their bits. Each has a property for a member's standing. */
/** Each word stands for any of its bits. */
export type BitNames = Readonly<Record<string, number>>;

/** Magic Absorbing has a bit too, but a server sends a property of its own with it. */
export const IMBUES: BitNames = {
  "Critical Strike": 0x1,
  "Crippling Blow": 0x2,
  "Armour Rending": 0x4,
  "Slash Rending": 0x8,
  "Pierce Rending": 0x10,
  "Bludgeon Rending": 0x20,
  "Acid Rending": 0x40,
  "Cold Rending": 0x80,
  "Lightning Rending": 0x100,
  "Fire Rending": 0x200,
  "+1 Melee Defence": 0x400,
  "+1 Missile Defence": 0x800,
  "+1 Magic Defence": 0x1000,
  "a spell": 0x2000,
  "Nether Rending": 0x4000,
  "Always Critical": 0x4000_0000,
  Phantasmal: 0x8000_0000,
};

/** The higher bit of each is for the off hand. */
export const ATTACKS: BitNames = {
  punch: 0x11,
  kick: 0x8,
  thrust: 0x202,
  slash: 0x404,
  "double thrust": 0x2080,
  "double slash": 0x820,
  "triple thrust": 0x4100,
  "triple slash": 0x1040,
};

export const PORTAL_BARS: BitNames = {
  "player killers": 0x2,
  "player killers lite": 0x4,
  "non-player killers": 0x8,
  "all but Olthoi": 0x40,
  Olthoi: 0x80,
  "those with vitae": 0x100,
  "new accounts": 0x200,
};

export const PORTAL_LIMITS: BitNames = { summoned: 0x10, "recalled to or tied": 0x20 };

// biome-ignore format: a row for each grade
export const AMMUNITION: BitNames = {
  arrows: 0x1, quarrels: 0x2, "atlatl darts": 0x4,
  "crystal arrows": 0x8, "crystal quarrels": 0x10, "crystal darts": 0x20,
  "chorizite arrows": 0x40, "chorizite quarrels": 0x80, "chorizite darts": 0x100,
};

export const HOOKED: BitNames = {
  inscribable: 0x1,
  "a healing kit": 0x2,
  food: 0x4,
  "a lockpick": 0x8,
};

export const PLACES: BitNames = {
  head: Slot.head,
  chest: Slot.chest | Slot.chestArmour,
  abdomen: Slot.abdomen | Slot.abdomenArmour,
  "upper arms": Slot.upperArms | Slot.upperArmArmour,
  "lower arms": Slot.lowerArms | Slot.lowerArmArmour,
  hands: Slot.hands,
  "upper legs": Slot.upperLegs | Slot.upperLegArmour,
  "lower legs": Slot.lowerLegs | Slot.lowerLegArmour,
  feet: Slot.feet,
  neck: Slot.neck,
  wrist: Slot.leftWrist | Slot.rightWrist,
  finger: Slot.leftFinger | Slot.rightFinger,
  "main hand": Slot.meleeWeapon | Slot.missileWeapon | Slot.caster,
  "off hand": Slot.shield,
  "both hands": Slot.twoHanded,
  quiver: Slot.ammunition,
  trinket: Slot.trinket,
  cloak: Slot.cloak,
  "blue sigil": Slot.blueSigil,
  "yellow sigil": Slot.yellowSigil,
  "red sigil": Slot.redSigil,
};
