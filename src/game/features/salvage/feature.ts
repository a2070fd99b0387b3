import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { ItemType, ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { type ContextOf, feature } from "../../feature.ts";
import type { IncomingOf } from "../../incoming.ts";
import { materialName } from "../../materials.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { nameOf } from "../../things.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { inventory } from "../inventory/feature.ts";
import { ownItem } from "../inventory/moving.ts";

const needs = [inventory];
type Context = ContextOf<typeof needs>;

export const salvage = feature({
  name: "salvage",
  needs,
  hears: { Salvaged: ({ tell }, result) => tell(describeSalvage(result), ChatType.salvaging) },
  commands: { breakDown },
});

export function isSalvageTool({ itemType }: WeenieDescription): boolean {
  return (itemType & ItemType.tinkeringTool) !== 0;
}

export function canBeSalvaged({ material, workmanship, flags }: WeenieDescription): boolean {
  return Boolean(material && workmanship && !(flags & ObjectFlag.retained));
}

function describeSalvage({ yields }: IncomingOf<"Salvaged">): string {
  const parts = yields.map(
    ({ material, units, workmanship }) =>
      `${units} ${materialName(material)} (workmanship ${workmanship.toFixed(2)})`,
  );
  return `You salvage ${parts.join(", ") || "nothing"}.`;
}

/** Breaks items down for their materials, with the first salvage tool in the packs. Gives the bags. */
function breakDown(
  game: Context,
  ids: readonly number[],
  { signal }: Cancellable = {},
): Promise<GameObject[]> {
  const { inventory, requests } = game;
  return requests.inTurn({ signal }, async () => {
    const tool = inventory.carried.find(({ weenie }) => isSalvageTool(weenie));
    if (!tool) throw new GameError("You carry no salvage tool.");
    if (ids.length === 0) throw new GameError("Choose something to salvage.");
    const items = [...new Set(ids)].map((id) => ownItem(game, id));
    for (const { id, weenie } of items) {
      if (!canBeSalvaged(weenie)) throw new GameError(`${nameOf(weenie)} cannot be salvaged.`);
      if (inventory.slotsOf(id)) throw new GameError(`Take ${nameOf(weenie)} off first.`);
    }
    const arrivals = inventory.watchForNew();
    const objectIds = items.map(({ id }) => id);
    const action = { type: "Salvage", toolId: tool.id, objectIds } as const;
    const left = (): GameObject[] => items.filter(({ id }) => inventory.has(id));
    const request = { purpose: "salvage", action, occupies: true, signal };
    await requests.askAtOnce(request, () => left().length < items.length);
    if (left().length === 0) return arrivals().filter(({ weenie }) => weenie.material);
    const names = left().map(({ weenie }) => nameOf(weenie));
    throw new GameError(`All was salvaged but ${names.join(", ")}.`, { reason: "refused" });
  });
}
