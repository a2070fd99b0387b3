import { PhysicsState, Usability } from "../../../../protocol/messages/constants/objects.ts";
import { classNameOf, type Weenie } from "../weenie.ts";

const { ethereal, gravity, ignoreCollisions } = PhysicsState;

/** Something that can be carried. `name` is for its class, and players never see it. */
export function item(
  classId: number,
  name: string,
  type: Weenie["type"],
  properties: Weenie["properties"],
): Weenie {
  return {
    classId,
    className: classNameOf(name),
    type,
    properties: {
      physicsState: ethereal | gravity | ignoreCollisions,
      usability: Usability.no,
      inscribable: properties.maximumStackSize === undefined,
      ...properties,
    },
  };
}

/** ACE keeps a stack's burden and value both for one and for all. */
export function stacking(maximumStackSize: number, burden: number, value: number) {
  return { maximumStackSize, stackSize: 1, burden, burdenEach: burden, value, valueEach: value };
}

/** For something that is used from a pack, on a target in one of the places given. */
export function usedOn(targetType: number, places: number) {
  return { targetType, usability: Usability.contained | (places << 16) };
}

export function armouring(armourLevel: number) {
  return {
    armourLevel,
    againstSlashing: 1,
    againstPiercing: 1,
    againstBludgeoning: 1,
    againstCold: 0.5,
    againstFire: 0.5,
    againstAcid: 0.5,
    againstLightning: 0.5,
  };
}
