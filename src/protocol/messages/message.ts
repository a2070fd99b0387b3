import type { GameAction } from "./actions.ts";
import type { ClientMessage } from "./client.ts";
import type { ServerMessage } from "./server.ts";

export type ServerMessageOf<T extends ServerMessage["type"]> = Extract<ServerMessage, { type: T }>;
export type ClientMessageOf<T extends ClientMessage["type"]> = Extract<ClientMessage, { type: T }>;
export type ActionOf<T extends GameAction["type"]> = Extract<GameAction, { type: T }>;

/** A message's type or, for an action or an event, the type of what it carries. */
export function messageName(message: ClientMessage | ServerMessage): string {
  if (message.type === "GameAction") return message.action.type;
  return message.type === "GameEvent" ? message.event.type : message.type;
}
