import { copyVector, type Vec3, ZERO } from "../../geometry/vector.ts";
import { commandAt, STANCE } from "../../motion/commands.ts";
import { applyMovement } from "../../motion/orders.ts";
import { launchBody } from "../../physics/body.ts";
import { isZero } from "../../physics/measures.ts";
import type { ServerMessageOf } from "../../protocol/messages/message.ts";
import type { Core } from "../core.ts";
import { eachOf, type Hears } from "../feature.ts";
import { Player } from "../player/player.ts";
import { beginDeferring, deferOrder, skipTo, takeDeferredSteps } from "./deferred-steps.ts";
import {
  type Attachment,
  type Description,
  GameObject,
  type Motion,
  type ObjectMessage,
} from "./game-object.ts";
import { followPosition, type PositionUpdate, place } from "./positions.ts";
import { adopt, isNewer } from "./sequences.ts";
import { mayBeForgottenByServer, noteMention } from "./visibility.ts";

type Order = Pick<ServerMessageOf<"UpdateMotion">, "movement" | "autonomous"> & {
  sequences: { movement: number; serverControl: number };
};

export const OBJECTS_HEAR: Hears<Core> = {
  ...eachOf(["CreateObject", "UpdateObject"], hearDescription),
  ...eachOf(
    [
      "DeleteObject",
      "PickUpObject",
      "PlayEffect",
      "PlayScript",
      "PlaySound",
      "SetParent",
      "SetState",
      "UpdateAppearance",
      "UpdateMotion",
      "UpdatePosition",
      "UpdatePositionAndMotion",
      "UpdateVector",
    ],
    hearAboutObject,
  ),
};

/** CreateObject merges into an instance that is known. UpdateObject, despite its name, replaces it. */
function hearDescription(game: Core, description: Description): void {
  const { objectId, physics } = description;
  const known = stillKnown(game, objectId);
  if (known && isNewer(known.sequences.instance, physics.sequences.instance)) return;
  const isSame = known?.sequences.instance === physics.sequences.instance;
  // Rebuilding the player would drop it through whatever it stands on.
  if (known && isSame && (description.type === "CreateObject" || known === game.player?.object)) {
    merge(game, known, description);
    noteMention(game, known);
  } else {
    const object = new GameObject(description);
    if (isPlayers(game, objectId)) game.player = new Player(game, object);
    game.objects.add(object);
    noteMention(game, object);
  }
  for (const { objectId: childId, location } of physics.children ?? []) {
    const child = game.objects.get(childId);
    if (child) takeFromWorld(game, child, { objectId, location });
  }
  for (const message of game.objects.earlyMessages.take(objectId)) hearAboutObject(game, message);
}

/** One that the server had forgotten may have put things away since, without a word. */
function stillKnown({ objects, now }: Core, id: number): GameObject | undefined {
  const object = objects.get(id);
  if (object && mayBeForgottenByServer(object, now)) objects.remove(object);
  return objects.get(id);
}

function isPlayers({ session: { stage } }: Core, id: number): boolean {
  return stage.kind === "playing" && stage.characterId === id;
}

/** A message about an older instance is dropped, and one about a newer waits for its description. */
function hearAboutObject(game: Core, message: ObjectMessage): void {
  const { objects } = game;
  const object = objects.get(message.objectId);
  // SetParent quotes the instance of the parent, and effects quote none.
  const subject = message.type === "SetParent" ? objects.get(message.parentId) : object;
  const known = subject?.sequences.instance;
  const quoted = "sequences" in message ? message.sequences.instance : undefined;
  const isOther = known !== undefined && quoted !== undefined && known !== quoted;
  if (isOther && isNewer(known, quoted)) return;
  if (message.type === "DeleteObject") {
    objects.earlyMessages.take(message.objectId);
    if (object && object !== game.player?.object) objects.remove(object);
  } else if (object && !isOther) {
    const cell = object.serverPosition?.cell;
    deliver(game, object, message);
    noteMention(game, object, cell);
  } else {
    objects.earlyMessages.keep((isOther && subject?.id) || message.objectId, message, game.now);
  }
}

/** Brings an object whose records have loaded into the world, and catches it up. */
export function admit(game: Core, object: GameObject, motion: Motion): void {
  const { motion: order, velocity, spin } = object.physics;
  if (object === game.player?.object) game.player.embody(motion.mover);
  else if (object.serverPosition) place(game, object, motion, object.serverPosition);
  if (order?.movement) applyMovement(motion.mover, order.movement, game.objects.findBody);
  if (order?.movement && !object.targetId) noteTarget(object, order.movement);
  motion.mover.settle();
  if (velocity || spin) propel(motion, velocity ?? ZERO, spin ?? ZERO);
  if (game.settings.isLazy && object !== game.player?.object) beginDeferring(game, object);
  game.objects.notify((watcher) => watcher.embodied?.(object));
  object.catchUp(motion);
}

function deliver(game: Core, object: GameObject, message: ObjectMessage): void {
  const known = object.sequences;
  switch (message.type) {
    case "UpdatePosition":
      move(game, object, message);
      break;
    case "UpdatePositionAndMotion":
      move(game, object, message);
      obey(game, object, message.motion);
      break;
    case "UpdateMotion":
      obey(game, object, message);
      break;
    case "UpdateVector":
      // The player's own jump comes back as one of these.
      if (!adopt(known, "vector", message.sequences) || object === game.player?.object) break;
      takeDeferredSteps(game, object);
      object.whenEmbodied((motion) => propel(motion, message.velocity, message.spin));
      break;
    case "SetState":
      if (adopt(known, "state", message.sequences)) setState(game, object, message.state);
      break;
    case "UpdateAppearance":
      if (adopt(known, "appearance", message.sequences)) object.appearance = message.appearance;
      break;
    case "SetParent": {
      const { parentId: objectId, location, placement, sequences } = message;
      if (!adopt(known, "position", sequences)) break;
      takeFromWorld(game, object, { objectId, location }, placement);
      break;
    }
    case "PickUpObject":
      if (adopt(known, "position", message.sequences)) takeFromWorld(game, object);
      break;
    case "PlayEffect":
    case "PlayScript":
    case "PlaySound":
      if (object.isOut) object.whenEmbodied(() => game.objects.effects?.hear(object, message));
      break;
  }
}

function merge(game: Core, object: GameObject, description: Description): void {
  const { objectId, physics, weenie, appearance } = description;
  const { sequences, position, parent, placement, velocity, spin } = physics;
  const known = object.sequences;
  object.weenie = weenie;
  if (object.motion) object.motion.mover.body.role = object.role;
  adopt(known, "appearance", sequences);
  if (known.appearance === sequences.appearance) object.appearance = appearance;
  if (adopt(known, "state", sequences)) setState(game, object, physics.state);
  if (position && !parent) {
    const report = { position, onGround: true, ...(placement !== undefined && { placement }) };
    move(game, object, { type: "UpdatePosition", objectId, report, sequences });
  } else if (adopt(known, "position", sequences)) {
    takeFromWorld(game, object, parent, placement);
  }
  const movement = physics.motion?.movement;
  if (movement) obey(game, object, { movement, sequences, autonomous: false });
  const vector = { objectId, velocity: velocity ?? ZERO, spin: spin ?? ZERO, sequences };
  deliver(game, object, { type: "UpdateVector", ...vector });
  game.objects.notify((watcher) => watcher.described?.(object));
}

function move(game: Core, object: GameObject, update: PositionUpdate): void {
  if (object === game.player?.object) game.player.hearPosition(update);
  else if (!skipTo(game, object, update)) followPosition(game, object, update);
}

function obey(game: Core, object: GameObject, order: Order): void {
  const known = object.sequences;
  if (isNewer(known.serverControl, order.sequences.serverControl)) return;
  if (!adopt(known, "movement", order.sequences)) return;
  const isServersOwn = adopt(known, "serverControl", order.sequences);
  noteTarget(object, order.movement);
  if (deferOrder(game, object, order)) return;
  // Anything else about the player is an echo of what it has already done.
  if (isServersOwn || object !== game.player?.object) {
    object.whenEmbodied(({ mover }) => applyMovement(mover, order.movement, game.objects.findBody));
  }
}

/** Between blows a fighter is told only to stand, so it keeps its target until it is at peace. */
function noteTarget(object: GameObject, order: Order["movement"]): void {
  if ("targetId" in order) object.targetId = order.targetId;
  else if (order.type === "State" && order.stickToId) object.targetId = order.stickToId;
  else if (order.type === "MoveToPosition" || commandAt(order.stance) === STANCE.peace)
    object.targetId = undefined;
}

function propel({ mover: { body }, tracker }: Motion, velocity: Vec3, spin: Vec3): void {
  if (isZero(velocity)) {
    copyVector(ZERO, body.velocity);
  } else {
    tracker.reset();
    launchBody(body, velocity);
  }
  copyVector(spin, body.spin);
}

function setState(game: Core, object: GameObject, state: number): void {
  takeDeferredSteps(game, object);
  const before = object.serverState;
  object.serverState = state;
  if (object === game.player?.object) game.player.setState(state);
  else if (object.motion) object.motion.mover.setState(state);
  game.objects.notify((watcher) => watcher.stateChanged?.(object, before));
}

function takeFromWorld(game: Core, object: GameObject, to?: Attachment, placement?: number): void {
  if (object === game.player?.object) return;
  takeDeferredSteps(game, object);
  object.serverPosition = undefined;
  game.objects.revise(object);
  object.awaitsCell = false;
  game.objects.arrange(object, to, placement);
  if (!object.motion) return;
  const { mover, tracker } = object.motion;
  game.space.removeBody(mover.body);
  tracker.reset();
  mover.halt();
}
