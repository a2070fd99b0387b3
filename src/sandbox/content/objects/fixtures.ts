import type { Position } from "../../../geometry/position.ts";
import { ItemType, PhysicsState, Usability } from "../../../protocol/messages/constants/objects.ts";
import { CHEST, FIXTURE_ICONS, ORRERY, SOUND_TABLES } from "../catalogue.ts";
import { DOOR_MOTION_TABLE, SETUPS } from "../model-ids.ts";
import { ARMS } from "./items/arms.ts";
import { GARMENTS } from "./items/garments.ts";
import { SPOILS, TOMB_LOCK } from "./items/spoils.ts";
import { coins, SUPPLIES } from "./items/supplies.ts";
import { ALWAYS_ON_RADAR, RadarColour } from "./properties.ts";
import { type Lot, lot, type Weenie } from "./weenie.ts";

const { ethereal, gravity, ignoreCollisions, lightingOn, reportCollisions } = PhysicsState;

const FIXTURE = { stuck: true, usability: Usability.remote };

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
      icon: FIXTURE_ICONS.portal,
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
    longDescription: "Use it, and this is where you will return when you die or recall.",
    useMessage: "The stone hums, and knows you. You will return here when you die.",
    setup: SETUPS.lifestone,
    icon: FIXTURE_ICONS.lifestone,
    soundTable: SOUND_TABLES.lifestone,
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
    icon: FIXTURE_ICONS.door,
    soundTable: SOUND_TABLES.door,
    motionTable: DOOR_MOTION_TABLE,
    itemType: ItemType.miscellaneous,
    physicsState: ignoreCollisions | reportCollisions,
    useRadius: 2,
    resetInterval: 30,
  },
};

export const tombDoor: Weenie = {
  ...door,
  classId: 100_004,
  className: "sandbox-tomb-door",
  properties: {
    ...door.properties,
    name: "Tomb Door",
    longDescription: "The lock is beyond picking. The gaoler had a key.",
    locked: true,
    lockCode: TOMB_LOCK,
    lockDifficulty: 9999,
    resetInterval: 60,
  },
};

export const orrery: Weenie = {
  classId: 100_005,
  className: "sandbox-orrery",
  type: "generic",
  properties: {
    ...ORRERY,
    name: "Orrery",
    longDescription: "Nobody has wound it for a hundred years.",
    stuck: true,
    usability: Usability.no,
    itemType: ItemType.miscellaneous,
    physicsState: ignoreCollisions | gravity | lightingOn,
  },
};

/** It fills again a minute after it was opened. */
function chest(classId: number, name: string, goods: readonly Lot[]): Weenie {
  return {
    classId,
    className: `sandbox-chest-${classId}`,
    type: "chest",
    properties: {
      ...CHEST,
      name,
      stuck: true,
      usability: Usability.viewed | Usability.remote,
      itemType: ItemType.container,
      physicsState: ignoreCollisions | reportCollisions | gravity,
      useRadius: 1.5,
      resetInterval: 60,
      itemCapacity: 120,
      containerCapacity: 10,
    },
    goods,
  };
}

export const CHESTS = {
  store: chest(100_010, "Store Chest", [
    lot(GARMENTS.jerkin),
    lot(SUPPLIES.healthPotion, 2),
    lot(ARMS.arrow, 30),
    lot(coins, 20),
  ]),
  library: chest(100_011, "Scribe's Chest", [
    lot(SUPPLIES.chronicle),
    lot(SUPPLIES.vigourScroll),
    lot(SUPPLIES.manaPotion, 2),
  ]),
  pit: chest(100_012, "Forgotten Chest", [lot(GARMENTS.helm), lot(ARMS.mace), lot(SPOILS.gem)]),
  king: chest(100_013, "King's Chest", [
    lot(GARMENTS.breastplate),
    lot(SPOILS.amulet),
    lot(SUPPLIES.lightningScroll),
    lot(coins, 200),
  ]),
} as const;

export const signpost: Weenie = {
  classId: 100_002,
  className: "sandbox-signpost",
  type: "generic",
  properties: {
    ...FIXTURE,
    name: "Signpost",
    setup: SETUPS.signpost,
    icon: FIXTURE_ICONS.sign,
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
