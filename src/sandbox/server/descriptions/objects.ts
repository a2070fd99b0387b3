import { Placement } from "../../../dat/records/models/setup.ts";
import { ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { human } from "../../content/objects/people.ts";
import type { Weenie } from "../../content/objects/weenie.ts";
import type { Character, WornItem } from "../character/character.ts";
import { type Entity, firstSequences } from "../realm/entity.ts";

const PLAYER_USE_RADIUS = 0.5;

const TYPE_FLAGS: Readonly<Partial<Record<Weenie["type"], number>>> = {
  portal: ObjectFlag.portal,
  door: ObjectFlag.door,
  lifestone: ObjectFlag.lifestone,
  corpse: ObjectFlag.corpse | ObjectFlag.openable,
};

function flagsOf(weenie: Weenie): number {
  const { stuck, attackable = true } = weenie.properties;
  return (
    (TYPE_FLAGS[weenie.type] ?? 0) |
    (weenie === human ? ObjectFlag.player : 0) |
    (stuck ? ObjectFlag.stuck : 0) |
    (attackable ? ObjectFlag.attackable : 0)
  );
}

function describeClass(weenie: Weenie): WeenieDescription {
  const { properties } = weenie;
  return {
    name: properties.name,
    classId: weenie.classId,
    icon: 0,
    itemType: properties.itemType ?? 0,
    flags: flagsOf(weenie),
    itemCapacity: properties.itemCapacity,
    containerCapacity: properties.containerCapacity,
    value: properties.value,
    usability: properties.usability,
    useRadius: weenie === human ? PLAYER_USE_RADIUS : properties.useRadius,
    validSlots: properties.validSlots,
    coverage: properties.coverage,
    radarColour: properties.radarColour,
    radarBehaviour: properties.radarBehaviour,
    burden: properties.burden,
  };
}

export function describeEntity(entity: Entity): ServerMessage {
  const { id, kind, likeness, movement, position, state, sequences } = entity;
  const { setup, motionTable } = kind.weenie.properties;
  return {
    type: "CreateObject",
    objectId: id,
    appearance: likeness.appearance,
    physics: {
      state,
      ...(movement
        ? { motion: { movement, autonomous: false } }
        : { placement: Placement.Resting }),
      position,
      motionTable,
      setup,
      scale: likeness.scale === 1 ? undefined : likeness.scale,
      sequences: { ...sequences },
    },
    weenie: { ...describeClass(kind.weenie), name: likeness.name },
  };
}

export function describeWornItem({ id, weenie }: WornItem, wearer: Character): ServerMessage {
  const { setup, physicsState = 0, validSlots } = weenie.properties;
  return {
    type: "CreateObject",
    objectId: id,
    appearance: { palettes: [], textures: [], parts: [] },
    physics: {
      state: physicsState,
      placement: Placement.Resting,
      setup,
      sequences: firstSequences(),
    },
    weenie: { ...describeClass(weenie), wielderId: wearer.id, slot: validSlots },
  };
}
