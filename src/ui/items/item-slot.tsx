import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import type { Game } from "../../game/game.ts";
import type { GameObject } from "../../game/objects/game-object.ts";
import { nameOfStack, stackSizeOf } from "../../game/things.ts";
import type { WeenieDescription } from "../../protocol/messages/structures/weenie-description.ts";
import { attempt } from "../kit/attempt.ts";
import { useGame, useInterface } from "../kit/context.ts";
import { claim, type DropZone, dropZone } from "../kit/dragging.ts";
import { Icon } from "../kit/icon.tsx";
import { grouped } from "../kit/parts.tsx";
import { chooseByArrows, useKeptFocus } from "../kit/roving.ts";
import type { Page } from "../page.ts";
import { Cooldown } from "./cooldown.tsx";
import { aimAt, draggableItem, examine, operate } from "./gestures.ts";
import { stowAt } from "./stowing.ts";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

export function tipOf(weenie: WeenieDescription): string {
  const { value, burden, usesLeft, maximumUses, workmanship } = weenie;
  const lines = [
    nameOfStack(weenie),
    workmanship && `Workmanship ${Number(workmanship.toFixed(2))}`,
    maximumUses && `${usesLeft ?? 0} of ${maximumUses} left`,
    [value && `Value ${grouped(value)}`, burden && `Burden ${grouped(burden)}`]
      .filter(Boolean)
      .join(" · "),
  ];
  return lines.filter(Boolean).join("\n");
}

/** What fills a slot: the icon, the size of a stack, and how much use is left in it. */
function ItemFace({ weenie }: { readonly weenie: WeenieDescription }): ComponentChild {
  const { usesLeft = 0, maximumUses } = weenie;
  const count = stackSizeOf(weenie);
  return (
    <>
      <Icon of={weenie} />
      {count > 1 && <span class="count">{count < 1000 ? count : COMPACT.format(count)}</span>}
      {maximumUses ? <i class="gauge" style={{ "--share": usesLeft / maximumUses }} /> : null}
      {weenie.cooldownId !== undefined && <Cooldown id={weenie.cooldownId} />}
    </>
  );
}

function pressKey(page: Page, game: Game, object: GameObject, event: KeyboardEvent): void {
  if (event.key === "Enter") {
    claim(event);
    if (!event.repeat) operate(page, object.id);
    return;
  }
  const context = { page, game, object, options: {} };
  const act = page.features.lastAnswer(({ items }) => items?.key?.(context, event.code));
  if (!act) return;
  claim(event);
  void attempt(page, act);
}

export interface ItemSlotProps {
  readonly item: GameObject;
  /** Whether Tab stops here. The arrow keys reach the rest of a grid. */
  readonly isTabStop: boolean;
  readonly zone?: DropZone;
  /** Said before its name. */
  readonly place?: string;
}

export function ItemSlot({ item, isTabStop, zone, place }: ItemSlotProps): ComponentChild {
  const { page } = useInterface();
  const game = useGame("inventory", "selection");
  const { id, weenie } = item;
  const name = nameOfStack(weenie);
  const drag = draggableItem(page, id, name);
  const wasAimedAt = useRef(false);
  const isMoving =
    page.handling.awaitedIds.value.includes(id) || page.handling.drag.value?.data.id === id;
  return (
    <button
      type="button"
      class="slot item"
      aria-label={place ? `${place}: ${name}` : name}
      aria-current={game.selection.id === id}
      aria-busy={isMoving}
      data-tip={tipOf(weenie)}
      data-item={id}
      tabIndex={isTabStop ? 0 : -1}
      {...zone}
      onPointerDown={drag.onPointerDown}
      // The keys stay with the game.
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ detail }) => {
        if (detail < 2) wasAimedAt.current = detail > 0 && aimAt(page, id);
        if (!wasAimedAt.current && !page.handling.drag.peek()) game.selection.select(id);
      }}
      // A double click on a target uses something on it, and must not use the target as well.
      onDblClick={() => wasAimedAt.current || operate(page, id)}
      onContextMenu={(event) => {
        event.preventDefault();
        game.selection.select(id);
        examine(page, id);
      }}
      onKeyDown={(event) => {
        drag.onKeyDown(event);
        pressKey(page, game, item, event);
      }}
    >
      <ItemFace weenie={weenie} />
    </button>
  );
}

export interface ItemGridProps {
  readonly label: string;
  readonly items: readonly GameObject[];
  /** What is dropped on the grid goes in here. */
  readonly containerId?: number;
  /** How many empty slots follow the items. */
  readonly emptySlots: number;
}

export function ItemGrid({ label, items, containerId, emptySlots }: ItemGridProps): ComponentChild {
  const { page } = useInterface();
  const { selection } = useGame("selection");
  const stop = items.find(({ id }) => id === selection.id) ?? items[0];
  const zoneAt = (neighbour?: GameObject): DropZone | undefined =>
    containerId === undefined
      ? undefined
      : dropZone(["item"], ({ id }) => stowAt(page, id, containerId, neighbour));
  const zone = zoneAt();
  const grid = useKeptFocus();
  return (
    <div
      class="item-grid"
      role="toolbar"
      aria-label={label}
      onKeyDown={chooseByArrows}
      {...zone}
      ref={(element) => {
        grid.current = element;
        zone?.ref(element);
      }}
    >
      {items.map((item) => (
        <ItemSlot key={item.id} item={item} isTabStop={item === stop} zone={zoneAt(item)} />
      ))}
      {emptySlots > 0 && (
        <button type="button" class="slot" aria-label="Empty slot" tabIndex={stop ? -1 : 0} />
      )}
      {Array.from({ length: emptySlots - 1 }, (_, place) => (
        <i key={place} class="slot" />
      ))}
    </div>
  );
}
