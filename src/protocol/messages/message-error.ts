import { type Codec, decode } from "../../codec/codec.ts";
import { LayoutError } from "../../codec/layout-error.ts";
import { Reader } from "../../codec/reader.ts";
import { hex } from "../../geometry/scalar.ts";

/** A message that could not be decoded. Only that message is lost: count it, drop it and go on. */
export class MessageError extends Error {
  override readonly name = "MessageError";
  /** `unknown` when no message, action or event has the opcode. */
  readonly kind: "unknown" | "malformed";
  /** Undefined for a message too short to have one. */
  readonly opcode: number | undefined;

  constructor(bytes: Uint8Array, cause: LayoutError) {
    const opcode = bytes.length >= 4 ? new Reader(bytes).u32() : undefined;
    const subject = opcode === undefined ? "A message" : `Message ${hex(opcode, 4)}`;
    super(`${subject} cannot be read: ${cause.message}`, { cause });
    this.opcode = opcode;
    this.kind = isUnknownOpcode(cause) ? "unknown" : "malformed";
  }
}

const OPCODE_FIELDS = ["", "GameAction.action", "GameEvent.event"];

function isUnknownOpcode({ field, problem }: LayoutError): boolean {
  return OPCODE_FIELDS.includes(field) && problem.endsWith("is unknown");
}

export function decodeMessage<T>(layout: Codec<T>, bytes: Uint8Array): T {
  try {
    return decode(layout, bytes);
  } catch (error) {
    throw error instanceof LayoutError ? new MessageError(bytes, error) : error;
  }
}
