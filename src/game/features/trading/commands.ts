import { ContentKind } from "../../../protocol/messages/constants/items.ts";
import type { Incoming } from "../../incoming.ts";
import type { Request } from "../../request.ts";
import { DESCRIPTION_PATIENCE, MOVE_TO_PATIENCE } from "../../requests.ts";
import { kindOf, nameOf, objectFor, stopWalking } from "../../things.ts";
import { type Cancellable, GameError, untilAtMost } from "../../waiting.ts";
import { type AmountOptions, amountOf, isPart, ownItem } from "../inventory/moving.ts";
import { withExactStacks } from "../inventory/parts.ts";
import type { Context } from "./feature.ts";
import { setTrade, type Trade } from "./state.ts";

/** A person is deciding. */
const PARTNER_PATIENCE = 120;
/** ACE takes half a second to move the goods, and cannot be stopped meanwhile. */
const EXCHANGE_PATIENCE = 5;

function openTrade({ trading }: Context): Trade {
  if (trading.trade) return trading.trade;
  throw new GameError("You are not trading.");
}

export function begin(
  game: Context,
  partnerId: number,
  { signal }: Cancellable = {},
): Promise<void> {
  return game.requests.inTurn({ signal }, async () => {
    const partner = objectFor(game, partnerId);
    if (game.trading.trade?.partnerId === partnerId) return;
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
        game.trading.trade?.partnerId === partnerId ? "done" : complaint && "refused",
      abandon: () => stopWalking(game),
    });
  });
}

/** Part of a stack is split off first. Gives the id of what is on offer. */
export function offer(game: Context, id: number, options: AmountOptions = {}): Promise<number> {
  const { signal } = options;
  return game.requests.inTurn(options, async () => {
    const item = ownItem(game, id);
    const amount = amountOf(item, options.amount);
    const { partnerId, offeredIds } = openTrade(game);
    if (offeredIds.includes(id)) {
      if (!isPart(item, amount)) return id;
      throw new GameError(`That whole stack is on offer. Clear the trade to offer less.`);
    }
    return withExactStacks(game, [{ item, amount }], signal, async ([stack]) => {
      if (openTrade(game).partnerId !== partnerId) throw new GameError("The trade was closed.");
      const index = openTrade(game).offeredIds.length;
      const action = { type: "AddToTrade", objectId: stack.id, index } as const;
      await game.requests.askAtOnce(
        { purpose: `offer ${nameOf(item.weenie)}`, action, occupies: true, signal },
        () => game.trading.trade?.offeredIds.includes(stack.id) ?? false,
      );
      return stack.id;
    });
  });
}

/** Settles when the goods have changed hands. If it rejects, the acceptance has been withdrawn. */
export async function accept(game: Context, { signal }: Cancellable = {}): Promise<void> {
  signal?.throwIfAborted();
  const before = game.trading.exchanges;
  const isMade = (): boolean => game.trading.exchanges > before;
  try {
    await game.requests.ask({ ...acceptanceOf(game, openTrade(game), isMade), signal });
  } catch (error) {
    if (signal?.aborted) decline(game);
    if (!(error instanceof GameError) || error.reason === "disconnected") throw error;
    await withdraw(game, isMade, signal);
    if (!isMade()) throw error.reason === "timeout" ? unansweredError() : error;
    const isDescribed = (): boolean => game.inventory.isDescribed(game.playerId);
    await untilAtMost(game, DESCRIPTION_PATIENCE, isDescribed, signal);
  }
}

/** Withdraws the player's acceptance. */
export function decline(game: Context): void {
  if (game.trading.trade) game.act({ type: "DeclineTrade" });
}

/** Takes everything off both sides. There is no taking back a single item. */
export function reset(game: Context): void {
  if (game.trading.trade) game.act({ type: "ResetTrade" });
}

export async function close(game: Context, { signal }: Cancellable = {}): Promise<void> {
  if (!game.trading.trade) return;
  await game.requests.askAtOnce({
    purpose: "close the trade",
    action: { type: "CloseTrade" },
    signal,
  });
  // ACE says nothing if the partner has logged out.
  setTrade(game, undefined);
}

function acceptanceOf(game: Context, agreed: Trade, isMade: () => boolean): Request {
  const { partnerId, offeredIds, partnerOfferedIds, partnerAccepted } = agreed;
  const listed = (ids: readonly number[]): { objectId: number; kind: number }[] =>
    ids.map((objectId) => ({ objectId, kind: ContentKind.item }));
  return {
    purpose: "complete the trade",
    action: {
      type: "AcceptTrade",
      partnerId,
      stamp: game.trading.opening.stamp,
      status: 0,
      initiator: game.trading.opening.initiatorId,
      accepted: true,
      partnerAccepted,
      offered: listed(offeredIds),
      partnerOffered: listed(partnerOfferedIds),
    },
    patience: PARTNER_PATIENCE,
    topic: "trade",
    judge(message, heard) {
      if (isMade()) return "done";
      const upset = UPSETS[message.type];
      if (upset) heard.complaint ??= { text: upset };
      return upset ? "refused" : undefined;
    },
    // ACE applies an acceptance to whatever is on offer when it arrives.
    review: (heard) => {
      const isAsAgreed = game.trading.trade && hasSameGoods(game.trading.trade, agreed);
      if (isAsAgreed || !heard.isPastFirstAnswer) return undefined;
      heard.complaint ??= { text: CHANGED };
      return "refused";
    },
  };
}

/** A partner's refusal leaves the player's acceptance in force, and so does a long wait. */
async function withdraw(
  game: Context,
  isMade: () => boolean,
  signal: AbortSignal | undefined,
): Promise<void> {
  if (!game.trading.trade?.accepted) return;
  const action = { type: "DeclineTrade" } as const;
  await game.requests.askAtOnce({ purpose: "withdraw from the trade", action, signal }, () => true);
  await untilAtMost(
    game,
    EXCHANGE_PATIENCE,
    () => isMade() || !game.trading.trade?.accepted,
    signal,
  );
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

const UPSETS: Partial<Record<Incoming["type"], string>> = {
  TradeItemAdded: CHANGED,
  TradeItemRemoved: CHANGED,
  TradeReset: CHANGED,
  TradeAcceptanceCleared: "The trade could not be made.",
  TradeDeclined: "The trade was declined.",
  TradeClosed: "The trade was closed.",
};
