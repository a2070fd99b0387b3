import { type Item, SLOTS } from "../../../../bot/index.ts";
import type { Macro } from "../../../macro.ts";
import { Workshop } from "../../crafting/workshop.ts";
import { Armoury, isForMainHand } from "../arms/armoury.ts";
import { chooseOffHand } from "../arms/choice.ts";
import type { Means } from "../arms/means.ts";
import type { Foe } from "../targets/targets.ts";
import type { Move } from "./move.ts";

export function examining(macro: Macro, foe: Foe, items: readonly Item[]): Move {
  const doing = `Examining ${items[0].fullName}${items.length > 1 ? " and more" : ""}`;
  return { foe, doing, run: (signal) => macro.stateOf(Armoury).examine(items, signal) };
}

export function wielding(macro: Macro, foe: Foe, item: Item, slot?: "offHand"): Move {
  const doing = `Taking up ${item.fullName}`;
  return { foe, doing, run: (signal) => macro.stateOf(Armoury).wield(item, slot, signal) };
}

function puttingAway({ bot }: Macro, foe: Foe, item: Item | undefined): Move | undefined {
  const doing = `Putting ${item?.fullName} away`;
  return item && { foe, doing, run: (signal) => bot.unequip(item, { signal }) };
}

/** The next change of what is held, if the means needs any. */
export function arming(macro: Macro, foe: Foe, means: Means): Move | undefined {
  const { item, ammunition, batch } = means;
  if (batch) return { foe, ...macro.stateOf(Workshop).act(`Fletching ${batch.tool.name}`, batch) };
  const isInMainHand = ({ equipped, wornSlots }: Item): boolean =>
    equipped && wornSlots !== SLOTS.shield;
  if (item && !isInMainHand(item)) return wielding(macro, foe, item);
  if (ammunition && !ammunition.equipped) return wielding(macro, foe, ammunition);
  const held = macro
    .stateOf(Armoury)
    .arms.find((arm) => isForMainHand(arm.item) && isInMainHand(arm.item));
  if (!item && held) return puttingAway(macro, foe, held.item);
  const other = chooseOffHand(macro, means, foe.rule);
  if (other === "none") return puttingAway(macro, foe, macro.bot.wornOn("offHand"));
  return other && other.wornSlots !== SLOTS.shield
    ? wielding(macro, foe, other, "offHand")
    : undefined;
}
