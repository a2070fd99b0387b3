import { isMagical } from "../../../game/things.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { Feature, ItemContext } from "../../feature.ts";
import { handle } from "../../items/gestures.ts";
import { OfferWindow } from "./offer.tsx";
import { bagsFor, Tinkering, TinkerWindow } from "./tinkering.tsx";
import "./crafting.css";

function isStone({ game, object: { id, weenie } }: ItemContext): boolean {
  return (weenie.itemType & ItemType.manaStone) !== 0 && game.inventory.has(id);
}

export const crafting = {
  state: Tinkering,
  hud: { windows: [TinkerWindow, OfferWindow] },
  items: {
    drop(context, target) {
      const { game, object } = context;
      if (!isStone(context) || target?.id !== game.playerId) return undefined;
      return () => game.crafting.recharge(object.id, game.playerId);
    },
    buttons(context) {
      const { page, game, object } = context;
      if (isStone(context) && isMagical(object.weenie)) {
        const recharge = (): unknown => game.crafting.recharge(object.id, game.playerId);
        return [{ label: "Recharge worn", act: () => handle(page, object.id, recharge) }];
      }
      if (bagsFor(game, object).length === 0) return [];
      const act = (): void => {
        page.stateOf(Tinkering).itemId.value = object.id;
      };
      return [{ label: "Tinker…", act }];
    },
  },
} satisfies Feature;
