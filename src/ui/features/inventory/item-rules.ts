import { needsPackSlot } from "../../../game/features/inventory/state.ts";
import type { Game } from "../../../game/game.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { kindOf, stackSizeOf } from "../../../game/things.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { ItemButton, ItemContext, ItemRules } from "../../feature.ts";
import { examine, handle } from "../../items/gestures.ts";
import { store, stowAt } from "../../items/stowing.ts";
import type { Page } from "../../page.ts";
import { asksForTarget, isUsedByDrop } from "../usage/using.ts";

export function showPack({ windows }: Page, id: number): void {
  windows.show("inventory", String(id));
}

/** A house's storage is kept in order, pack by pack. Any other container is there to be emptied. */
export function isStorage({ weenie }: GameObject): boolean {
  return Boolean(weenie.houseOwnerId && weenie.containerCapacity);
}

/** The open container, or the pack in it that the player has turned to. */
export function shownIn({ windows }: Page, { inventory }: Game, containerId: number): number {
  const id = Number(windows.tabOf("container").value);
  return inventory.containerOf(id) === containerId ? id : containerId;
}

/** Stops at the first that cannot be taken. */
export async function takeAll(page: Page, items: readonly GameObject[]): Promise<boolean> {
  for (const { id } of items) {
    if (!(await handle(page, id, (game) => game.inventory.take(id)))) return false;
  }
  return true;
}

function handTo(
  { page, game, object: { id }, options }: ItemContext,
  target?: GameObject,
): unknown {
  const { inventory } = game;
  if (!target) return inventory.drop(id, options);
  if (target.weenie.itemType & ItemType.creature) return inventory.give(id, target.id, options);
  if (kindOf(target.weenie) !== "container") return inventory.drop(id, options);
  return store(page, game, [id, target.id], options, async () => {
    await game.usage.open(target.id);
    await game.inventory.put(id, target.id, options);
  });
}

export const INVENTORY_RULES: ItemRules = {
  verbs: { corpse: "Loot", container: "Open", item: "Pick up" },

  use({ page, game, object: { id, weenie }, options }) {
    if (id === game.playerId) return () => page.windows.show("inventory");
    if (!game.inventory.has(id)) {
      return kindOf(weenie) === "item" ? () => game.inventory.take(id, options) : undefined;
    }
    return weenie.itemCapacity && !asksForTarget(weenie) ? () => showPack(page, id) : undefined;
  },

  drop(context, target) {
    const { game, object, options } = context;
    if (!game.inventory.has(object.id)) return () => game.inventory.take(object.id, options);
    return target && isUsedByDrop(context, target) ? undefined : () => handTo(context, target);
  },

  buttons({ page, game, object, options: { amount = Infinity } }) {
    const { id, weenie } = object;
    const home = game.inventory.containerOf(id);
    const drop = (): unknown => handle(page, id, (_, options) => game.inventory.drop(id, options));
    const buttons: ItemButton[] = [
      { label: "Examine", act: () => examine(page, id) },
      { label: "Drop", act: drop },
    ];
    if (home && amount < stackSizeOf(weenie)) {
      buttons.push({ label: "Split", act: () => stowAt(page, id, home, object) });
    }
    return buttons;
  },

  destination({ page, game, object: { id, weenie } }) {
    const { openId } = game.inventory;
    if (openId) {
      const place = (): number => (needsPackSlot(weenie) ? openId : shownIn(page, game, openId));
      return { label: "Store", act: () => stowAt(page, id, place()) };
    }
    const other = game.objects.get(page.handling.bystanderId.value ?? 0);
    if (!other || !["npc", "vendor", "player"].includes(kindOf(other.weenie))) return undefined;
    return {
      label: `Give to ${other.weenie.name}`,
      act: () => handle(page, id, (_, options) => game.inventory.give(id, other.id, options)),
    };
  },
};
