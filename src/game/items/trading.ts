import { ContentKind, TradeSide } from "../../protocol/messages/constants/items.ts";
import { WeenieErrorCode } from "../../protocol/messages/wording/weenie-errors.ts";
import type { Game } from "../game.ts";
import type { News, NewsOf } from "../news.ts";
import type { Request } from "../request.ts";
import { DESCRIPTION_PATIENCE, MOVE_TO_PATIENCE } from "../requests.ts";
import { kindOf, objectFor, stopWalking } from "../things.ts";
import { type Cancellable, GameError, untilAtMost } from "../waiting.ts";
import { type AmountOptions, amountOf, isPart, ownItem } from "./moving.ts";
import { withExactStacks } from "./parts.ts";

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
/** ACE takes half a second to move the goods, and cannot be stopped meanwhile. */
const EXCHANGE_PATIENCE = 5;

/** A secure trade with another player. It stays open for another exchange until either closes it. */
export class Trading {
  trade: Trade | undefined;
  readonly #game: Game;
  #opening = { stamp: 0, initiatorId: 0 };
  #exchanges = 0;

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
        patience: MOVE_TO_PATIENCE,
        occupies: true,
        topic: "trade",
        signal,
        review: ({ complaint }) =>
          this.trade?.partnerId === partnerId ? "done" : complaint && "refused",
        abandon: () => stopWalking(game),
      });
    });
  }

  /** Part of a stack is split off first. Gives the id of what is on offer. */
  offer(id: number, options: AmountOptions = {}): Promise<number> {
    const game = this.#game;
    const { signal } = options;
    return game.requests.inTurn(options, async () => {
      const item = ownItem(game, id);
      const amount = amountOf(item, options.amount);
      const { partnerId, offeredIds } = this.#open;
      if (offeredIds.includes(id)) {
        if (!isPart(item, amount)) return id;
        throw new GameError(`That whole stack is on offer. Clear the trade to offer less.`);
      }
      return withExactStacks(game, [{ item, amount }], signal, async ([stack]) => {
        if (this.#open.partnerId !== partnerId) throw new GameError("The trade was closed.");
        const index = this.#open.offeredIds.length;
        const action = { type: "AddToTrade", objectId: stack.id, index } as const;
        await game.requests.askAtOnce(
          { purpose: `offer ${item.weenie.name}`, action, occupies: true, signal },
          () => this.trade?.offeredIds.includes(stack.id) ?? false,
        );
        return stack.id;
      });
    });
  }

  /** Settles when the goods have changed hands. If it rejects, the acceptance has been withdrawn. */
  async accept({ signal }: Cancellable = {}): Promise<void> {
    const game = this.#game;
    signal?.throwIfAborted();
    const before = this.#exchanges;
    const isMade = (): boolean => this.#exchanges > before;
    try {
      await game.requests.ask({ ...this.#acceptanceOf(this.#open, isMade), signal });
    } catch (error) {
      if (signal?.aborted) this.decline();
      if (!(error instanceof GameError) || error.reason === "disconnected") throw error;
      await this.#withdraw(isMade, signal);
      if (!isMade()) throw error.reason === "timeout" ? unansweredError() : error;
      const isDescribed = (): boolean => game.inventory.isDescribed(game.playerId);
      await untilAtMost(game, DESCRIPTION_PATIENCE, isDescribed, signal);
    }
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
    if (news.type === "WeenieError" && news.code === WeenieErrorCode.tradeComplete)
      this.#exchanges++;
    else if (news.type === "TradeBegun") this.#begin(news);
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

  #acceptanceOf(agreed: Trade, isMade: () => boolean): Request {
    const { partnerId, offeredIds, partnerOfferedIds, partnerAccepted } = agreed;
    const listed = (ids: readonly number[]): { objectId: number; kind: number }[] =>
      ids.map((objectId) => ({ objectId, kind: ContentKind.item }));
    return {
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
      topic: "trade",
      judge(news, heard) {
        if (isMade()) return "done";
        const upset = UPSETS[news.type];
        if (upset) heard.complaint ??= { text: upset };
        return upset ? "refused" : undefined;
      },
      // ACE applies an acceptance to whatever is on offer when it arrives.
      review: (heard) => {
        const isAsAgreed = this.trade && hasSameGoods(this.trade, agreed);
        if (isAsAgreed || !heard.isPastFirstAnswer) return undefined;
        heard.complaint ??= { text: CHANGED };
        return "refused";
      },
    };
  }

  /** A partner's refusal leaves the player's acceptance in force, and so does a long wait. */
  async #withdraw(isMade: () => boolean, signal: AbortSignal | undefined): Promise<void> {
    const game = this.#game;
    if (!this.trade?.accepted) return;
    const action = { type: "DeclineTrade" } as const;
    await game.requests.askAtOnce(
      { purpose: "withdraw from the trade", action, signal },
      () => true,
    );
    await untilAtMost(game, EXCHANGE_PATIENCE, () => isMade() || !this.trade?.accepted, signal);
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

function hasSameGoods(a: Trade, b: Trade): boolean {
  const goodsIn = (trade: Trade): string => `${trade.offeredIds}/${trade.partnerOfferedIds}`;
  return a.partnerId === b.partnerId && goodsIn(a) === goodsIn(b);
}

function unansweredError(): GameError {
  const message = "Your partner has not accepted in two minutes, so you have withdrawn.";
  return new GameError(message, { reason: "timeout" });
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
