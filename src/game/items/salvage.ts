import { ItemType, ObjectFlag } from "../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../protocol/messages/structures/weenie-description.ts";
import type { Game } from "../game.ts";
import type { NewsOf } from "../news.ts";
import { type Cancellable, GameError } from "../waiting.ts";
import { materialName } from "./materials.ts";
import { ownItem } from "./moving.ts";

export function isSalvageTool({ itemType }: WeenieDescription): boolean {
  return (itemType & ItemType.tinkeringTool) !== 0;
}

export function canBeSalvaged({ material, workmanship, flags }: WeenieDescription): boolean {
  return Boolean(material && workmanship && !(flags & ObjectFlag.retained));
}

export function describeSalvage({ yields }: NewsOf<"Salvaged">): string {
  const parts = yields.map(
    ({ material, units, workmanship }) =>
      `${units} ${materialName(material)} (workmanship ${workmanship.toFixed(2)})`,
  );
  return `You salvage ${parts.join(", ") || "nothing"}.`;
}

/** Breaks items down for their materials, with the first salvage tool in the packs. */
export function salvage(
  game: Game,
  ids: readonly number[],
  { signal }: Cancellable = {},
): Promise<void> {
  const { inventory, requests } = game;
  return requests.inTurn({ signal }, () => {
    const tool = inventory.carried.find(({ weenie }) => isSalvageTool(weenie));
    if (!tool) throw new GameError("You carry no salvage tool.");
    if (ids.length === 0) throw new GameError("Choose something to salvage.");
    for (const { id, weenie } of ids.map((each) => ownItem(game, each))) {
      if (!canBeSalvaged(weenie)) throw new GameError(`${weenie.name} cannot be salvaged.`);
      if (inventory.slotsOf(id)) throw new GameError(`Take ${weenie.name} off first.`);
    }
    return requests.askAtOnce(
      {
        purpose: "salvage",
        action: { type: "Salvage", toolId: tool.id, objectIds: [...ids] },
        signal,
      },
      () => ids.some((id) => !inventory.has(id)),
    );
  });
}
