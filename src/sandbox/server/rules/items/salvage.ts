import { ChatType } from "../../../../protocol/messages/constants/chat.ts";
import type { ActionOf } from "../../../../protocol/messages/message.ts";
import { SALVAGE_BAGS, SUPPLIES } from "../../../content/objects/items/supplies.ts";
import { SKILL } from "../../../content/tables/skills.ts";
import { skillLevel } from "../../character/being.ts";
import { Item } from "../../character/item.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";
import { Code } from "../codes.ts";
import { consume, findInPacks, findOwned, isBeingTraded, receive } from "./packs.ts";

/** The skill at which each point of workmanship yields a unit, and at which no value is lost. */
const SKILL_PER_UNIT = 194;
const SKILL_FOR_FULL_VALUE = 387;
const BAGFUL = 100;

/** Adds an item to the heap of its material. A bag of salvage goes in as it is. */
function addTo(heap: Item, item: Item, skill: number): void {
  const { usesLeft = 0, workmanship = 0, itemsInSalvage = 0, value = 0 } = heap.own;
  const { workmanship: quality = 1, itemsInSalvage: pieces, usesLeft: held = 0 } = item.properties;
  const units = usesLeft + (pieces ? held : 1 + Math.floor((skill * quality) / SKILL_PER_UNIT));
  heap.change({
    name: `Salvage (${units})`,
    usesLeft: units,
    workmanship: workmanship + quality,
    itemsInSalvage: itemsInSalvage + (pieces ?? 1),
    value: value + Math.round(item.value * (pieces ? 1 : skill / SKILL_FOR_FULL_VALUE)),
  });
}

export function salvage(realm: Realm, player: Player, action: ActionOf<"Salvage">): void {
  if (findOwned(player, action.toolId)?.weenie !== SUPPLIES.salvageTool) {
    player.sendCode(Code.notASalvageTool);
    return;
  }
  const skill = skillLevel(player.character, SKILL.salvaging);
  const heaps: Item[] = [];
  const refusedIds: number[] = [];
  for (const id of new Set(action.objectIds)) {
    const item = findInPacks(player, id);
    const bag = SALVAGE_BAGS.get(item?.properties.material ?? 0);
    if (!item || !bag || isBeingTraded(player, item)) {
      refusedIds.push(id);
      continue;
    }
    const held = item.own.usesLeft ?? 1;
    const begun = heaps.find(
      ({ weenie, own }) => weenie === bag && (own.usesLeft ?? 0) + held <= BAGFUL,
    );
    const heap = begun ?? new Item(realm.nextItemId(), bag);
    if (!begun) heaps.push(heap);
    addTo(heap, item, skill);
    consume(player, item);
  }
  for (const heap of heaps) receive(realm, player, heap);
  if (player.filters(ChatType.salvaging)) return;
  const yields = heaps.map(({ properties }) => {
    const { material = 0, workmanship = 0, itemsInSalvage = 1, usesLeft = 0 } = properties;
    return { material, workmanship: workmanship / itemsInSalvage, units: usesLeft };
  });
  player.sendEvent({
    type: "Salvaged",
    skill: SKILL.salvaging,
    refusedIds,
    yields,
    bonusPercent: 0,
  });
}
