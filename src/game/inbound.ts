import type { ServerMessage } from "../protocol/messages/server.ts";
import { lineOf } from "./chat/lines.ts";
import type { Game } from "./game.ts";
import { hearOfObjects } from "./objects/object-messages.ts";

/** A message that the game cannot apply costs only itself. */
export function applyMessages(game: Game): void {
  game.link.advance(game.now);
  for (const message of game.link.drain()) {
    try {
      apply(game, message);
    } catch (error) {
      game.warn(error);
    }
  }
}

function apply(game: Game, message: ServerMessage): void {
  game.session.hear(message);
  game.character.hear(message);
  hearOfObjects(game, message);
  const line = lineOf(message);
  if (line) game.events.post("chat", line);
  if (line?.kind === "tell") game.lastTeller = line.sender;

  switch (message.type) {
    case "PlayerTeleport":
      game.travel.hearAnnouncement(message.sequences.teleport);
      break;
    case "LoggedOff":
      game.leaveWorld();
      break;
    case "GameEvent":
      if (message.event.type === "UseDone") game.events.post("useDone", message.event.code);
      break;
  }
}
