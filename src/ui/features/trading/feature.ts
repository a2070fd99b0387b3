import type { Game } from "../../../game/game.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { kindOf } from "../../../game/things.ts";
import type { Feature } from "../../feature.ts";
import { offer, TradeWindow } from "./trade.tsx";
import "./trading.css";

function isOtherPlayer({ playerId }: Game, { id, weenie }: GameObject): boolean {
  return kindOf(weenie) === "player" && id !== playerId;
}

export const trading = {
  hud: { windows: [TradeWindow] },
  switches: {
    Items: {
      ignoreTradeRequests: "Ignore trade requests",
      dragToTrade: "Dragging an item to a player begins a trade",
    },
  },
  items: {
    verbs: { player: "Trade with" },
    use: ({ game, object }) =>
      isOtherPlayer(game, object) ? () => game.trading.begin(object.id) : undefined,
    drop({ game, object: { id }, options }, target) {
      if (!target || !isOtherPlayer(game, target) || !game.inventory.has(id)) return undefined;
      const isPartner = game.trading.trade?.partnerId === target.id;
      if (!isPartner && !game.options.isOn("dragToTrade")) return undefined;
      return async () => {
        await game.trading.begin(target.id);
        await game.trading.offer(id, options);
      };
    },
    destination({ page, object }) {
      const { trade } = page.watch.follow(["trading"]).trading;
      return trade && { label: "Offer", act: () => offer(page, object.id) };
    },
  },
} satisfies Feature;
