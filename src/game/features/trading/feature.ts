import { TradeEnding, TradeSide } from "../../../protocol/messages/constants/items.ts";
import { WeenieErrorCode } from "../../../protocol/messages/wording/weenie-errors.ts";
import { type ContextOf, eachOf, feature } from "../../feature.ts";
import type { IncomingOf } from "../../incoming.ts";
import { inventory } from "../inventory/feature.ts";
import { accept, begin, close, decline, offer, reset } from "./commands.ts";
import { setTrade, type Trade, Trading } from "./state.ts";

declare module "../../events.ts" {
  interface GameEvents {
    /** A trade has begun, changed or ended. */
    trade: undefined;
  }
}

const UNACCEPTED = { accepted: false, partnerAccepted: false };
const EMPTY = { offeredIds: [], partnerOfferedIds: [], ...UNACCEPTED };

const needs = [inventory];
export type Context = ContextOf<typeof needs, { trading: Trading }>;

/** A secure trade with another player. It stays open for another exchange until either closes it. */
export const trading = feature({
  name: "trading",
  needs,
  state: () => new Trading(),
  hears: {
    TradeBegun(game, { initiatorId, partnerId, stamp }) {
      game.trading.opening = { stamp, initiatorId };
      setTrade(game, {
        partnerId: partnerId === game.playerId ? initiatorId : partnerId,
        ...EMPTY,
      });
    },
    TradeClosed(game, { reason }) {
      if (reason === TradeEnding.combat && game.trading.trade)
        game.tell("A trade cannot go on in combat mode.");
      setTrade(game, undefined);
    },
    ...eachOf(["TradeItemAdded", "TradeItemRemoved"], changeOffer),
    TradeFailed(game, { objectId }) {
      amend(game, ({ offeredIds }) => ({
        offeredIds: without(offeredIds, objectId),
        ...UNACCEPTED,
      }));
    },
    ...eachOf(["TradeAccepted", "TradeDeclined"], changeAcceptance),
    TradeReset: (game) => amend(game, () => EMPTY),
    // ACE empties both sides when it clears the acceptances, and does not say so.
    TradeAcceptanceCleared: (game) => amend(game, () => EMPTY),
    WeenieError({ trading }, { code }) {
      if (code === WeenieErrorCode.tradeComplete) trading.exchanges++;
    },
  },
  commands: { begin, offer, accept, decline, reset, close },
});

function amend(game: Context, changeTo: (trade: Trade) => Partial<Trade>): void {
  const { trade } = game.trading;
  if (trade) setTrade(game, { ...trade, ...changeTo(trade) });
}

function without(ids: readonly number[], id: number): number[] {
  return ids.filter((other) => other !== id);
}

function changeOffer(
  game: Context,
  message: IncomingOf<"TradeItemAdded" | "TradeItemRemoved">,
): void {
  const { type, objectId } = message;
  const side = message.side === TradeSide.own ? "offeredIds" : "partnerOfferedIds";
  const added = type === "TradeItemAdded" ? [objectId] : [];
  amend(game, (trade) => ({
    [side]: [...without(trade[side], objectId), ...added],
    ...UNACCEPTED,
  }));
}

function changeAcceptance(
  game: Context,
  { type, playerId }: IncomingOf<"TradeAccepted" | "TradeDeclined">,
): void {
  const whose = playerId === game.playerId || playerId === 0 ? "accepted" : "partnerAccepted";
  amend(game, () => ({ [whose]: type === "TradeAccepted" && playerId !== 0 }));
}
