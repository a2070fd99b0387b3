import type { ServerMessage } from "../protocol/messages/server.ts";
import type { Game } from "./game.ts";
import { type News, newsOf } from "./news.ts";
import { hearOfObjects } from "./objects/object-messages.ts";

/** A message that the game cannot apply costs only itself. */
export function applyMessages(game: Game): void {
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

function apply(game: Game, message: ServerMessage): void {
  const news = newsOf(message);
  if (news.type === "CreatePlayer" || news.type === "PlayerDescription") {
    game.playerId = "objectId" in message ? message.objectId : game.playerId;
  }
  game.session.hear(message);
  hearOfObjects(game, message);
  // Most messages are these two, and no rule reads either.
  if (news.type === "UpdatePosition" || news.type === "UpdateMotion") return;
  hearOfRules(game, news);
  if (news.type === "PlayerTeleport") game.travel.hearAnnouncement(news.sequences.teleport);
  if (news.type === "SetAtmosphere") game.events.post("atmosphere", news.effect);
  if (news.type === "LoggedOff") game.leaveWorld();
}

function hearOfRules(game: Game, news: News): void {
  game.character.hear(news);
  game.enchantments.hear(news);
  game.spellbook.hear(news);
  game.options.hear(news);
  game.inventory.hear(news);
  game.shopping.hear(news);
  game.trading.hear(news);
  game.reading.hear(news);
  game.questions.hear(news);
  game.selection.hear(news);
  game.combat.hear(news);
  game.fellowship.hear(news);
  game.allegiance.hear(news);
  game.friends.hear(news);
  // Requests judge by the state above, and chat leaves out a refusal that one of them will retry.
  game.requests.hear(news);
  game.chat.hear(news);
}
