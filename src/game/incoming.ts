import type { GameEvent } from "../protocol/messages/events.ts";
import type { ServerMessage } from "../protocol/messages/server.ts";

/** Any message from a server, with events taken out of their envelope. */
export type Incoming = Exclude<ServerMessage, { type: "GameEvent" }> | GameEvent;

export type IncomingOf<Type extends Incoming["type"]> = Extract<Incoming, { type: Type }>;

export function unwrapped(message: ServerMessage): Incoming {
  return message.type === "GameEvent" ? message.event : message;
}
