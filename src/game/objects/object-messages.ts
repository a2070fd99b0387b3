import { copyVector, type Vec3, ZERO } from "../../geometry/vector.ts";
import { applyMovement } from "../../motion/orders.ts";
import { launchBody } from "../../physics/body.ts";
import type { ServerMessageOf } from "../../protocol/messages/message.ts";
import type { ServerMessage } from "../../protocol/messages/server.ts";
import type { Game } from "../game.ts";
import { Player } from "../player/player.ts";
import { type Description, GameObject, type Motion, type ObjectMessage } from "./game-object.ts";
import { followPosition, type PositionUpdate, place } from "./positions.ts";
import { adopt, isNewer } from "./sequences.ts";

type Order = Pick<ServerMessageOf<"UpdateMotion">, "movement"> & {
  sequences: { movement: number; serverControl: number };
};

export function hearOfObjects(game: Game, message: ServerMessage): void {
  switch (message.type) {
    case "CreateObject":
    case "UpdateObject":
      hearDescription(game, message);
      break;
    case "DeleteObject":
    case "PickUpObject":
    case "SetParent":
    case "SetState":
    case "UpdateAppearance":
    case "UpdateMotion":
    case "UpdatePosition":
    case "UpdatePositionAndMotion":
    case "UpdateVector":
      hearAboutObject(game, message);
      break;
  }
}

/** CreateObject merges into an instance that is known. UpdateObject, despite its name, replaces it. */
function hearDescription(game: Game, description: Description): void {
  const { objectId, physics } = description;
  const known = game.objects.get(objectId);
  if (known && isNewer(known.sequences.instance, physics.sequences.instance)) return;
  const isSame = known?.sequences.instance === physics.sequences.instance;
  // Rebuilding the player would drop it through whatever it stands on.
  if (known && isSame && (description.type === "CreateObject" || known === game.player?.object)) {
    deliver(game, known, description);
    return;
  }
  const object = new GameObject(description);
  game.objects.add(object);
  if (isPlayers(game, objectId)) game.player = new Player(game, object);
  for (const message of game.objects.strangers.take(objectId)) hearAboutObject(game, message);
}

function isPlayers({ session: { stage } }: Game, id: number): boolean {
  return stage.kind === "playing" && stage.characterId === id;
}

function hearAboutObject(game: Game, message: ObjectMessage): void {
  const object = game.objects.get(message.objectId);
  // SetParent quotes the instance of the parent.
  const subject = message.type === "SetParent" ? game.objects.get(message.parentId) : object;
  const instance = subject?.sequences.instance ?? message.sequences.instance;
  if (isNewer(instance, message.sequences.instance)) return;
  const isCurrent = object && message.sequences.instance === instance;
  if (message.type === "DeleteObject") {
    if (object && object !== game.player?.object) game.objects.remove(object);
  } else if (isCurrent) {
    deliver(game, object, message);
  } else {
    game.objects.strangers.keep(message, game.now);
  }
}

/** Brings an object whose records have loaded into the world, and catches it up. */
export function admit(game: Game, object: GameObject, motion: Motion): void {
  const { motion: order, velocity, spin } = object.physics;
  if (object === game.player?.object) game.player.embody(motion.mover);
  else if (object.serverPosition) place(game, object, motion);
  if (order?.movement) applyMovement(motion.mover, order.movement, game.objects.findBody);
  motion.mover.settle();
  if (velocity || spin) propel(motion, velocity ?? ZERO, spin ?? ZERO);
  for (const message of object.backlog.splice(0)) deliver(game, object, message);
}

function deliver(game: Game, object: GameObject, message: ObjectMessage | Description): void {
  const { motion, sequences: known } = object;
  if (!motion) {
    object.backlog.push(message);
    return;
  }
  switch (message.type) {
    case "CreateObject":
    case "UpdateObject":
      merge(game, object, motion, message);
      break;
    case "UpdatePosition":
      move(game, object, motion, message);
      break;
    case "UpdatePositionAndMotion":
      move(game, object, motion, message);
      obey(game, object, motion, message.motion);
      break;
    case "UpdateMotion":
      obey(game, object, motion, message);
      break;
    case "UpdateVector":
      // The player's own jump comes back as one of these.
      if (!adopt(known, "vector", message.sequences) || object === game.player?.object) break;
      propel(motion, message.velocity, message.spin);
      break;
    case "SetState":
      if (adopt(known, "state", message.sequences)) setState(game, object, motion, message.state);
      break;
    case "UpdateAppearance":
      if (adopt(known, "appearance", message.sequences)) object.appearance = message.appearance;
      break;
    case "SetParent":
    case "PickUpObject":
      if (!adopt(known, "position", message.sequences)) break;
      takeFromWorld(game, object, motion, "parentId" in message ? message.parentId : undefined);
      break;
  }
}

function merge(game: Game, object: GameObject, motion: Motion, description: Description): void {
  const { objectId, physics, weenie, appearance } = description;
  const { sequences, position, parent } = physics;
  object.weenie = weenie;
  object.appearance = appearance;
  motion.mover.body.role = object.role;
  adopt(object.sequences, "appearance", sequences);
  if (adopt(object.sequences, "state", sequences)) setState(game, object, motion, physics.state);
  if (position && !parent) {
    const report = { position, onGround: true };
    move(game, object, motion, { type: "UpdatePosition", objectId, report, sequences });
  } else if (adopt(object.sequences, "position", sequences)) {
    takeFromWorld(game, object, motion, parent?.objectId);
  }
  const movement = physics.motion?.movement;
  if (movement) obey(game, object, motion, { movement, sequences });
}

function move(game: Game, object: GameObject, motion: Motion, update: PositionUpdate): void {
  if (object === game.player?.object) game.player.hearPosition(update);
  else followPosition(game, object, motion, update);
}

function obey(game: Game, object: GameObject, { mover }: Motion, order: Order): void {
  const known = object.sequences;
  if (isNewer(known.serverControl, order.sequences.serverControl)) return;
  if (!adopt(known, "movement", order.sequences)) return;
  const isServersOwn = adopt(known, "serverControl", order.sequences);
  // Anything else about the player is an echo of what it has already done.
  if (isServersOwn || object !== game.player?.object) {
    applyMovement(mover, order.movement, game.objects.findBody);
  }
}

function propel({ mover: { body }, correction }: Motion, velocity: Vec3, spin: Vec3): void {
  correction.cancel();
  launchBody(body, velocity);
  copyVector(spin, body.spin);
}

function setState(game: Game, object: GameObject, { mover }: Motion, state: number): void {
  if (object === game.player?.object) game.player.setState(state);
  else mover.body.state = state;
}

function takeFromWorld(game: Game, object: GameObject, motion: Motion, parentId?: number): void {
  if (object === game.player?.object) return;
  object.serverPosition = undefined;
  object.parentId = parentId;
  object.awaitsCell = false;
  game.space.removeBody(motion.mover.body);
}
