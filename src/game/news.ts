import type { GameEvent } from "../protocol/messages/events.ts";
import type { ServerMessage } from "../protocol/messages/server.ts";

/** Anything that a server says, with events taken out of their envelope. */
export type News = Exclude<ServerMessage, { type: "GameEvent" }> | GameEvent;

export type NewsOf<T extends News["type"]> = Extract<News, { type: T }>;

export function newsOf(message: ServerMessage): News {
  return message.type === "GameEvent" ? message.event : message;
}
