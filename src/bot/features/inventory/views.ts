import type { Game } from "../../../game/game.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { stackSizeOf } from "../../../game/things.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { filterOn, keyOf } from "../../calls/arguments.ts";
import { flag, number } from "../../calls/checks.ts";
import type { Identified } from "../../views.ts";

export type ItemTypeName = keyof typeof ItemType;

export interface Goods extends Identified {
  readonly name: string;
  readonly classId: number;
  readonly type: ItemTypeName;
}

export interface Item extends Goods {
  /** How many are in the stack. The value and the burden are of them all. */
  readonly amount: number;
  readonly value: number;
  readonly burden: number;
  readonly equipped: boolean;
  /** The pack, chest or corpse that it is in. The main pack has the bot's own id. */
  readonly containerId: number | undefined;
}

export const itemFilter = filterOn<Item>({
  id: number,
  classId: number,
  type: keyOf(ItemType),
  amount: number,
  value: number,
  burden: number,
  equipped: flag,
  containerId: number,
});

const ITEM_TYPES = Object.keys(ItemType) as ItemTypeName[];

export function goods(id: number, { name, classId, itemType }: WeenieDescription): Goods {
  const type = ITEM_TYPES.find((each) => ItemType[each] & itemType) ?? "miscellaneous";
  return { id, name, classId, type };
}

export function itemsOf({ inventory }: Game, objects: readonly GameObject[]): Item[] {
  return objects.map(({ id, weenie }) => ({
    ...goods(id, weenie),
    amount: stackSizeOf(weenie),
    value: weenie.value ?? 0,
    burden: weenie.burden ?? 0,
    equipped: inventory.slotsOf(id) !== 0,
    containerId: inventory.containerOf(id),
  }));
}
