import type { ComponentChild } from "preact";
import { burdenOf } from "../../../game/features/character/sheet.ts";
import { needsPackSlot } from "../../../game/features/inventory/state.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { nameOf } from "../../../game/things.ts";
import { draggableItem, examine } from "../../items/gestures.ts";
import { ItemGrid, tipOf } from "../../items/item-slot.tsx";
import { stowAt } from "../../items/stowing.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { dropZone } from "../../kit/dragging.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { Icon } from "../../kit/icon.tsx";
import { Meter } from "../../kit/meter.tsx";
import { grouped } from "../../kit/parts.tsx";
import { chooseByArrows } from "../../kit/roving.ts";
import { ItemBar } from "./item-bar.tsx";
import { showPack } from "./item-rules.ts";
import { PaperDoll } from "./paper-doll.tsx";

export const PACK_GLYPH = {
  path: "M9 7L7 3h10l-2 4M8 7h8M9 7c-4 3-5 7-5 10s3 4 8 4 8-1 8-4-1-7-5-10M15 7l2 5",
};

function PackButton({ pack, isShown }: { pack: GameObject; isShown: boolean }): ComponentChild {
  const { page } = useInterface();
  const { inventory, objects, playerId, selection } = useGame("inventory");
  const { id, weenie } = pack;
  const isMain = id === playerId;
  const name = isMain ? "Main pack" : nameOf(weenie);
  const [filled, capacity = 0] = [inventory.itemsIn(id).length, weenie.itemCapacity];
  const fullness = capacity ? `${filled} of ${capacity} slots filled` : "";
  const zone = dropZone(["item"], (data) => {
    const dropped = objects.get(data.id)?.weenie;
    if (dropped && needsPackSlot(dropped)) stowAt(page, data.id, playerId, pack);
    else stowAt(page, data.id, id);
  });
  return (
    <button
      type="button"
      class="slot item"
      aria-label={[name, fullness].filter(Boolean).join(", ")}
      aria-current={isShown}
      data-tip={`${isMain ? name : tipOf(weenie)}\n${fullness}`}
      tabIndex={isShown ? 0 : -1}
      {...zone}
      {...(!isMain && draggableItem(page, id, name))}
      onClick={() => {
        if (capacity) showPack(page, id);
        if (!isMain && !page.handling.drag.peek()) selection.select(id);
      }}
      onContextMenu={(event) => {
        event.preventDefault();
        examine(page, id);
      }}
    >
      {isMain ? <Glyph of={PACK_GLYPH} /> : <Icon of={weenie} />}
      {capacity > 0 && <i class="gauge" style={{ "--share": filled / capacity }} />}
    </button>
  );
}

function Load(): ComponentChild {
  const game = useGame("character", "enchantments", "inventory");
  const { carried, capacity, share } = burdenOf(game);
  return (
    <div class="row">
      <div class="grow" data-tip={`Burden\n${grouped(carried)} of ${grouped(capacity)}`}>
        <Meter
          label={share > 1 ? "Overburdened" : "Burden"}
          tone={share > 1 ? "health" : "gold"}
          value={share}
          text={`${Math.floor(share * 100)}%`}
        />
      </div>
      <p class="purse">{grouped(game.inventory.coins)} pyreals</p>
    </div>
  );
}

export function InventoryWindow(): ComponentChild {
  const { page } = useInterface();
  const { inventory, objects, playerId } = useGame("inventory");
  const main = objects.get(playerId);
  if (!main) return null;
  const packs = [main, ...inventory.packsIn(playerId)];
  const shown =
    packs.find(({ id }) => String(id) === page.windows.tabOf("inventory").value) ?? main;
  return (
    <>
      <PaperDoll />
      <div
        class="packs"
        role="toolbar"
        aria-label="Packs"
        onKeyDown={chooseByArrows}
        {...dropZone(["item"], ({ id }) => stowAt(page, id, playerId))}
      >
        {packs.map((pack) => (
          <PackButton key={pack.id} pack={pack} isShown={pack === shown} />
        ))}
        {Array.from({ length: inventory.roomIn(playerId, true) }, (_, place) => (
          <i key={place} class="slot" />
        ))}
      </div>
      <ItemGrid
        label={`Contents of ${shown === main ? "the main pack" : nameOf(shown.weenie)}`}
        items={inventory.itemsIn(shown.id)}
        containerId={shown.id}
        emptySlots={inventory.roomIn(shown.id)}
      />
      <ItemBar />
      <Load />
    </>
  );
}
