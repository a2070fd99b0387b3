import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import type { GameObject } from "../../objects/game-object.ts";

const USUAL_BAG = 100;

export function isBag({ itemType }: WeenieDescription): boolean {
  return (itemType & ItemType.tinkeringMaterial) !== 0;
}

export function isFull({ usesLeft = 0, maximumUses = 0 }: WeenieDescription): boolean {
  return usesLeft >= maximumUses;
}

function unitsIn(weenie: WeenieDescription): number {
  return isBag(weenie) ? (weenie.usesLeft ?? 0) : 0;
}

/**
 * The order to salvage in. What an item yields runs over into a new bag, but what runs over from
 * a bag is lost. So bags go first, and full ones before the rest.
 */
export function inPouringOrder(items: readonly GameObject[]): GameObject[] {
  return items.toSorted((a, b) => unitsIn(b.weenie) - unitsIn(a.weenie));
}

/** How many units would be lost if these were salvaged together. */
export function unitsSpilled(items: readonly GameObject[]): number {
  const filled = new Map<number | undefined, number>();
  let spilled = 0;
  for (const { weenie } of inPouringOrder(items)) {
    const total = (filled.get(weenie.material) ?? 0) + unitsIn(weenie);
    spilled += Math.max(0, total - USUAL_BAG);
    filled.set(weenie.material, total < USUAL_BAG ? total : 0);
  }
  return spilled;
}
