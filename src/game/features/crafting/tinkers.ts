// What each kind of salvage does, and how hard it is to apply.
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { type MaterialName, materialName } from "../../materials.ts";

export interface Tinker {
  readonly skill: number;
  /** How much harder the material makes it. */
  readonly hardness: number;
  readonly effect: string;
  /** An item takes one imbue, whose chance is a third of a tinker's. */
  readonly isImbue: boolean;
}

const [ITEMS, WEAPONS, ARMOUR, MAGIC] = [18, 28, 29, 30];

type Kinds = Partial<
  Record<MaterialName, readonly [skill: number, hardness: number, effect: string]>
>;

const IMPROVEMENTS: Kinds = {
  Iron: [WEAPONS, 12, "+1 damage"],
  Granite: [WEAPONS, 11, "a fifth less variance"],
  Velvet: [WEAPONS, 11, "+1% attack"],
  Brass: [WEAPONS, 11, "+1% melee defence"],
  Mahogany: [WEAPONS, 12, "+4% missile damage"],
  Oak: [WEAPONS, 10, "50 faster"],
  Steel: [ARMOUR, 12, "+20 armour level"],
  Bronze: [ARMOUR, 11, "+0.2 against slashing"],
  Alabaster: [ARMOUR, 11, "+0.2 against piercing"],
  Marble: [ARMOUR, 11, "+0.2 against bludgeoning"],
  Wool: [ARMOUR, 11, "+0.4 against cold"],
  Ceramic: [ARMOUR, 11, "+0.4 against fire"],
  "Armoredillo Hide": [ARMOUR, 11, "+0.4 against acid"],
  "Reedshark Hide": [ARMOUR, 11, "+0.4 against lightning"],
  Opal: [MAGIC, 11, "+1% mana conversion"],
  "Green Garnet": [MAGIC, 12, "+1% spell damage"],
  Gold: [ITEMS, 10, "a quarter more value"],
  Pine: [ITEMS, 11, "a quarter less value"],
  Linen: [ITEMS, 11, "less burden"],
  Moonstone: [ITEMS, 11, "holds more mana"],
  Copper: [ITEMS, 20, "needs Melee Defence, not Missile"],
  Silver: [ITEMS, 20, "needs Missile Defence, not Melee"],
  Silk: [ITEMS, 20, "needs Arcane Lore, not rank"],
  Teak: [ITEMS, 12, "needs Aluvian heritage"],
  Ebony: [ITEMS, 12, "needs Gharu'ndim heritage"],
  Porcelain: [ITEMS, 12, "needs Sho heritage"],
};

const IMBUES: Kinds = {
  "Imperial Topaz": [WEAPONS, 20, "Slash Rending"],
  "Black Garnet": [WEAPONS, 20, "Pierce Rending"],
  "White Sapphire": [WEAPONS, 20, "Bludgeon Rending"],
  Aquamarine: [WEAPONS, 20, "Cold Rending"],
  "Red Garnet": [WEAPONS, 20, "Fire Rending"],
  Emerald: [WEAPONS, 20, "Acid Rending"],
  Jet: [WEAPONS, 20, "Lightning Rending"],
  "Black Opal": [MAGIC, 20, "Critical Strike"],
  "Fire Opal": [MAGIC, 20, "Crippling Blow"],
  Sunstone: [MAGIC, 20, "Armour Rending"],
  Peridot: [ARMOUR, 20, "+1 Melee Defence"],
  "Yellow Topaz": [ARMOUR, 20, "+1 Missile Defence"],
  Zircon: [ARMOUR, 20, "+1 Magic Defence"],
  Carnelian: [MAGIC, 25, "Minor Strength"],
  Bloodstone: [MAGIC, 25, "Minor Endurance"],
  "Smoky Quartz": [MAGIC, 20, "Minor Coordination"],
  "Rose Quartz": [MAGIC, 25, "Minor Quickness"],
  Agate: [MAGIC, 20, "Minor Focus"],
  "Lapis Lazuli": [MAGIC, 20, "Minor Willpower"],
  "Red Jade": [MAGIC, 25, "Minor Health Gain"],
  Citrine: [MAGIC, 25, "Minor Stamina Gain"],
  "Lavender Jade": [MAGIC, 25, "Minor Mana Gain"],
  Hematite: [MAGIC, 25, "Warrior's Vitality"],
  Malachite: [MAGIC, 25, "Warrior's Vigor"],
  Azurite: [MAGIC, 20, "Wizard's Intellect"],
};

/** Ranges of classes, as ACE knows them. */
const FOOLPROOF = [
  [30_094, 30_106],
  [36_619, 36_628],
  [36_634, 36_636],
];

export function isFoolproof({ classId }: WeenieDescription): boolean {
  return FOOLPROOF.some(([first, last]) => classId >= first && classId <= last);
}

export function isTinkeringMaterial(weenie: WeenieDescription): boolean {
  return (weenie.itemType & ItemType.tinkeringMaterial) !== 0 || isFoolproof(weenie);
}

/** Undefined for ivory, leather and the like, which are no tinkers. */
export function tinkerOf({ material = 0 }: WeenieDescription): Tinker | undefined {
  const name = materialName(material) as MaterialName;
  const kind = IMPROVEMENTS[name] ?? IMBUES[name];
  if (!kind) return undefined;
  const [skill, hardness, effect] = kind;
  return { skill, hardness, effect, isImbue: name in IMBUES };
}
