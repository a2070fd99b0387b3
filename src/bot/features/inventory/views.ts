import type { Game } from "../../../game/game.ts";
import { materialName } from "../../../game/materials.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { nameOf, stackSizeOf } from "../../../game/things.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { filterOn, keyOf, nameOrPattern } from "../../calls/arguments.ts";
import { flag, number, text } from "../../calls/checks.ts";
import type { Identified } from "../../views.ts";

export type ItemTypeName = keyof typeof ItemType;

export interface Goods extends Identified {
  /** As the server gives it, such as "Sword". */
  readonly name: string;
  /** As a player reads it, such as "Iron Sword". */
  readonly fullName: string;
  /** Such as "Iron", or else empty. */
  readonly material: string;
  readonly classId: number;
  readonly type: ItemTypeName;
}

export interface Item extends Goods {
  /** How many are in the stack. The value and the burden are of them all. */
  readonly amount: number;
  readonly value: number;
  readonly burden: number;
  /** From 1 to 10, or 0 if it has none. */
  readonly workmanship: number;
  /** Of a kit or a key, or the units in a bag of salvage. */
  readonly usesLeft: number;
  readonly equipped: boolean;
  /** The pack, chest or corpse that it is in. The main pack has the bot's own id. */
  readonly containerId: number | undefined;
}

export const itemFilter = filterOn<Item>({
  id: number,
  fullName: nameOrPattern,
  material: text,
  classId: number,
  type: keyOf(ItemType),
  amount: number,
  value: number,
  burden: number,
  workmanship: number,
  usesLeft: number,
  equipped: flag,
  containerId: number,
});

const ITEM_TYPES = Object.keys(ItemType) as ItemTypeName[];

export function goods(id: number, weenie: WeenieDescription): Goods {
  const { name, classId, itemType } = weenie;
  const material = weenie.material ? materialName(weenie.material) : "";
  const type = ITEM_TYPES.find((each) => ItemType[each] & itemType) ?? "miscellaneous";
  return { id, name, fullName: nameOf(weenie), material, classId, type };
}

export function itemsOf({ inventory }: Game, objects: readonly GameObject[]): Item[] {
  return objects.map(({ id, weenie }) => ({
    ...goods(id, weenie),
    amount: stackSizeOf(weenie),
    value: weenie.value ?? 0,
    burden: weenie.burden ?? 0,
    workmanship: weenie.workmanship ?? 0,
    usesLeft: weenie.usesLeft ?? 0,
    equipped: inventory.slotsOf(id) !== 0,
    containerId: inventory.containerOf(id),
  }));
}
