import type { ComponentChild } from "preact";
import { handle } from "../../items/gestures.ts";
import { ItemGrid } from "../../items/item-slot.tsx";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { dropZone } from "../../kit/dragging.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { once } from "../../kit/once.ts";
import { Window } from "../../kit/window.tsx";
import type { Page } from "../../page.ts";

const PLACEMENT = { x: 0.42, y: 0.3, width: 25.6, height: 19.5 };
const SHOWN_SLOTS = 12;

/** Into the trade that is open. */
export function offer(page: Page, id: number): Promise<boolean> {
  return handle(page, id, ({ trading }, options) => trading.offer(id, options));
}

function Side(props: {
  name: string;
  ids: readonly number[];
  hasAccepted: boolean;
}): ComponentChild {
  // The partner's items are described after they are listed, which raises no revision.
  const { objects } = useGame("inventory", "seconds");
  const items = props.ids.flatMap((id) => objects.get(id) ?? []);
  return (
    <div class="stack grow">
      <h3 class="one-line">{props.name}</h3>
      <ItemGrid
        label={`Offered by ${props.name}`}
        items={items}
        emptySlots={Math.max(1, SHOWN_SLOTS - items.length)}
      />
      <p role="status" class={props.hasAccepted ? "good" : "aside"}>
        {props.hasAccepted && <Glyph of="check" />} {props.hasAccepted ? "Accepted" : "Deciding"}
      </p>
    </div>
  );
}

export function TradeWindow(): ComponentChild {
  const { page } = useInterface();
  const { trading, objects } = useGame("trading");
  const attempt = useAttempt();
  const { trade } = trading;
  if (!trade) return null;
  const partner = objects.get(trade.partnerId)?.weenie.name ?? "Your partner";
  const isBare = trade.offeredIds.length + trade.partnerOfferedIds.length === 0;
  return (
    <Window
      id="trade"
      title={`Trade with ${partner}`}
      placement={PLACEMENT}
      onClose={() => attempt(() => trading.close())}
    >
      <div class="trade grow" {...dropZone(["item"], ({ id }) => offer(page, id))}>
        <Side name="You" ids={trade.offeredIds} hasAccepted={trade.accepted} />
        <Side name={partner} ids={trade.partnerOfferedIds} hasAccepted={trade.partnerAccepted} />
      </div>
      <div class="row ends">
        <button type="button" disabled={isBare} onClick={() => attempt(() => trading.reset())}>
          Clear the table
        </button>
        {trade.accepted ? (
          <button type="button" {...once(() => attempt(() => trading.decline()))}>
            Withdraw
          </button>
        ) : (
          <button
            type="button"
            class="primary"
            disabled={isBare}
            // This settles only when the partner has decided, and the button is by then "Withdraw".
            {...once(() => void attempt(() => trading.accept()))}
          >
            Accept
          </button>
        )}
      </div>
    </Window>
  );
}
