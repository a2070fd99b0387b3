import { encode, type Infer } from "../../codec/codec.ts";
import { u32 } from "../../codec/numbers.ts";
import { variant } from "../../codec/variant.ts";
import { GameEvent } from "./events.ts";
import { decodeMessage } from "./message-error.ts";
import { Queue } from "./queue.ts";
import { administrationMessages } from "./topics/administration.ts";
import { chatMessages, roomMessages } from "./topics/chat.ts";
import { combatMessages } from "./topics/combat.ts";
import { dataMessages } from "./topics/data-versions.ts";
import { itemMessages } from "./topics/items.ts";
import { loginMessages } from "./topics/login.ts";
import { movementMessages } from "./topics/movement.ts";
import { objectMessages } from "./topics/objects.ts";
import { propertyMessages } from "./topics/properties.ts";

export const ServerMessage = variant(u32, {
  /** Events are numbered from 1 for the object that they concern, which is the player's own. */
  GameEvent: [0xf7b0, { objectId: u32, sequence: u32, event: GameEvent }],
  ...administrationMessages,
  ...chatMessages,
  ...combatMessages,
  ...dataMessages,
  ...itemMessages,
  ...loginMessages,
  ...movementMessages,
  ...objectMessages,
  ...propertyMessages,
  ...roomMessages,
});
export type ServerMessage = Infer<typeof ServerMessage>;

const ENVELOPE = { type: "GameEvent", offset: 12, contents: GameEvent };

/** Throws a MessageError unless the bytes are exactly one known message. */
export function decodeServerMessage(bytes: Uint8Array): ServerMessage {
  return decodeMessage(ServerMessage, ENVELOPE, bytes);
}

export function encodeServerMessage(message: ServerMessage): Uint8Array<ArrayBuffer> {
  return encode(ServerMessage, message);
}

export function serverQueue({ type }: ServerMessage): Queue {
  if (type in movementMessages || type in objectMessages) return Queue.objects;
  if (type in dataMessages) return Queue.data;
  return type in roomMessages ? Queue.login : Queue.interface;
}
