import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { needsPackSlot } from "../../../game/features/inventory/state.ts";
import { burdenOfSome, offeredPrice } from "../../../game/features/shopping/prices.ts";
import type { Vendor } from "../../../game/features/shopping/state.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { nameOf } from "../../../game/things.ts";
import { Checklist, type Ticks } from "../../items/checklist.tsx";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { once } from "../../kit/once.ts";
import { grouped } from "../../kit/parts.tsx";

import { counted } from "./basket.tsx";

const ALL = "all";
const TICKED = "ticked";

export function Selling({ vendor, ticks }: { vendor: Vendor; ticks: Ticks }): ComponentChild {
  const attempt = useAttempt();
  const { inventory, playerId } = useGame("inventory");
  const { candidates, ticked, tick, amountOf } = ticks;
  const [choice, setChoice] = useState(ALL);
  const packs = inventory.packsIn(playerId).filter(({ weenie }) => weenie.itemCapacity);
  const choices = new Map([
    [ALL, "All packs"],
    [String(playerId), "Main pack"],
    ...packs.map(({ id, weenie }, at) => [String(id), `${at + 1}. ${nameOf(weenie)}`] as const),
    [TICKED, "Only what is ticked"],
  ]);
  const view = choices.has(choice) ? choice : ALL;
  const isInView = ({ id }: GameObject): boolean =>
    view === ALL || String(inventory.containerOf(id)) === view;
  const shown = candidates.filter((item) => isInView(item) || ticked.includes(item));
  const priceOf = (item: GameObject): number => offeredPrice(vendor, item.weenie, amountOf(item));

  async function sell(): Promise<void> {
    const lots = ticked.map((item) => ({ id: item.id, amount: amountOf(item) }));
    if (!(await attempt(({ shopping }) => shopping.sell(lots)))) return;
    // The rest of a stack stays in the list.
    for (const { id } of lots) tick(id, false);
  }

  /** Packs and foci are never loot, so they are ticked only one by one. */
  function tickAll(items: readonly GameObject[]): void {
    for (const item of items) if (!needsPackSlot(item.weenie)) tick(item.id, true, amountOf(item));
  }

  function untickAll(): void {
    for (const { id } of ticked) tick(id, false);
  }

  const toolbar = (found: readonly GameObject[]): ComponentChild => (
    <div class="row">
      <select
        class="grow"
        aria-label="Which things"
        value={view}
        onChange={({ currentTarget }) => setChoice(currentTarget.value)}
      >
        {[...choices].map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <button type="button" onClick={() => tickAll(found)}>
        Tick these
      </button>
      <button type="button" onClick={untickAll}>
        Clear
      </button>
    </div>
  );

  const burden = ticked.reduce((sum, item) => sum + burdenOfSome(item.weenie, amountOf(item)), 0);
  const total = ticked.reduce((sum, item) => sum + priceOf(item), 0);
  return (
    <>
      <Checklist
        ticks={{ ...ticks, candidates: shown }}
        ifEmpty={
          view === TICKED ? "Nothing is ticked." : "This vendor wants nothing that is there."
        }
        toolbar={toolbar}
        noteOn={(item) => grouped(priceOf(item))}
      />
      <div class="row">
        <p role="status" class="aside grow">
          {ticked.length > 0
            ? `${counted(ticked.length, "thing")}, burden ${grouped(burden)}`
            : "Tick what to sell, or drag it or its pack here."}
        </p>
        <button
          type="button"
          class="primary"
          disabled={ticked.length === 0}
          {...once(sell, "sell")}
        >
          Sell for {grouped(total)}
        </button>
      </div>
    </>
  );
}
