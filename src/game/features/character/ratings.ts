// A server tells what gear adds to the ratings only in an appraisal of the character itself.
import { IntegerId } from "../../../protocol/messages/constants/properties.ts";
import type { Appraisal } from "../../../protocol/messages/structures/appraisal.ts";

/** The property that holds each total. */
const PROPERTIES = {
  damage: IntegerId.damageRating,
  damageResistance: IntegerId.damageResistRating,
  criticalChance: IntegerId.critRating,
  criticalResistance: IntegerId.critResistRating,
  criticalDamage: IntegerId.critDamageRating,
  criticalDamageResistance: IntegerId.critDamageResistRating,
  healing: IntegerId.healingBoostRating,
  vitality: IntegerId.gearHealth,
  netherResistance: IntegerId.netherResistRating,
  damageOverTimeResistance: IntegerId.dotResistRating,
  drainResistance: IntegerId.lifeResistRating,
  playerKillerDamage: IntegerId.killerDamageRating,
  playerKillerDamageResistance: IntegerId.killerDamageResistRating,
} as const;

/** The totals of augmentations, auras, gear, spells and the mastery of the weapon in hand. */
export type Ratings = Readonly<Record<keyof typeof PROPERTIES, number>>;

export function ratingsIn({ integers }: Appraisal): Ratings {
  const totals = Object.entries(PROPERTIES).map(([name, id]) => [name, integers?.get(id) ?? 0]);
  return Object.fromEntries(totals);
}
