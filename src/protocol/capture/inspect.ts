import { LayoutError } from "../../codec/layout-error.ts";
import { Reader } from "../../codec/reader.ts";
import {
  type ClientMessage,
  decodeClientMessage,
  encodeClientMessage,
} from "../messages/client.ts";
import { messageName } from "../messages/message.ts";
import { MessageError } from "../messages/message-error.ts";
import {
  decodeServerMessage,
  encodeServerMessage,
  type ServerMessage,
} from "../messages/server.ts";
import type { Capture, CapturedMessage, Direction } from "./capture.ts";
import { orMessageError } from "./or-message-error.ts";

export interface CaptureReport {
  readonly datagrams: number;
  readonly badChecksums: number;
  readonly messages: number;
  /** Decoded to fields, encoded again, and the same bytes. */
  readonly identical: number;
  readonly failed: readonly { readonly opcode: number; readonly reason: string }[];
}

export interface ShownMessage {
  readonly time: number;
  readonly direction: Direction;
  readonly opcode: number;
  /** For an action or an event, its own name. "Unreadable" has a `reason` as its one field. */
  readonly name: string;
  readonly fields: object;
}

const OPCODE_SIZE = 4;

function opcodeOf(bytes: Uint8Array): number {
  return bytes.length >= OPCODE_SIZE ? new Reader(bytes).u32() : 0;
}

/** Undefined for a sound message that retail could not have written, such as Cyrillic sent to ACE. */
function encodeAgain({ direction, bytes }: CapturedMessage): Uint8Array | undefined {
  try {
    return direction === "c2s"
      ? encodeClientMessage(decodeClientMessage(bytes))
      : encodeServerMessage(decodeServerMessage(bytes));
  } catch (error) {
    if (error instanceof LayoutError) return undefined;
    throw error;
  }
}

export function verifyCapture({ checksums, messages }: Capture): CaptureReport {
  const failed: { opcode: number; reason: string }[] = [];
  let identical = 0;
  for (const message of messages) {
    const { bytes } = message;
    const again = orMessageError(() => encodeAgain(message));
    if (again instanceof MessageError) {
      failed.push({ opcode: opcodeOf(bytes), reason: again.message });
    } else if (again?.length === bytes.length && again.every((byte, i) => byte === bytes[i])) {
      identical++;
    }
  }
  const datagrams = Object.values(checksums).reduce((sum, count) => sum + count);
  return { datagrams, badChecksums: checksums.bad, messages: messages.length, identical, failed };
}

/** The name of each kind of readable message that the server sent, in alphabetical order. */
export function serverMessageNames({ messages }: Capture): string[] {
  const names = new Set<string>();
  for (const { direction, bytes } of messages) {
    if (direction !== "s2c") continue;
    const message = orMessageError(() => decodeServerMessage(bytes));
    if (!(message instanceof MessageError)) names.add(messageName(message));
  }
  return [...names].sort();
}

export function showMessage({ time, direction, bytes }: CapturedMessage): ShownMessage {
  const heading = { time, direction, opcode: opcodeOf(bytes) };
  const decode = direction === "c2s" ? decodeClientMessage : decodeServerMessage;
  const message = orMessageError<ClientMessage | ServerMessage>(() => decode(bytes));
  if (message instanceof MessageError) {
    return { ...heading, name: "Unreadable", fields: { reason: message.message } };
  }
  const { type: _type, ...fields } = message;
  return { ...heading, name: messageName(message), fields };
}
