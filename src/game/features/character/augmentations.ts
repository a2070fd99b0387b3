// What a character has bought for good: augmentations with experience, and auras with luminance.
// A server gives only a count for each, in a numbered property. The names are the game's.
import { IntegerId } from "../../../protocol/messages/constants/properties.ts";
import type { Character } from "./state.ts";

export interface Augmentation {
  readonly name: string;
  /** An aura is bought with luminance, and a gem with experience. */
  readonly kind: "gem" | "aura";
  readonly count: number;
  /** How many a character may have on ACE. Some also share a limit with their like. */
  readonly most: number;
  /** What each one does. */
  readonly effect: string;
}

type Row = readonly [property: number, name: string, most: number, effect: string];

// biome-ignore format: a table reads best as one
const GEMS: readonly Row[] = [
  [218, "Reinforcement of the Lugians", 10, "+5 innate Strength"],
  [219, "Bleeargh's Fortitude", 10, "+5 innate Endurance"],
  [220, "Oswald's Enhancement", 10, "+5 innate Coordination"],
  [221, "Siraluun's Blessing", 10, "+5 innate Quickness"],
  [222, "Enduring Calm", 10, "+5 innate Focus"],
  [223, "Steadfast Will", 10, "+5 innate Self"],
  [224, "Ciandra's Essence", 1, "Specialises Salvaging"],
  [225, "Yoshi's Essence", 1, "Specialises Item Tinkering"],
  [226, "Jibril's Essence", 1, "Specialises Armour Tinkering"],
  [227, "Celdiseth's Essence", 1, "Specialises Magic Item Tinkering"],
  [228, "Koga's Essence", 1, "Specialises Weapon Tinkering"],
  [229, "Shadow of the Seventh Mule", 1, "Room for one more pack"],
  [IntegerId.carryingAugmentations, "Might of the Seventh Mule", 5, "Carry 20% more"],
  [231, "Clutch of the Miser", 3, "Drop five fewer items at death"],
  [232, "Enduring Enchantment", 1, "Your spells outlast a death"],
  [233, "Critical Protection", 1, "Some critical hits on you become plain ones"],
  [234, "Quick Learner", 1, "5% more experience from kills"],
  [235, "Ciandra's Fortune", 4, "25% more salvage"],
  [236, "Charmed Smith", 1, "+5% chance to imbue"],
  [237, "Innate Renewal", 2, "Recover faster while lying down"],
  [238, "Archmage's Endurance", 5, "Your spells last 20% longer"],
  [240, "Enhancement of the Blade Turner", 2, "10% less slashing damage"],
  [241, "Enhancement of the Arrow Turner", 2, "10% less piercing damage"],
  [242, "Enhancement of the Mace Turner", 2, "10% less bludgeoning damage"],
  [243, "Caustic Enhancement", 2, "10% less acid damage"],
  [244, "Fiery Enhancement", 2, "10% less fire damage"],
  [245, "Icy Enhancement", 2, "10% less cold damage"],
  [246, "Storm's Enhancement", 2, "10% less lightning damage"],
  [294, "Infused Creature Magic", 1, "Creature magic needs no focus"],
  [295, "Infused Item Magic", 1, "Item magic needs no focus"],
  [296, "Infused Life Magic", 1, "Life magic needs no focus"],
  [297, "Infused War Magic", 1, "War magic needs no focus"],
  [328, "Infused Void Magic", 1, "Void magic needs no focus"],
  [298, "Eye of the Remorseless", 1, "+1 critical chance rating"],
  [299, "Hand of the Remorseless", 1, "+3 critical damage rating"],
  [IntegerId.skilledInMelee, "Master of the Steel Circle", 1, "+10 to melee skills"],
  [IntegerId.skilledInMissiles, "Master of the Focused Eye", 1, "+10 to Missile Weapons"],
  [IntegerId.skilledInMagic, "Master of the Five Fold Path", 1, "+10 to the schools of magic"],
  [309, "Frenzy of the Slayer", 1, "+3 damage rating"],
  [310, "Iron Skin of the Invincible", 1, "+3 damage resistance rating"],
  [IntegerId.jackOfAllTrades, "Jack of All Trades", 1, "+5 to all skills"],
];

/** Past five, four of these are bought from a seer under another name, and share the count. */
// biome-ignore format: a table reads best as one
const AURAS: readonly Row[] = [
  [333, "Aura of Valor", 10, "+1 damage rating. Past five it is Destruction"],
  [334, "Aura of Protection", 10, "+1 damage resistance rating. Past five it is Invulnerability"],
  [335, "Aura of Glory", 10, "+1 critical damage rating. Past five it is Retribution"],
  [336, "Aura of Temperance", 10, "+1 critical damage resistance rating. Past five it is Hardening"],
  [338, "Aura of Aetheric Vision", 5, "Aetheria surges more often"],
  [339, "Aura of Mana Flow", 5, "Your gear uses less mana"],
  [340, "Aura of Mana Infusion", 5, "Mana stones give more"],
  [342, "Aura of Purity", 5, "+1 healing rating"],
  [343, "Aura of the Craftsman", 5, "+1 to your skill when you tinker or craft"],
  [IntegerId.specialisedSkillAuras, "Aura of Specialization", 5, "+2 to specialised skills"],
  [IntegerId.allSkillAuras, "Aura of the World", 10, "+1 to all skills"],
];

/** Every one that there is, with a count of zero for those that the character lacks. */
export function augmentationsOf({ properties }: Character): Augmentation[] {
  const listed = (rows: readonly Row[], kind: Augmentation["kind"]): Augmentation[] =>
    rows.map(([property, name, most, effect]) => {
      return { name, kind, count: properties.integers.get(property) ?? 0, most, effect };
    });
  return [...listed(AURAS, "aura"), ...listed(GEMS, "gem")];
}

export interface Luminance {
  readonly available: number;
  /** Zero until the character has been granted the means to hold any. */
  readonly maximum: number;
}

export function luminanceOf(character: Character): Luminance {
  return {
    available: character.longInteger("luminance"),
    maximum: character.longInteger("maximumLuminance"),
  };
}
