// The messages that a server sends, with everything that a test does not care about filled in.
import { placeOf } from "../../src/geometry/position.ts";
import { ZERO } from "../../src/geometry/vector.ts";
import { commandIndex, STANCE } from "../../src/motion/commands.ts";
import {
  ItemType,
  ObjectFlag,
  PhysicsState,
} from "../../src/protocol/messages/constants/objects.ts";
import { FIGURE } from "../../src/sandbox/content/figure/ids.ts";

export const PLAYER_ID = 0x50000001;
export const STANDING =
  PhysicsState.gravity | PhysicsState.edgeSlide | PhysicsState.reportCollisions;

const FIRST = {
  position: 0,
  movement: 0,
  state: 0,
  vector: 0,
  teleport: 0,
  serverControl: 0,
  forcePosition: 0,
  appearance: 0,
  instance: 1,
};

export const PLAIN_LOOKS = { palettes: [], textures: [], parts: [] };

export function create(objectId, position, { sequences, weenie, ...physics } = {}) {
  const { setup, motionTable } = FIGURE;
  const flags = objectId >>> 24 === 0x50 ? ObjectFlag.player : 0;
  return {
    type: "CreateObject",
    objectId,
    appearance: PLAIN_LOOKS,
    physics: {
      state: STANDING,
      setup,
      motionTable,
      position,
      ...physics,
      sequences: { ...FIRST, ...sequences },
    },
    weenie: {
      name: "Figure",
      classId: 1,
      icon: 0x06000001,
      itemType: ItemType.creature,
      flags,
      ...weenie,
    },
  };
}

export function moved(objectId, position, sequences, onGround = true) {
  const report = { position, onGround };
  return { type: "UpdatePosition", objectId, report, sequences: { ...FIRST, ...sequences } };
}

export function ordered(objectId, movement, sequences) {
  const order = { flags: 0, stance: commandIndex(STANCE.peace), ...movement };
  return {
    type: "UpdateMotion",
    objectId,
    autonomous: false,
    movement: order,
    sequences: { ...FIRST, ...sequences },
  };
}

export function doing(objectId, state, sequences) {
  return ordered(
    objectId,
    { type: "State", state: { forward: commandIndex(state), actions: [] } },
    sequences,
  );
}

export function about(type, objectId, fields = {}) {
  return { type, objectId, ...fields, sequences: { ...FIRST, ...fields.sequences } };
}

export const event = (fields) => ({
  type: "GameEvent",
  objectId: PLAYER_ID,
  sequence: 0,
  event: fields,
});

export const characterList = (
  characters = [{ id: PLAYER_ID, name: "Tester", secondsUntilDeleted: 0 }],
) => ({
  type: "CharacterList",
  status: 0,
  characters,
  deletedCharacters: [],
  slots: 11,
  account: "tester",
  hasChatRooms: false,
  hasThroneOfDestiny: true,
});

const CHASE = {
  flags: 0x1eff0,
  distanceToObject: 0.6,
  minimumDistance: 0,
  failDistance: 1e9,
  speed: 1,
  walkRunThreshold: 1,
  heading: 0,
};

/** As ACE sends a monster after its prey, which was last at `position`. */
export function chasing(objectId, targetId, position, sequences) {
  const order = { targetId, destination: placeOf(position), parameters: CHASE, runRate: 1 };
  return ordered(objectId, { type: "MoveToObject", ...order }, sequences);
}

export function sticking(objectId, stickToId, sequences) {
  return ordered(
    objectId,
    { type: "State", flags: 1, state: { actions: [] }, stickToId },
    sequences,
  );
}

export function flung(objectId, velocity, sequences) {
  return about("UpdateVector", objectId, { velocity, spin: ZERO, sequences });
}
