import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { askingPrice, objectionTo, offeredPrice } from "../../../game/features/shopping/prices.ts";
import type { Vendor, Ware } from "../../../game/features/shopping/state.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { nameOf } from "../../../game/things.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import { Checklist, type Ticks, useTicks } from "../../items/checklist.tsx";
import { examine } from "../../items/gestures.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { dropZone } from "../../kit/dragging.ts";
import { Icon } from "../../kit/icon.tsx";
import { LongList } from "../../kit/long-list.tsx";
import { once } from "../../kit/once.ts";
import { Amount, Empty, grouped } from "../../kit/parts.tsx";
import { useSearch } from "../../kit/search.tsx";
import { Tabs } from "../../kit/tabs.tsx";
import { Window } from "../../kit/window.tsx";

const PLACEMENT = { x: 0.42, y: 0.22, width: 25, height: 32 };
const LARGEST_ORDER = 9999;

const CATEGORIES: Readonly<Record<string, number>> = {
  Weapons: ItemType.meleeWeapon | ItemType.missileWeapon | ItemType.caster,
  "Armour and clothes": ItemType.armour | ItemType.clothing | ItemType.jewellery,
  "Food and drink": ItemType.food,
  "Spell components": ItemType.spellComponent,
  "Books and scrolls": ItemType.writable,
  "Trade notes": ItemType.promissoryNote,
  Services: ItemType.service,
};

function categoryOf({ weenie }: Ware): string {
  return Object.keys(CATEGORIES).find((name) => CATEGORIES[name] & weenie.itemType) ?? "Sundries";
}

function Order({ vendor, ware }: { vendor: Vendor; ware: Ware }): ComponentChild {
  const { page } = useInterface();
  const { shopping } = useGame("inventory");
  const attempt = useAttempt();
  const [wanted, setWanted] = useState(1);
  const most = Math.min(ware.supply, LARGEST_ORDER);
  const amount = Math.min(wanted, most);
  const cost = askingPrice(vendor, ware.weenie, amount);
  return (
    <div class="row">
      <button type="button" onClick={() => examine(page, ware.id)}>
        Examine
      </button>
      <span class="grow aside number bad">{cost > shopping.funds && "Too dear"}</span>
      <Amount label="Amount to buy" value={amount} most={most} onChange={setWanted} />
      <button
        type="button"
        class="primary"
        disabled={cost > shopping.funds}
        {...once(() => attempt(() => shopping.buy([{ id: ware.id, amount }])))}
      >
        Buy for {grouped(cost)}
      </button>
    </div>
  );
}

function Buying({ vendor }: { readonly vendor: Vendor }): ComponentChild {
  const { page } = useInterface();
  const { shopping, inventory } = useGame("inventory", "options");
  const attempt = useAttempt();
  const [category, setCategory] = useState("");
  const [chosenId, setChosenId] = useState<number>();
  const wares = vendor.wares.filter((ware) => !category || categoryOf(ware) === category);
  const found = useSearch(wares, { label: "Find goods", textOf: ({ weenie }) => nameOf(weenie) });
  const chosen = found.rows.find(({ id }) => id === chosenId) ?? found.rows.at(0);
  const restocking = shopping.componentOrders;

  function noteOn({ weenie, supply }: Ware): string {
    const owned = inventory.count(weenie.classId);
    const notes = [
      owned > 0 && `you have ${grouped(owned)}`,
      supply < Infinity && `${supply} left`,
    ];
    return notes.filter(Boolean).join(", ");
  }

  return (
    <>
      <div class="row">
        <select
          class="grow"
          aria-label="Kind of goods"
          value={category}
          onChange={({ currentTarget }) => setCategory(currentTarget.value)}
        >
          <option value="">All goods</option>
          {[...new Set(vendor.wares.map(categoryOf))].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {restocking.length > 0 && (
          <button type="button" {...once(() => attempt(() => shopping.buy(restocking)))}>
            Restock components for {grouped(shopping.costOf(restocking))}
          </button>
        )}
      </div>
      {vendor.wares.length === 0 ? (
        <Empty>Nothing is for sale.</Empty>
      ) : (
        <LongList
          label="For sale"
          {...found}
          keyOf={({ id }) => id}
          choice={{ chosen, choose: ({ id }) => setChosenId(id) }}
          attributesOf={({ id }) => ({
            "data-item": id,
            onDblClick: () => attempt(() => shopping.buy([{ id }])),
            onContextMenu(event) {
              event.preventDefault();
              examine(page, id);
            },
          })}
        >
          {(ware) => (
            <>
              <Icon of={ware.weenie} />
              <span class="grow">
                {nameOf(ware.weenie)} <span class="aside">{noteOn(ware)}</span>
              </span>
              <span class="number">{grouped(askingPrice(vendor, ware.weenie))}</span>
            </>
          )}
        </LongList>
      )}
      {chosen && <Order key={chosen.id} vendor={vendor} ware={chosen} />}
    </>
  );
}

function Selling({ vendor, ticks }: { vendor: Vendor; ticks: Ticks }): ComponentChild {
  const attempt = useAttempt();
  const { ticked, tick, amountOf } = ticks;
  const priceOf = (item: GameObject): number => offeredPrice(vendor, item.weenie, amountOf(item));

  async function sell(): Promise<void> {
    const lots = ticked.map((item) => ({ id: item.id, amount: amountOf(item) }));
    if (!(await attempt(({ shopping }) => shopping.sell(lots)))) return;
    // The rest of a stack stays in the list.
    for (const { id } of lots) tick(id, false);
  }

  const total = ticked.reduce((sum, item) => sum + priceOf(item), 0);
  return (
    <>
      <Checklist
        ticks={ticks}
        ifEmpty="This vendor wants nothing that is in your packs."
        noteOn={(item) => grouped(priceOf(item))}
      />
      <div class="row">
        <p class="aside grow">Tick what to sell, or drag it here.</p>
        <button type="button" class="primary" disabled={ticked.length === 0} {...once(sell)}>
          Sell for {grouped(total)}
        </button>
      </div>
    </>
  );
}

function Shop({ vendor }: { readonly vendor: Vendor }): ComponentChild {
  const { page } = useInterface();
  const { objects, shopping, inventory } = useGame("inventory");
  const ticks = useTicks(
    ({ id, weenie }) => !objectionTo(vendor, weenie) && inventory.itemsIn(id).length === 0,
  );
  const zone = dropZone(["item"], ({ id }) => {
    const weenie = objects.get(id)?.weenie;
    page.windows.tabOf("vendor").value = "sell";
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
            { id: "buy", label: "Buy", body: <Buying vendor={vendor} /> },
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
