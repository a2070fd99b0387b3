import { Slot } from "../../../../protocol/messages/constants/items.ts";
import { BODY_ARMOUR } from "../../../content/tables/spells.ts";
import { enchantmentBonus } from "../../character/being.ts";
import type { Creature } from "../../realm/creature.ts";

/** In the order in which the game numbers them. */
const COVERING_SLOTS = {
  head: Slot.head,
  chest: Slot.chest | Slot.chestArmour,
  abdomen: Slot.abdomen | Slot.abdomenArmour,
  upperArm: Slot.upperArms | Slot.upperArmArmour,
  lowerArm: Slot.lowerArms | Slot.lowerArmArmour,
  hand: Slot.hands,
  upperLeg: Slot.upperLegs | Slot.upperLegArmour,
  lowerLeg: Slot.lowerLegs | Slot.lowerLegArmour,
  foot: Slot.feet,
} as const;

export type BodyPart = keyof typeof COVERING_SLOTS;
export const BODY_PARTS = Object.keys(COVERING_SLOTS) as BodyPart[];

/** The armour level that halves a blow. */
const HALVING_ARMOUR = 200 / 3;

function armourIn({ equipment }: Creature, slots: number): number {
  const worn = equipment.filter(({ own }) => (own.slot ?? 0) & slots);
  return worn.reduce((sum, { weenie }) => sum + (weenie.properties.armourLevel ?? 0), 0);
}

export function armourOver(creature: Creature, part: BodyPart): number {
  return armourIn(creature, COVERING_SLOTS[part]);
}

/** The share of a blow that gets through. Unlike ACE's, armour is as good against every kind. */
export function penetration(creature: Creature, part: BodyPart): number {
  const hide = creature.kind.weenie.anatomy?.armour ?? 0;
  const body = hide + armourOver(creature, part) + enchantmentBonus(creature.being, BODY_ARMOUR, 0);
  const through = (armour: number): number => HALVING_ARMOUR / (HALVING_ARMOUR + armour);
  return through(body) * through(armourIn(creature, Slot.shield));
}
