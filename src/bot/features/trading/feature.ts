// For its events, which the package's type declarations would otherwise leave out.
import "../../../game/features/trading/feature.ts";
import type { AmountOptions } from "../../../game/features/inventory/moving.ts";
import { objectFor } from "../../../game/things.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing, withAmount } from "../../calls/arguments.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";
import { type Item, itemsOf } from "../inventory/views.ts";

export interface OpenTrade {
  readonly partner: { readonly id: number; readonly name: string };
  readonly offered: readonly Item[];
  readonly partnerOffered: readonly Item[];
  readonly accepted: boolean;
  readonly partnerAccepted: boolean;
}

export class TradingCalls extends Calls {
  get current(): OpenTrade | undefined {
    const game = this.gameIfAny;
    const trade = game?.trading.trade;
    if (!game || !trade) return undefined;
    const { partnerId, offeredIds, partnerOfferedIds, accepted, partnerAccepted } = trade;
    const items = (ids: readonly number[]): Item[] =>
      itemsOf(
        game,
        ids.flatMap((id) => game.objects.get(id) ?? []),
      );
    return {
      partner: { id: partnerId, name: game.objects.get(partnerId)?.weenie.name ?? "" },
      offered: items(offeredIds),
      partnerOffered: items(partnerOfferedIds),
      accepted,
      partnerAccepted,
    };
  }

  /** Walks to the partner first. Both must be in the combat mode "peace". */
  async open(partner: Identified, options: Cancellable = {}): Promise<void> {
    await this.game.trading.begin(partner.id, this.limit(options));
  }

  /** Part of a stack is split off first. Gives what is on offer. */
  async offer(item: Identified, options: AmountOptions = {}): Promise<Item> {
    const game = this.game;
    const id = await game.trading.offer(item.id, this.limit(options));
    return itemsOf(game, [objectFor(game, id)])[0];
  }

  /** Settles when the goods have changed hands. If it rejects, the acceptance is withdrawn. */
  async accept(options: Cancellable = {}): Promise<void> {
    await this.game.trading.accept(this.limit(options));
  }

  /** Withdraws the bot's acceptance, and leaves the offers as they are. */
  decline(): void {
    this.game.trading.decline();
  }

  /** Takes everything off both sides. */
  reset(): void {
    this.game.trading.reset();
  }

  async close(options: Cancellable = {}): Promise<void> {
    await this.game.trading.close(this.limit(options));
  }
}

export const trading = feature({
  calls: TradingCalls,
  group: "trade",
  checks: {
    open: { partner: thing, options },
    offer: { item: thing, options: withAmount },
    accept: { options },
    decline: {},
    reset: {},
    close: { options },
  },
  events: ["trade"],
});
