import { ContentKind, TradeSide } from "../../protocol/messages/constants/items.ts";
import { WeenieErrorCode } from "../../protocol/messages/wording/weenie-errors.ts";
import type { Game } from "../game.ts";
import type { News, NewsOf } from "../news.ts";
import { ERRAND_PATIENCE } from "../requests.ts";
import { kindOf, objectFor, stopWalking } from "../things.ts";
import { type Cancellable, GameError } from "../waiting.ts";
import { ownItem } from "./moving.ts";

/** Replaced whenever any of it changes. A change to either offer withdraws both acceptances. */
export interface Trade {
  readonly partnerId: number;
  readonly offeredIds: readonly number[];
  readonly partnerOfferedIds: readonly number[];
  readonly accepted: boolean;
  readonly partnerAccepted: boolean;
}

const UNACCEPTED = { accepted: false, partnerAccepted: false };
const EMPTY = { offeredIds: [], partnerOfferedIds: [], ...UNACCEPTED };
/** A person is deciding. */
const PARTNER_PATIENCE = 120;

/** A secure trade with another player. It stays open for another exchange until either closes it. */
export class Trading {
  trade: Trade | undefined;
  readonly #game: Game;
  #opening = { stamp: 0, initiatorId: 0 };

  constructor(game: Game) {
    this.#game = game;
  }

  begin(partnerId: number, { signal }: Cancellable = {}): Promise<void> {
    const game = this.#game;
    return game.requests.inTurn({ signal }, async () => {
      const partner = objectFor(game, partnerId);
      if (this.trade?.partnerId === partnerId) return;
      if (kindOf(partner.weenie) !== "player" || partnerId === game.playerId) {
        throw new GameError("You can trade only with another player.");
      }
      await game.requests.ask({
        purpose: `trade with ${partner.weenie.name}`,
        action: { type: "OpenTrade", partnerId },
        subjects: [partner],
        patience: ERRAND_PATIENCE,
        signal,
        review: ({ complaint }) =>
          this.trade?.partnerId === partnerId ? "done" : complaint && "refused",
        abandon: () => stopWalking(game),
      });
    });
  }

  async offer(id: number, { signal }: Cancellable = {}): Promise<void> {
    const item = ownItem(this.#game, id);
    const { offeredIds } = this.#open;
    if (offeredIds.includes(id)) return;
    const action = { type: "AddToTrade", objectId: id, index: offeredIds.length } as const;
    await this.#game.requests.askAtOnce(
      { purpose: `offer ${item.weenie.name}`, action, signal },
      () => this.trade?.offeredIds.includes(id) ?? false,
    );
  }

  /** Settles when the goods have changed hands. If either offer changes first, it rejects. */
  async accept({ signal }: Cancellable = {}): Promise<void> {
    const { partnerId, offeredIds, partnerOfferedIds, partnerAccepted } = this.#open;
    const listed = (ids: readonly number[]): { objectId: number; kind: number }[] =>
      ids.map((objectId) => ({ objectId, kind: ContentKind.item }));
    await this.#game.requests.ask({
      purpose: "complete the trade",
      action: {
        type: "AcceptTrade",
        partnerId,
        stamp: this.#opening.stamp,
        status: 0,
        initiator: this.#opening.initiatorId,
        accepted: true,
        partnerAccepted,
        offered: listed(offeredIds),
        partnerOffered: listed(partnerOfferedIds),
      },
      patience: PARTNER_PATIENCE,
      signal,
      judge(news, heard) {
        if (news.type === "WeenieError" && news.code === WeenieErrorCode.tradeComplete)
          return "done";
        const upset = UPSETS[news.type];
        if (upset) heard.complaint ??= { text: upset };
        return upset ? "refused" : undefined;
      },
      abandon: () => this.#game.outbox.queue({ type: "DeclineTrade" }),
    });
  }

  /** Withdraws the player's acceptance. */
  decline(): void {
    if (this.trade) this.#game.act({ type: "DeclineTrade" });
  }

  /** Takes everything off both sides. There is no taking back a single item. */
  reset(): void {
    if (this.trade) this.#game.act({ type: "ResetTrade" });
  }

  async close({ signal }: Cancellable = {}): Promise<void> {
    if (!this.trade) return;
    await this.#game.requests.askAtOnce({
      purpose: "close the trade",
      action: { type: "CloseTrade" },
      signal,
    });
    // ACE says nothing if the partner has logged out.
    this.#set(undefined);
  }

  hear(news: News): void {
    const { trade } = this;
    if (news.type === "TradeBegun") this.#begin(news);
    else if (news.type === "TradeClosed") this.#set(undefined);
    else if (trade) {
      const change = this.#changeIn(news, trade);
      if (change) this.#set({ ...trade, ...change });
    }
  }

  get #open(): Trade {
    if (this.trade) return this.trade;
    throw new GameError("You are not trading.");
  }

  #begin({ initiatorId, partnerId, stamp }: NewsOf<"TradeBegun">): void {
    this.#opening = { stamp, initiatorId };
    this.#set({ partnerId: partnerId === this.#game.playerId ? initiatorId : partnerId, ...EMPTY });
  }

  #changeIn(news: News, trade: Trade): Partial<Trade> | undefined {
    const without = (ids: readonly number[], id: number): number[] =>
      ids.filter((other) => other !== id);
    switch (news.type) {
      case "TradeItemAdded":
      case "TradeItemRemoved": {
        const side = news.side === TradeSide.own ? "offeredIds" : "partnerOfferedIds";
        const added = news.type === "TradeItemAdded" ? [news.objectId] : [];
        return { [side]: [...without(trade[side], news.objectId), ...added], ...UNACCEPTED };
      }
      case "TradeFailed":
        return { offeredIds: without(trade.offeredIds, news.objectId), ...UNACCEPTED };
      case "TradeAccepted":
      case "TradeDeclined": {
        const isOwn = news.playerId === this.#game.playerId || news.playerId === 0;
        return {
          [isOwn ? "accepted" : "partnerAccepted"]:
            news.type === "TradeAccepted" && news.playerId !== 0,
        };
      }
      // ACE empties both sides when it clears the acceptances, and does not say so.
      case "TradeAcceptanceCleared":
      case "TradeReset":
        return EMPTY;
      default:
        return undefined;
    }
  }

  #set(trade: Trade | undefined): void {
    if (trade === this.trade) return;
    this.trade = trade;
    this.#game.revisions.trade++;
    this.#game.events.post("trade", undefined);
  }
}

const CHANGED = "The offer changed before the trade was made.";

const UPSETS: Partial<Record<News["type"], string>> = {
  TradeItemAdded: CHANGED,
  TradeItemRemoved: CHANGED,
  TradeReset: CHANGED,
  TradeAcceptanceCleared: "The trade could not be made.",
  TradeDeclined: "The trade was declined.",
  TradeClosed: "The trade was closed.",
};
