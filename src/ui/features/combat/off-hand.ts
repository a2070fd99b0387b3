import { isSecondWeapon } from "../../../game/features/inventory/equipping.ts";
import type { Game } from "../../../game/game.ts";
import { Slot } from "../../../protocol/messages/constants/items.ts";
import type { ItemButton, ItemContext } from "../../feature.ts";
import { handle } from "../../items/gestures.ts";
import type { Page } from "../../page.ts";
import { selectedIn } from "../selection/keys.ts";

function toOffHand(page: Page, id: number): Promise<boolean> {
  return handle(page, id, ({ inventory }) => inventory.equip(id, { slot: Slot.shield }));
}

export function selectionToOffHand(game: Game, page: Page): Promise<boolean> {
  return toOffHand(page, selectedIn(game).id);
}

export function offHandButtons({ page, game, object: { id, weenie } }: ItemContext): ItemButton[] {
  const fits = isSecondWeapon(weenie.validSlots ?? 0, Slot.shield);
  if (!fits || game.inventory.slotsOf(id) === Slot.shield) return [];
  return [{ label: "Off hand", act: () => toOffHand(page, id) }];
}
