import { Placement } from "../../../dat/records/models/setup.ts";
import { ContentKind, Slot } from "../../../protocol/messages/constants/items.ts";
import { ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import type { GameEvent } from "../../../protocol/messages/events.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import type { Appearance } from "../../../protocol/messages/structures/appearance.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { human } from "../../content/objects/people.ts";
import type { Weenie } from "../../content/objects/weenie.ts";
import type { Holder, Item } from "../character/item.ts";
import { bareLooks, iconOf, withGarment } from "../character/looks.ts";
import type { Facts } from "../facts.ts";
import { Creature, HAND_SLOTS } from "../realm/creature.ts";
import { Dropped, type Entity } from "../realm/entity.ts";

/** Where a held thing is fixed to its holder, and how it lies there. */
export interface Grip {
  readonly location: number;
  readonly placement: number;
}

const CREATURE_USE_RADIUS = 0.5;
const RIGHT_HAND: Grip = { location: 1, placement: 1 };
const GRIPS: ReadonlyMap<number, Grip> = new Map([
  [Slot.meleeWeapon, RIGHT_HAND],
  [Slot.caster, RIGHT_HAND],
  [Slot.ammunition, RIGHT_HAND],
  [Slot.missileWeapon, { location: 2, placement: 3 }],
  [Slot.shield, { location: 3, placement: 6 }],
]);

const TYPE_FLAGS: Readonly<Partial<Record<Weenie["type"], number>>> = {
  portal: ObjectFlag.portal,
  door: ObjectFlag.door,
  lifestone: ObjectFlag.lifestone,
  corpse: ObjectFlag.corpse | ObjectFlag.openable,
  chest: ObjectFlag.openable,
  container: ObjectFlag.openable,
  vendor: ObjectFlag.vendor,
  book: ObjectFlag.book,
  food: ObjectFlag.food,
  healer: ObjectFlag.healer,
};

function flagsOf({ type, classId, properties }: Weenie): number {
  const { stuck, inscribable, hiddenFromInterface, attackable = true } = properties;
  return (
    (TYPE_FLAGS[type] ?? 0) |
    (classId === human.classId ? ObjectFlag.player : 0) |
    (stuck ? ObjectFlag.stuck : 0) |
    (inscribable ? ObjectFlag.inscribable : 0) |
    (hiddenFromInterface ? ObjectFlag.hiddenFromInterface : 0) |
    (attackable ? ObjectFlag.attackable : 0)
  );
}

export function describeWeenie(
  weenie: Weenie,
  properties: Weenie["properties"],
  { wardrobe }: Facts,
): WeenieDescription {
  const { name, pluralName, itemType = 0, itemCapacity, containerCapacity, usability } = properties;
  const { ammunitionType, targetType, combatUse, usesLeft, maximumUses, material } = properties;
  const { stackSize, maximumStackSize, validSlots, slot, coverage } = properties;
  const { radarColour, radarBehaviour, workmanship, itemsInSalvage = 1 } = properties;
  const holdsThings = weenie.attributes !== undefined || itemCapacity !== undefined;
  return {
    ...{ name, pluralName, itemType, itemCapacity, usability, radarColour, radarBehaviour },
    ...{ ammunitionType, targetType, combatUse, usesLeft, maximumUses, material },
    ...{ stackSize, maximumStackSize, validSlots, slot, coverage },
    classId: weenie.classId,
    icon: iconOf(properties, wardrobe),
    flags: flagsOf(weenie),
    containerCapacity: containerCapacity ?? (holdsThings ? 0 : undefined),
    useRadius: properties.useRadius ?? (weenie.attributes && CREATURE_USE_RADIUS),
    workmanship: workmanship && workmanship / itemsInSalvage,
    value: properties.value || undefined,
    burden: Math.min(properties.burden ?? 0, 0xffff) || undefined,
    spellId: properties.spell,
  };
}

export function gripOf(holder: Creature, { own: { slot = 0 } }: Item): Grip | undefined {
  return slot === Slot.ammunition && !holder.nocked ? undefined : GRIPS.get(slot);
}

function looksOf({ properties }: Item, { wardrobe }: Facts): Appearance {
  return withGarment(bareLooks(properties), properties.setup, properties, wardrobe);
}

function childrenOf(entity: Entity): { objectId: number; location: number }[] | undefined {
  if (!(entity instanceof Creature)) return undefined;
  const children = entity.equipment.flatMap((item) => {
    const grip = gripOf(entity, item);
    return grip ? [{ objectId: item.id, location: grip.location }] : [];
  });
  return children.length > 0 ? children : undefined;
}

export function describeEntity(entity: Entity, facts: Facts): ServerMessage {
  const { id, kind, name, properties, movement, placement, position, state, scale } = entity;
  const { setup, motionTable, soundTable, scriptTable } = properties;
  return {
    type: "CreateObject",
    objectId: id,
    appearance: entity instanceof Dropped ? looksOf(entity.item, facts) : entity.appearance,
    physics: {
      ...{ state, position, setup, motionTable, soundTable, scriptTable },
      ...(movement ? { motion: { movement, autonomous: false } } : { placement }),
      children: childrenOf(entity),
      velocity: entity.velocity,
      scale: scale === 1 ? undefined : scale,
      sequences: { ...entity.stamps.sequences },
    },
    weenie: describeWeenie(kind.weenie, { ...properties, name }, facts),
  };
}

/** One that is in a container, or that a creature has on. */
export function describeItem(item: Item, holder: Holder | Creature, facts: Facts): ServerMessage {
  const { properties } = item;
  const { setup, soundTable, scriptTable, physicsState: state = 0, slot } = properties;
  const grip = holder instanceof Creature ? gripOf(holder, item) : undefined;
  return {
    type: "CreateObject",
    objectId: item.id,
    appearance: looksOf(item, facts),
    physics: {
      ...{ state, setup, soundTable, scriptTable },
      placement: grip?.placement ?? Placement.Resting,
      parent: grip && { objectId: holder.id, location: grip.location },
      sequences: { ...item.stamps.sequences },
    },
    weenie: {
      ...describeWeenie(item.weenie, properties, facts),
      [slot ? "wielderId" : "containerId"]: holder.id,
    },
  };
}

/** What others are told of beside the object itself. */
export function describeHeld(entity: Entity, facts: Facts): ServerMessage[] {
  if (!(entity instanceof Creature)) return [];
  return entity.equipment
    .filter(({ own }) => (own.slot ?? 0) & HAND_SLOTS)
    .map((item) => describeItem(item, entity, facts));
}

export function contentKindOf({ isPack }: Item): number {
  return isPack ? ContentKind.pack : ContentKind.item;
}

/** Items come before packs. */
export function listContents({ contents }: Holder): { objectId: number; kind: number }[] {
  return contents
    .map((item) => ({ objectId: item.id, kind: contentKindOf(item) }))
    .sort((a, b) => a.kind - b.kind);
}

export function describeContents(holder: Holder): GameEvent {
  return { type: "ContainerContents", containerId: holder.id, contents: listContents(holder) };
}
