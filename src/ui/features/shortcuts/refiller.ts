import { effect, untracked } from "@preact/signals";
import type { Game } from "../../../game/game.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import type { Page } from "../../page.ts";

/** Whether another of its class will do as well. Two swords of one class are not alike. */
function isSupply({ maximumStackSize = 1, maximumUses, itemType }: WeenieDescription): boolean {
  const isUsedUp = itemType & (ItemType.food | ItemType.manaStone);
  return Boolean(maximumStackSize > 1 || maximumUses || isUsedUp);
}

/** A shortcut names one object. When that is used up, this points it at the next of its class. */
export class ShortcutRefiller {
  /** By object. It is remembered after the last has gone, since more may be bought. */
  readonly #classIds = new Map<number, number>();

  constructor({ watch }: Page) {
    effect(() => {
      if (!watch.current.value) return;
      const game = watch.follow(["inventory", "options"]);
      untracked(() => this.#refill(game));
    });
  }

  #refill({ options, inventory, objects, session }: Game): void {
    if (session.stage.kind !== "playing") return;
    for (const [index, id] of [...options.shortcuts]) {
      const weenie = objects.get(id)?.weenie;
      if (weenie && isSupply(weenie)) this.#classIds.set(id, weenie.classId);
      const classId = this.#classIds.get(id);
      if (classId === undefined || inventory.has(id)) continue;
      const takenIds = [...options.shortcuts.values()];
      const next = [...inventory.carried, ...inventory.worn].find(
        (item) => item.weenie.classId === classId && !takenIds.includes(item.id),
      );
      if (!next) continue;
      this.#classIds.delete(id);
      this.#classIds.set(next.id, classId);
      options.setShortcut(index, next.id);
    }
  }
}
