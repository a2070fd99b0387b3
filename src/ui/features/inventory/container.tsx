import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { nameOf } from "../../../game/things.ts";
import { operate } from "../../items/gestures.ts";
import { ItemGrid } from "../../items/item-slot.tsx";
import { useGame, useInterface } from "../../kit/context.ts";
import { once } from "../../kit/once.ts";
import { Window } from "../../kit/window.tsx";
import { Portion } from "./item-bar.tsx";
import { takeAll } from "./item-rules.ts";

const PLACEMENT = { x: 0.42, y: 0.62, width: 24.2, height: 13 };
/** A chest has room for a hundred things or more, and two rows say as much. */
const SHOWN_SLOTS = 16;

/** The chest or corpse that is open. */
export function ContainerWindow(): ComponentChild {
  const { page } = useInterface();
  const { inventory, objects, selection } = useGame("inventory", "selection");
  const container = objects.get(inventory.openId ?? 0);
  useEffect(
    () => () => {
      if (page.handling.trustedId === container?.id) page.handling.trustedId = undefined;
    },
    [container?.id],
  );
  if (!container) return null;
  const { id, weenie } = container;
  const items = inventory.everythingIn(id);
  const chosen = items.find((item) => item.id === selection.id);

  async function empty(): Promise<void> {
    const hasAll = await takeAll(page, [...inventory.itemsIn(id), ...inventory.packsIn(id)]);
    if (hasAll && inventory.openId === id) inventory.close();
  }

  return (
    <Window
      id="container"
      title={nameOf(weenie)}
      placement={PLACEMENT}
      onClose={() => inventory.close()}
    >
      <ItemGrid
        label={`Contents of ${nameOf(weenie)}`}
        items={items}
        containerId={id}
        emptySlots={Math.min(inventory.roomIn(id), Math.max(1, SHOWN_SLOTS - items.length))}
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
