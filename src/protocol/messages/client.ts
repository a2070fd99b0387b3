import { encode, type Infer } from "../../codec/codec.ts";
import { LayoutError } from "../../codec/layout-error.ts";
import { u32 } from "../../codec/numbers.ts";
import { variant } from "../../codec/variant.ts";
import { GameAction } from "./actions.ts";
import { decodeMessage } from "./message-error.ts";
import { Queue } from "./queue.ts";
import { controlRequests } from "./topics/administration.ts";
import { roomMessages } from "./topics/chat.ts";
import { dataRequests } from "./topics/data-versions.ts";
import { loginRequests } from "./topics/login.ts";
import { AceReader, AceWriter } from "./wire/text.ts";

export const ClientMessage = variant(u32, {
  /** Actions are numbered from 1, with no gaps. */
  GameAction: [0xf7b1, { sequence: u32, action: GameAction }],
  ...controlRequests,
  ...dataRequests,
  ...loginRequests,
  ...roomMessages,
});
export type ClientMessage = Infer<typeof ClientMessage>;

const ENVELOPE = { type: "GameAction", offset: 8, contents: GameAction };

/** Takes text in retail's form or ACE's. Throws a MessageError for all but one whole message. */
export function decodeClientMessage(bytes: Uint8Array): ClientMessage {
  try {
    return decodeMessage(ClientMessage, ENVELOPE, bytes);
  } catch (error) {
    const message = withAceText(bytes);
    if (message) return message;
    throw error;
  }
}

/** Text beyond ASCII is longer in ACE's form, so such a message never decodes in retail's. */
function withAceText(bytes: Uint8Array): ClientMessage | undefined {
  const reader = new AceReader(bytes);
  try {
    const message = ClientMessage.read(reader);
    return reader.remaining === 0 ? message : undefined;
  } catch (error) {
    if (error instanceof LayoutError) return undefined;
    throw error;
  }
}

/** Gives the bytes that the retail client would send. */
export function encodeClientMessage(message: ClientMessage): Uint8Array<ArrayBuffer> {
  return encode(ClientMessage, message);
}

/** As `encodeClientMessage`, but with accents and other marks in the form that ACE can read. */
export function encodeForAce(message: ClientMessage): Uint8Array<ArrayBuffer> {
  const writer = new AceWriter();
  ClientMessage.write(writer, message);
  return writer.finish();
}

export function clientQueue({ type }: ClientMessage): Queue {
  if (type === "GameAction") return Queue.actions;
  if (type in controlRequests) return Queue.control;
  return type in dataRequests ? Queue.data : Queue.login;
}
