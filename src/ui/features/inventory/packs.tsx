import type { ComponentChild } from "preact";
import { needsPackSlot } from "../../../game/features/inventory/state.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { nameOf } from "../../../game/things.ts";
import { draggableItem, examine } from "../../items/gestures.ts";
import { tipOf } from "../../items/item-slot.tsx";
import { stowAt } from "../../items/stowing.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { dropZone } from "../../kit/dragging.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { Icon } from "../../kit/icon.tsx";
import { chooseByArrows } from "../../kit/roving.ts";

export const PACK_GLYPH = {
  path: "M9 7L7 3h10l-2 4M8 7h8M9 7c-4 3-5 7-5 10s3 4 8 4 8-1 8-4-1-7-5-10M15 7l2 5",
};

interface PackRowProps {
  readonly holder: GameObject;
  readonly shownId: number;
  show(id: number): void;
}

function PackButton(props: PackRowProps & { pack: GameObject }): ComponentChild {
  const { pack, holder, shownId, show } = props;
  const { page } = useInterface();
  const { inventory, objects, playerId, selection } = useGame("inventory");
  const { id, weenie } = pack;
  const isMain = id === playerId;
  const isLoose = pack !== holder;
  const isShown = id === shownId;
  const name = isMain ? "Main pack" : nameOf(weenie);
  const [filled, capacity = 0] = [inventory.itemsIn(id).length, weenie.itemCapacity];
  const fullness = capacity ? `${filled} of ${capacity} slots filled` : "";
  const zone = dropZone(["item"], (data) => {
    const dropped = objects.get(data.id)?.weenie;
    if (dropped && needsPackSlot(dropped)) stowAt(page, data.id, holder.id, pack);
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
      {...(isLoose && draggableItem(page, id, name))}
      onClick={() => {
        if (capacity) show(id);
        if (isLoose && !page.handling.drag.peek()) selection.select(id);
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

/** The character or a chest, then its packs. Each shows its contents, and takes what is dropped on it. */
export function PackRow({ label, ...row }: PackRowProps & { label: string }): ComponentChild {
  const { page } = useInterface();
  const { inventory } = useGame("inventory");
  const { holder } = row;
  return (
    <div
      class="packs"
      role="toolbar"
      aria-label={label}
      onKeyDown={chooseByArrows}
      {...dropZone(["item"], ({ id }) => stowAt(page, id, holder.id))}
    >
      {[holder, ...inventory.packsIn(holder.id)].map((pack) => (
        <PackButton key={pack.id} pack={pack} {...row} />
      ))}
      {Array.from({ length: inventory.roomIn(holder.id, true) }, (_, place) => (
        <i key={place} class="slot" />
      ))}
    </div>
  );
}
