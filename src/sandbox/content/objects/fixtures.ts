import type { Position } from "../../../geometry/position.ts";
import { ItemType, PhysicsState, Usability } from "../../../protocol/messages/constants/objects.ts";
import { DOOR_MOTION_TABLE, SETUPS } from "../model-ids.ts";
import { ALWAYS_ON_RADAR, RadarColour } from "./properties.ts";
import type { Weenie } from "./weenie.ts";

const { ethereal, gravity, ignoreCollisions, lightingOn, reportCollisions } = PhysicsState;

const FIXTURE = { stuck: true, usable: Usability.remote };

interface Gateway {
  readonly classId: number;
  readonly className: string;
  readonly name: string;
  readonly destination: Position;
}

export function portal({ name, ...identity }: Gateway): Weenie {
  return {
    ...identity,
    type: "portal",
    properties: {
      ...FIXTURE,
      name,
      setup: SETUPS.portal,
      itemType: ItemType.portal,
      physicsState: ethereal | reportCollisions | gravity | lightingOn,
      useRadius: 0.5,
      radarBehaviour: ALWAYS_ON_RADAR,
      radarColour: RadarColour.purple,
    },
  };
}

export const lifestone: Weenie = {
  classId: 100_000,
  className: "sandbox-lifestone",
  type: "lifestone",
  properties: {
    ...FIXTURE,
    name: "Lifestone",
    description: "Use it, and this is where you will return when you die or recall.",
    useMessage: "The stone hums, and knows you. You will return here when you die.",
    setup: SETUPS.lifestone,
    itemType: ItemType.lifestone,
    physicsState: ignoreCollisions | gravity | lightingOn,
    useRadius: 4,
    radarBehaviour: ALWAYS_ON_RADAR,
    radarColour: RadarColour.blue,
  },
};

export const door: Weenie = {
  classId: 100_001,
  className: "sandbox-door",
  type: "door",
  properties: {
    ...FIXTURE,
    name: "Door",
    setup: SETUPS.door,
    motionTable: DOOR_MOTION_TABLE,
    itemType: ItemType.miscellaneous,
    physicsState: ignoreCollisions | reportCollisions,
    useRadius: 2,
    resetInterval: 30,
  },
};

export const signpost: Weenie = {
  classId: 100_002,
  className: "sandbox-signpost",
  type: "generic",
  properties: {
    ...FIXTURE,
    name: "Signpost",
    setup: SETUPS.signpost,
    itemType: ItemType.miscellaneous,
    physicsState: ignoreCollisions | gravity,
    useRadius: 1.5,
  },
  emotes: {
    use: [
      { type: "narrate", text: 'The sign reads: "Mind the portals. No refunds on lost boots."' },
    ],
  },
};
