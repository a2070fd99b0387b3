import type { Context } from "./feature.ts";

/** Replaced whenever any of it changes. A change to either offer withdraws both acceptances. */
export interface Trade {
  readonly partnerId: number;
  readonly offeredIds: readonly number[];
  readonly partnerOfferedIds: readonly number[];
  readonly accepted: boolean;
  readonly partnerAccepted: boolean;
}

export class Trading {
  trade: Trade | undefined;
  /** What an acceptance must quote. */
  opening = { stamp: 0, initiatorId: 0 };
  /** How many times goods have changed hands. */
  exchanges = 0;
}

export function setTrade({ trading, events }: Context, trade: Trade | undefined): void {
  if (trade === trading.trade) return;
  trading.trade = trade;
  events.post("trade", undefined);
}
