import { type Codec, decode } from "../../codec/codec.ts";
import { LayoutError } from "../../codec/layout-error.ts";
import { Reader } from "../../codec/reader.ts";
import { hex } from "../../common/hex.ts";

/** A message that could not be decoded. The link is sound, and only that message is lost. */
export class MessageError extends Error {
  override readonly name = "MessageError";
  /** `unknown` when no message, action or event has the opcode. */
  readonly kind: "unknown" | "malformed";
  /** Undefined for a message too short to have one. */
  readonly opcode: number | undefined;
  /** As `messageName` would give it. One that is unknown is named by its opcode. */
  readonly messageName: string;

  constructor(bytes: Uint8Array, messageName: string, cause: LayoutError) {
    super(`${messageName} cannot be read: ${cause.message}`, { cause });
    this.opcode = wordAt(bytes, 0);
    this.messageName = messageName;
    this.kind = isUnknownOpcode(cause) ? "unknown" : "malformed";
  }
}

const OPCODE_FIELDS = ["", "GameAction.action", "GameEvent.event"];

function isUnknownOpcode({ field, problem }: LayoutError): boolean {
  return OPCODE_FIELDS.includes(field) && problem.endsWith("is unknown");
}

/** Undefined past the end. */
export function wordAt(bytes: Uint8Array, offset: number): number | undefined {
  return bytes.length >= offset + 4 ? new Reader(bytes.subarray(offset)).u32() : undefined;
}

interface Opcodes {
  typeOf(opcode: number): string | undefined;
}

/** The message that carries actions or events, and where in it their own opcode is. */
export interface Envelope {
  readonly type: string;
  readonly offset: number;
  readonly contents: Opcodes;
}

function nameOf(bytes: Uint8Array, messages: Opcodes, envelope: Envelope): string {
  const opcode = wordAt(bytes, 0);
  if (opcode === undefined) return "A message";
  const type = messages.typeOf(opcode) ?? `Message ${hex(opcode, 4)}`;
  const inner = type === envelope.type ? wordAt(bytes, envelope.offset) : undefined;
  if (inner === undefined) return type;
  return envelope.contents.typeOf(inner) ?? `${type} ${hex(inner, 4)}`;
}

export function decodeMessage<T>(
  layout: Codec<T> & Opcodes,
  envelope: Envelope,
  bytes: Uint8Array,
): T {
  try {
    return decode(layout, bytes);
  } catch (error) {
    if (!(error instanceof LayoutError)) throw error;
    throw new MessageError(bytes, nameOf(bytes, layout, envelope), error);
  }
}
