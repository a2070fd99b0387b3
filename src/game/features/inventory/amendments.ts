// A server does not describe an object again when one of its properties changes.
import { ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import {
  BooleanId,
  IntegerId,
  KillerStatus,
  ObjectId,
  RecordId,
  StringId,
} from "../../../protocol/messages/constants/properties.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import type { Basics } from "../../basics.ts";
import type { IncomingOf } from "../../incoming.ts";
import {
  type PropertyChange,
  type PropertyMessage,
  propertyChangeIn,
  type TableName,
} from "../../objects/properties.ts";
import { stackSizeOf } from "../../things.ts";

type Field = keyof WeenieDescription;

function fieldsNamedIn<Name extends Field>(
  ids: Readonly<Record<NoInfer<Name>, number>>,
  ...names: Name[]
): Map<number, Field> {
  return new Map(names.map((name) => [ids[name], name]));
}

/** Where an item is comes from the inventory's own events, so those properties are not here. */
// biome-ignore format: a table reads best as one
const FIELDS: Partial<Record<TableName, ReadonlyMap<number, Field>>> = {
  integers: fieldsNamedIn(
    IntegerId, "itemType", "coverage", "burden", "itemCapacity", "containerCapacity", "validSlots",
    "maximumStackSize", "stackSize", "usability", "iconEffects", "value", "maximumUses", "usesLeft",
    "radarColour", "radarBehaviour",
  ),
  strings: fieldsNamedIn(StringId, "name"),
  recordIds: fieldsNamedIn(RecordId, "icon", "iconOverlay", "iconUnderlay"),
  objectIds: new Map([[ObjectId.monarch, "monarchId"], [ObjectId.houseOwner, "houseOwnerId"]]),
};

const FLAGS: ReadonlyMap<number, number> = new Map(
  (
    [
      "stuck",
      "attackable",
      "inscribable",
      "hiddenFromInterface",
      "retained",
      "ignoresCellRestrictions",
    ] as const
  ).map((name) => [BooleanId[name], ObjectFlag[name]]),
);

const KILLER_FLAGS: ReadonlyMap<unknown, number> = new Map([
  [KillerStatus.killer, ObjectFlag.playerKiller],
  [KillerStatus.free, ObjectFlag.freePlayerKiller],
  [KillerStatus.lite, ObjectFlag.playerKillerLite],
]);
export const ANY_KILLER = [...KILLER_FLAGS.values()].reduce((all, flag) => all | flag);

type Amendment = Partial<WeenieDescription>;

function amendmentFor({ flags }: WeenieDescription, change: PropertyChange): Amendment | undefined {
  const { table, key, value } = change;
  const flagging = (bits: number, set: number): Amendment => ({
    flags: ((flags & ~bits) | set) >>> 0,
  });
  const field = FIELDS[table]?.get(key);
  if (field) return value === undefined ? undefined : { [field]: value };
  if (table === "integers" && key === IntegerId.killerStatus) {
    return flagging(ANY_KILLER, KILLER_FLAGS.get(value) ?? 0);
  }
  if (table !== "booleans") return undefined;
  if (key === BooleanId.locked)
    return flagging(ObjectFlag.openable, value ? 0 : ObjectFlag.openable);
  const flag = FLAGS.get(key);
  return flag ? flagging(flag, value ? flag : 0) : undefined;
}

function restacked(
  weenie: WeenieDescription,
  { size, value }: IncomingOf<"SetStackSize">,
): Amendment {
  const burden = weenie.burden && Math.round((weenie.burden / stackSizeOf(weenie)) * size);
  return { stackSize: size, value, burden };
}

/** True if the message has changed an object's `weenie`. */
export function amendWeenie(
  { objects, playerId }: Basics,
  message: PropertyMessage | IncomingOf<"SetStackSize">,
): boolean {
  const change = message.type === "SetStackSize" ? message : propertyChangeIn(message);
  const object = objects.get(change.objectId ?? playerId);
  if (!object) return false;
  const { weenie, motion } = object;
  const amendment = "table" in change ? amendmentFor(weenie, change) : restacked(weenie, change);
  if (!amendment) return false;
  object.weenie = { ...weenie, ...amendment };
  if (motion) motion.mover.body.role = object.role;
  return true;
}
