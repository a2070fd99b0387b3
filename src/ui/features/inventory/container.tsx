import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { nameOf } from "../../../game/things.ts";
import { operate } from "../../items/gestures.ts";
import { ItemGrid } from "../../items/item-slot.tsx";
import { useGame, useInterface } from "../../kit/context.ts";
import { once } from "../../kit/once.ts";
import { Window } from "../../kit/window.tsx";
import { Portion } from "./item-bar.tsx";
import { isStorage, shownIn, takeAll } from "./item-rules.ts";
import { PackRow } from "./packs.tsx";

const PLACEMENT = { x: 0.42, y: 0.62, width: 24.2, height: 13 };
const STORAGE_PLACEMENT = { ...PLACEMENT, height: 22 };
/** A chest has room for a hundred things or more, and two rows say as much. */
const SHOWN_SLOTS = 16;

/** The chest or corpse that is open. */
export function ContainerWindow(): ComponentChild {
  const { page } = useInterface();
  const game = useGame("inventory", "selection");
  const { inventory, objects, selection } = game;
  const container = objects.get(inventory.openId ?? 0);
  useEffect(
    () => () => {
      if (page.handling.trustedId === container?.id) page.handling.trustedId = undefined;
      page.windows.tabOf("container").value = undefined;
    },
    [container?.id],
  );
  if (!container) return null;
  const { id, weenie } = container;
  const hasPacks = isStorage(container);
  const shownId = shownIn(page, game, id);
  const items = hasPacks ? inventory.itemsIn(shownId) : inventory.everythingIn(id);
  const chosen = inventory.everythingIn(id).find((item) => item.id === selection.id);
  const room = inventory.roomIn(shownId);

  function show(packId: number): void {
    page.windows.tabOf("container").value = String(packId);
  }

  async function empty(): Promise<void> {
    const packs = hasPacks ? [] : inventory.packsIn(id);
    const hasAll = await takeAll(page, [...inventory.itemsIn(shownId), ...packs]);
    if (hasAll && !hasPacks && inventory.openId === id) inventory.close();
  }

  return (
    <Window
      key={hasPacks}
      id={hasPacks ? "storage" : "container"}
      title={nameOf(weenie)}
      placement={hasPacks ? STORAGE_PLACEMENT : PLACEMENT}
      onClose={() => inventory.close()}
    >
      {hasPacks && (
        <PackRow label="Stored packs" holder={container} shownId={shownId} show={show} />
      )}
      <ItemGrid
        label={`Contents of ${nameOf(objects.get(shownId)?.weenie ?? weenie)}`}
        items={items}
        containerId={shownId}
        emptySlots={hasPacks ? room : Math.min(room, Math.max(1, SHOWN_SLOTS - items.length))}
      />
      <div class="row ends">
        {chosen && <Portion key={chosen.id} item={chosen} />}
        <button
          type="button"
          disabled={!chosen}
          {...once(() => chosen && operate(page, chosen.id))}
        >
          Take
        </button>
        <button type="button" class="primary" disabled={items.length === 0} {...once(empty)}>
          Take all
        </button>
      </div>
    </Window>
  );
}
