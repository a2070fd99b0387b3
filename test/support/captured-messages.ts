import { readFileSync } from "node:fs";
import {
  decodeClientMessage,
  decodeServerMessage,
  encodeClientMessage,
  encodeServerMessage,
  messageName,
  readCapture,
} from "../../src/protocol/index.ts";

const CODING = {
  c2s: { decode: decodeClientMessage, encode: encodeClientMessage },
  s2c: { decode: decodeServerMessage, encode: encodeServerMessage },
};

/** Decodes a whole capture, and throws if any message cannot be. */
export function capturedMessages(path) {
  const entries = readCapture(readFileSync(path)).messages.map(({ direction, bytes }) => {
    const { decode, encode } = CODING[direction];
    const message = decode(bytes);
    return { bytes, message, encoded: encode(message), decode };
  });
  return {
    count: entries.length,
    /** Those that encode to other bytes than were captured. */
    changed: entries.filter(({ bytes, encoded }) => Buffer.compare(bytes, encoded) !== 0),
    /** The messages, actions or events of one type, in order. */
    all: (name) =>
      entries
        .filter(({ message }) => messageName(message) === name)
        .map(({ message }) => message.action ?? message.event ?? message),
  };
}
