import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { askingPrice } from "../../../game/features/shopping/prices.ts";
import type { Vendor, Ware } from "../../../game/features/shopping/state.ts";
import { nameOf } from "../../../game/things.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { once } from "../../kit/once.ts";
import { Amount, grouped } from "../../kit/parts.tsx";
import { useKeptFocus } from "../../kit/roving.ts";

const LARGEST_ORDER = 9999;

export const mostOf = ({ supply }: Ware): number => Math.min(supply, LARGEST_ORDER);
export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export interface Basket {
  /** In the order that they were put in. */
  readonly lines: readonly { readonly ware: Ware; readonly amount: number }[];
  /** A negative amount takes some out. */
  add(ware: Ware, amount: number): void;
  set(ware: Ware, amount: number): void;
}

/** What the player means to buy. What the vendor no longer has drops out of it. */
export function useBasket({ wares }: Vendor): Basket {
  const [amounts, setAmounts] = useState<ReadonlyMap<number, number>>(new Map());
  const lines = [...amounts].flatMap(([id, amount]) => {
    const ware = wares.find((each) => each.id === id);
    return ware && mostOf(ware) > 0 ? { ware, amount: Math.min(amount, mostOf(ware)) } : [];
  });
  // What is sold back has the id that it had.
  useLayoutEffect(() => {
    if (lines.length < amounts.size) setAmounts(new Map(lines.map((l) => [l.ware.id, l.amount])));
  });

  function change(ware: Ware, amountFrom: (amount: number) => number): void {
    setAmounts((last) => {
      const next = new Map(last);
      const amount = Math.min(amountFrom(last.get(ware.id) ?? 0), mostOf(ware));
      if (amount > 0) next.set(ware.id, amount);
      else next.delete(ware.id);
      return next;
    });
  }
  return {
    lines,
    add: (ware, more) => change(ware, (amount) => amount + more),
    set: (ware, amount) => change(ware, () => amount),
  };
}

export function BasketView({ vendor, basket }: { vendor: Vendor; basket: Basket }): ComponentChild {
  const { shopping } = useGame("inventory");
  const attempt = useAttempt();
  const group = useKeptFocus();
  const { lines } = basket;
  if (lines.length === 0) return null;
  const orders = lines.map(({ ware, amount }) => ({ id: ware.id, amount }));
  const { cost, burden, places } = shopping.totalsOf(orders, vendor);
  const shortfall = cost - shopping.funds;

  /** What was put in while the deal was under way stays. */
  function takeOut(): void {
    for (const { ware, amount } of lines) basket.add(ware, -amount);
  }

  async function buy(): Promise<void> {
    if (await attempt(() => shopping.buy(orders))) takeOut();
  }

  return (
    <div ref={group} class="stack basket">
      <ul class="list" aria-label="Basket">
        {lines.map(({ ware, amount }) => (
          <li key={ware.id}>
            <span class="grow one-line">{nameOf(ware.weenie)}</span>
            <Amount
              label={`Amount of ${nameOf(ware.weenie)}`}
              value={amount}
              most={mostOf(ware)}
              onChange={(wanted) => basket.set(ware, wanted)}
            />
            <span class="number">{grouped(askingPrice(vendor, ware.weenie, amount))}</span>
            <button
              type="button"
              class="quiet"
              aria-label={`Take out ${nameOf(ware.weenie)}`}
              {...once(() => basket.set(ware, 0))}
            >
              <Glyph of="close" />
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        <p role="status" class={`grow aside ${shortfall > 0 ? "bad" : ""}`}>
          {shortfall > 0
            ? `You are ${grouped(shortfall)} short`
            : `${counted(places, "place")}, burden ${grouped(burden)}`}
        </p>
        <button type="button" {...once(takeOut)}>
          Empty
        </button>
        <button
          type="button"
          class="primary"
          disabled={shortfall > 0}
          {...once(buy, "buy the basket")}
        >
          Buy all for {grouped(cost)}
        </button>
      </div>
    </div>
  );
}
