import type { ComponentChild } from "preact";
import { objectionTo } from "../../../game/features/shopping/prices.ts";
import type { Vendor } from "../../../game/features/shopping/state.ts";
import { useTicks } from "../../items/checklist.tsx";
import { useGame, useInterface } from "../../kit/context.ts";
import { dropZone } from "../../kit/dragging.ts";
import { grouped } from "../../kit/parts.tsx";
import { Tabs } from "../../kit/tabs.tsx";
import { Window } from "../../kit/window.tsx";

import { useBasket } from "./basket.tsx";
import { Buying } from "./buying.tsx";
import { Selling } from "./selling.tsx";

const PLACEMENT = { x: 0.42, y: 0.22, width: 27, height: 37 };

function Shop({ vendor }: { readonly vendor: Vendor }): ComponentChild {
  const { page } = useInterface();
  const { objects, shopping, inventory } = useGame("inventory");
  const ticks = useTicks(
    ({ id, weenie }) => !objectionTo(vendor, weenie) && inventory.itemsIn(id).length === 0,
  );
  const basket = useBasket(vendor);
  const zone = dropZone(["item"], ({ id }) => {
    const weenie = objects.get(id)?.weenie;
    page.windows.tabOf("vendor").value = "sell";
    const contents = ticks.candidates.filter((item) => inventory.containerOf(item.id) === id);
    for (const item of contents) ticks.tick(item.id, true, ticks.amountOf(item));
    if (contents.length > 0) return;
    if (ticks.candidates.some((item) => item.id === id)) ticks.tick(id, true);
    else if (weenie) page.notify(objectionTo(vendor, weenie) ?? "Take it off, or empty it, first.");
  });
  return (
    <Window
      id="vendor"
      title={objects.get(vendor.id)?.weenie.name ?? "Vendor"}
      placement={PLACEMENT}
      onClose={() => shopping.close()}
    >
      <div class="stack grow shop" {...zone}>
        <p class="purse">
          {grouped(shopping.funds)} {vendor.currency.name}
        </p>
        <Tabs
          group="vendor"
          label="Dealings"
          tabs={[
            { id: "buy", label: "Buy", body: <Buying vendor={vendor} basket={basket} /> },
            { id: "sell", label: "Sell", body: <Selling vendor={vendor} ticks={ticks} /> },
          ]}
        />
      </div>
    </Window>
  );
}

export function VendorWindow(): ComponentChild {
  const { vendor } = useGame("shopping").shopping;
  return vendor && <Shop key={vendor.id} vendor={vendor} />;
}
