import { Usability } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";

export function isUsable({ usability = Usability.no }: WeenieDescription): boolean {
  return usability !== Usability.no;
}

/** Whether it is used on something else, as a key or a healing kit is. */
export function needsTarget({ usability = 0 }: WeenieDescription): boolean {
  return usability >>> 16 !== 0;
}

export function canBeUsedOn(item: WeenieDescription, target: WeenieDescription): boolean {
  return needsTarget(item) && ((item.targetType ?? 0) & target.itemType) !== 0;
}
