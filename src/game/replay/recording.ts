import { Reader } from "../../codec/reader.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Capture, CapturedMessage } from "../../protocol/capture/capture.ts";
import { CaptureError } from "../../protocol/capture/capture-error.ts";
import { orMessageError } from "../../protocol/capture/or-message-error.ts";
import { MessageError } from "../../protocol/messages/message-error.ts";
import { decodeServerMessage } from "../../protocol/messages/server.ts";

/** A capture's messages, still as bytes, and what must be known of them before they are played. */
export interface Recording {
  readonly messages: readonly CapturedMessage[];
  /** In seconds since 1970. The other times count from this. */
  readonly start: number;
  readonly duration: Seconds;
  /** When the server first addressed a character in the world. */
  readonly entry: Seconds;
  /** When the player entered the world or was teleported. */
  readonly journeys: readonly Seconds[];
  /** Some of the models that its objects have. */
  readonly setups: readonly number[];
  /** The character that the server first addressed, for a capture that begins after the login. */
  readonly playerId: number;
}

const OPCODE = { createObject: 0xf745, createPlayer: 0xf746, teleport: 0xf751, event: 0xf7b0 };
const OPCODE_SIZE = 4;
const SHORTEST_MESSAGE = 8;
const SAMPLED_SETUPS = 48;
/** Every frame of a gap is played too, so one damaged time could take years. */
const LONGEST_HOURS = 48;

function sampleSetups(creations: readonly CapturedMessage[]): number[] {
  const setups = new Set<number>();
  for (const { bytes } of creations) {
    const message = orMessageError(() => decodeServerMessage(bytes));
    if (message instanceof MessageError || message.type !== "CreateObject") continue;
    if (message.physics.setup && setups.add(message.physics.setup).size === SAMPLED_SETUPS) break;
  }
  return [...setups];
}

export function recordingOf({ messages }: Capture): Recording {
  const start = messages[0]?.time ?? 0;
  const heard = (...opcodes: number[]): CapturedMessage[] =>
    messages.filter(
      ({ direction, bytes }) =>
        direction === "s2c" &&
        bytes.length >= SHORTEST_MESSAGE &&
        opcodes.includes(new Reader(bytes).u32()),
    );
  const addressee = ({ bytes }: CapturedMessage): number =>
    new Reader(bytes.subarray(OPCODE_SIZE)).u32();
  const first = heard(OPCODE.createPlayer, OPCODE.event).find(addressee);
  if (!first) throw new CaptureError("No character is in the world during this capture.");
  const duration = messages.reduce((longest, { time }) => Math.max(longest, time - start), 0);
  if (duration > LONGEST_HOURS * 3600) {
    throw new CaptureError(`This capture's times span over ${LONGEST_HOURS} hours.`);
  }
  return {
    messages,
    start,
    duration,
    entry: first.time - start,
    journeys: heard(OPCODE.createPlayer, OPCODE.teleport).map(({ time }) => time - start),
    setups: sampleSetups(heard(OPCODE.createObject)),
    playerId: addressee(first),
  };
}
