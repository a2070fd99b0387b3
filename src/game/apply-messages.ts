import type { ServerMessage } from "../protocol/messages/server.ts";
import type { Core } from "./core.ts";
import { eachOf, type Hears } from "./feature.ts";
import { type Incoming, unwrapped } from "./incoming.ts";
import { SESSION_MESSAGES } from "./login/session.ts";
import { OBJECTS_HEAR } from "./objects/object-messages.ts";
import { PATCH_MESSAGES } from "./patches/patching.ts";

type Handler = (game: Core, message: never) => unknown;

function byMessage(...parts: Hears<Core>[]): ReadonlyMap<string, readonly Handler[]> {
  const handlers = new Map<string, Handler[]>();
  for (const [type, handler] of parts.flatMap((part) => Object.entries(part))) {
    handlers.set(type, [...(handlers.get(type) ?? []), handler]);
  }
  return handlers;
}

const BEFORE_FEATURES = byMessage(
  eachOf(SESSION_MESSAGES, ({ session }: Core, message) => session.hear(message)),
  eachOf(PATCH_MESSAGES, ({ patching }: Core, message) => patching.hear(message)),
  OBJECTS_HEAR,
);

const AFTER_FEATURES = byMessage({
  Pong: ({ requests }, pong) => requests.passFence(pong),
  PlayerTeleport: ({ travel }, { sequences }) => travel.hearAnnouncement(sequences.teleport),
  SetAtmosphere: ({ events }, { effect }) => events.post("atmosphere", effect),
  LoggedOff: (game) => game.leaveWorld(),
});

export function isHeardByCore(name: string): boolean {
  return BEFORE_FEATURES.has(name) || AFTER_FEATURES.has(name);
}

/**
 * A message that the game cannot apply costs only itself. The link reads the next position into an
 * UpdatePosition that it gets back, so a handler that wants any part of one keeps a copy.
 */
export function applyMessages(game: Core): void {
  game.link.advance(game.now);
  game.link.drainWarnings?.().forEach(game.warn);
  for (const message of game.link.drain()) {
    try {
      apply(game, message);
    } catch (error) {
      game.warn(error);
    }
    if (!game.events.has("message")) game.link.recycle?.(message);
  }
}

function apply(game: Core, whole: ServerMessage): void {
  const message = unwrapped(whole);
  if (game.events.has("message")) game.events.post("message", message);
  if (message.type === "CreatePlayer" || message.type === "PlayerDescription") {
    game.playerId = "objectId" in whole ? whole.objectId : game.playerId;
  }
  tell(BEFORE_FEATURES.get(message.type), game, message);
  // Chat leaves out a refusal that a request will retry, and requests judge by the features' state.
  game.requests.hearWords(message);
  game.features.hear(message);
  game.requests.judge(message);
  tell(AFTER_FEATURES.get(message.type), game, message);
}

function tell(handlers: readonly Handler[] | undefined, game: Core, message: Incoming): void {
  if (handlers) for (const handler of handlers) handler(game, message as never);
}
