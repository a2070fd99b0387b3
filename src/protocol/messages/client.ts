import { encode, type Infer } from "../../codec/codec.ts";
import { u32 } from "../../codec/numbers.ts";
import { variant } from "../../codec/variant.ts";
import { GameAction } from "./actions.ts";
import { decodeMessage } from "./message-error.ts";
import { Queue } from "./queue.ts";
import { controlRequests } from "./topics/administration.ts";
import { roomMessages } from "./topics/chat.ts";
import { dataRequests } from "./topics/data-versions.ts";
import { loginRequests } from "./topics/login.ts";

export const ClientMessage = variant(u32, {
  /** Actions are numbered from 1, with no gaps. */
  GameAction: [0xf7b1, { sequence: u32, action: GameAction }],
  ...controlRequests,
  ...dataRequests,
  ...loginRequests,
  ...roomMessages,
});
export type ClientMessage = Infer<typeof ClientMessage>;

/** Throws a MessageError unless the bytes are exactly one known message. */
export function decodeClientMessage(bytes: Uint8Array): ClientMessage {
  return decodeMessage(ClientMessage, bytes);
}

export function encodeClientMessage(message: ClientMessage): Uint8Array<ArrayBuffer> {
  return encode(ClientMessage, message);
}

export function clientQueue({ type }: ClientMessage): Queue {
  if (type === "GameAction") return Queue.actions;
  if (type in controlRequests) return Queue.control;
  return type in dataRequests ? Queue.data : Queue.login;
}
