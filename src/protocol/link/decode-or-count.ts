import { MessageError } from "../messages/message-error.ts";
import type { Counters } from "./counters.ts";

/** A message that cannot be read is counted, and its error is given in its place. */
export function decodeOrCount<Message>(
  decode: (bytes: Uint8Array) => Message,
  bytes: Uint8Array,
  counters: Counters,
): Message | MessageError {
  try {
    return decode(bytes);
  } catch (error) {
    if (!(error instanceof MessageError)) throw error;
    counters.badMessages++;
    return error;
  }
}
