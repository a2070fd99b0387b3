import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { askingPrice } from "../../../game/features/shopping/prices.ts";
import type { Vendor, Ware } from "../../../game/features/shopping/state.ts";
import { nameOf } from "../../../game/things.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import { examine } from "../../items/gestures.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { Icon } from "../../kit/icon.tsx";
import { LongList } from "../../kit/long-list.tsx";
import { once } from "../../kit/once.ts";
import { Amount, Empty, grouped } from "../../kit/parts.tsx";
import { useSearch } from "../../kit/search.tsx";

import { type Basket, BasketView, mostOf } from "./basket.tsx";

const CATEGORIES: Readonly<Record<string, number>> = {
  Weapons: ItemType.meleeWeapon | ItemType.missileWeapon | ItemType.caster,
  "Armour and clothes": ItemType.armour | ItemType.clothing | ItemType.jewellery,
  "Food and drink": ItemType.food,
  "Spell components": ItemType.spellComponent,
  "Books and scrolls": ItemType.writable,
  "Trade notes": ItemType.promissoryNote,
  Services: ItemType.service,
};

const BASKET_KEYS: Readonly<Record<string, number>> = { "+": 1, "=": 1, "-": -1 };

function categoryOf({ weenie }: Ware): string {
  return Object.keys(CATEGORIES).find((name) => CATEGORIES[name] & weenie.itemType) ?? "Sundries";
}

interface Props {
  readonly vendor: Vendor;
  readonly basket: Basket;
}

interface OrderProps extends Props {
  readonly ware: Ware;
  buy(amount: number): unknown;
}

function Order({ vendor, basket, ware, buy }: OrderProps): ComponentChild {
  const { page } = useInterface();
  const { shopping } = useGame("inventory");
  const [wanted, setWanted] = useState(1);
  const most = mostOf(ware);
  const amount = Math.min(wanted, most);
  const cost = askingPrice(vendor, ware.weenie, amount);
  return (
    <div class="row order">
      <button type="button" onClick={() => examine(page, ware.id)}>
        Examine
      </button>
      <span class="grow" />
      <Amount label="Amount to buy" value={amount} most={most} onChange={setWanted} />
      <button
        type="button"
        aria-label="Add to the basket"
        data-tip={"Add to the basket\nIn the list, + adds one and - takes one out"}
        {...once(() => basket.add(ware, amount))}
      >
        Add
      </button>
      <button
        type="button"
        class={basket.lines.length === 0 ? "primary" : undefined}
        disabled={cost > shopping.funds}
        {...once(() => buy(amount), `buy ${ware.id}`)}
      >
        {cost > shopping.funds ? "Too dear at" : "Buy for"} {grouped(cost)}
      </button>
    </div>
  );
}

export function Buying({ vendor, basket }: Props): ComponentChild {
  const { page } = useInterface();
  const { shopping, inventory } = useGame("inventory", "options");
  const attempt = useAttempt();
  const [category, setCategory] = useState("");
  const [chosenId, setChosenId] = useState<number>();
  const wares = vendor.wares.filter((ware) => !category || categoryOf(ware) === category);
  const found = useSearch(wares, { label: "Find goods", textOf: ({ weenie }) => nameOf(weenie) });
  // If the choice fell to another ware when one is sold out, a second click would buy that.
  const isSoldOut = chosenId !== undefined && !vendor.wares.some(({ id }) => id === chosenId);
  const first = isSoldOut ? undefined : found.rows.at(0);
  const chosen = found.rows.find(({ id }) => id === chosenId) ?? first;
  const restocking = shopping.componentOrders;

  function noteOn({ weenie, supply }: Ware): string {
    const owned = inventory.count(weenie.classId);
    const notes = [
      owned > 0 && `you have ${grouped(owned)}`,
      supply < Infinity && `${supply} left`,
    ];
    return notes.filter(Boolean).join(", ");
  }

  function buy(id: number, amount = 1): Promise<unknown> {
    setChosenId(id);
    return attempt(() => shopping.buy([{ id, amount }]));
  }

  function changeBasket(event: KeyboardEvent): void {
    const step = BASKET_KEYS[event.key];
    if (!step || !chosen || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    basket.add(chosen, step);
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
          <button type="button" {...once(() => attempt(() => shopping.buy(restocking)), "restock")}>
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
            onKeyDown: changeBasket,
            onDblClick: () => buy(id),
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
      {chosen && (
        <Order
          key={chosen.id}
          vendor={vendor}
          basket={basket}
          ware={chosen}
          buy={(amount) => buy(chosen.id, amount)}
        />
      )}
      <BasketView vendor={vendor} basket={basket} />
    </>
  );
}
