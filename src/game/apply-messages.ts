import type { ServerMessage } from "../protocol/messages/server.ts";
import type { Core } from "./core.ts";
import { unwrapped } from "./incoming.ts";
import { hearOfObjects } from "./objects/object-messages.ts";

/** A message that the game cannot apply costs only itself. */
export function applyMessages(game: Core): void {
  game.link.advance(game.now);
  game.link.drainWarnings?.().forEach(game.warn);
  for (const message of game.link.drain()) {
    try {
      apply(game, message);
    } catch (error) {
      game.warn(error);
    }
  }
}

function apply(game: Core, whole: ServerMessage): void {
  const message = unwrapped(whole);
  if (message.type === "CreatePlayer" || message.type === "PlayerDescription") {
    game.playerId = "objectId" in whole ? whole.objectId : game.playerId;
  }
  game.session.hear(whole);
  game.patching.hear(whole);
  hearOfObjects(game, whole);
  // Chat leaves out a refusal that a request will retry, and requests judge by the features' state.
  game.requests.hearWords(message);
  game.features.hear(message);
  game.requests.judge(message);
  if (message.type === "PlayerTeleport") game.travel.hearAnnouncement(message.sequences.teleport);
  if (message.type === "SetAtmosphere") game.events.post("atmosphere", message.effect);
  if (message.type === "LoggedOff") game.leaveWorld();
}
