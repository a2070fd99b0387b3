// General, trade and the other chat rooms were a separate service, with an envelope of its own.
import type { Codec, Infer } from "../../../codec/codec.ts";
import { compressedUint, i32, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { wideText } from "../../../codec/text.ts";
import { variant } from "../../../codec/variant.ts";
import { constant, measured } from "../wire/fields.ts";

const routing = {
  method: u32,
  targetType: u32,
  targetId: u32,
  transportType: u32,
  transportId: u32,
  cookie: u32,
};

const SPEAKER_BYTES = 12;

/** The text's length is taken from the message's, since ACE's is wrong past 255 characters. */
const textLength: Codec<number> = {
  read(reader) {
    compressedUint.read(reader);
    return (reader.remaining - SPEAKER_BYTES - Uint32Array.BYTES_PER_ELEMENT) >> 1;
  },
  write: compressedUint.write,
};

const line = {
  text: wideText(textLength),
  speakerSize: constant(u32, SPEAKER_BYTES),
  senderId: u32,
  result: i32,
  roomKind: u32,
};

/** `context` ties a reply to its request. */
const call = { context: u32, responseId: u32, methodId: u32 };

const heard = struct({ room: u32, sender: wideText(compressedUint), ...line });

export const RoomChat = measured(
  variant(u32, {
    Heard: [1, { ...routing, line: measured(heard) }],
    Say: [3, { ...routing, line: measured(struct({ ...call, room: u32, ...line })) }],
    Reply: [5, { ...routing, reply: measured(struct({ ...call, result: i32 })) }],
  }),
);
export type RoomChat = Infer<typeof RoomChat>;
