import { Reader } from "../../codec/reader.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import type { Capture, CapturedMessage } from "../../protocol/capture/capture.ts";
import { CaptureError } from "../../protocol/capture/capture-error.ts";
import { orMessageError } from "../../protocol/capture/or-message-error.ts";
import { MessageError } from "../../protocol/messages/message-error.ts";
import { decodeServerMessage } from "../../protocol/messages/server.ts";

/** A capture's messages, still as bytes, and what must be known of them before they are played. */
export interface Recording {
  /** Of each connection that has a character in the world, one connection after another. */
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
  /** By connection, the character that the server first addressed. Its login may be missing. */
  readonly playerIds: ReadonlyMap<number, number>;
}

const OPCODE = { createObject: 0xf745, createPlayer: 0xf746, teleport: 0xf751, event: 0xf7b0 };
const OPCODE_SIZE = 4;
const SHORTEST_MESSAGE = 8;
/** Between the end of one connection and the start of the next. */
const INTERVAL: Seconds = 1;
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

function heardIn(messages: readonly CapturedMessage[], ...opcodes: number[]): CapturedMessage[] {
  return messages.filter(
    ({ direction, bytes }) =>
      direction === "s2c" &&
      bytes.length >= SHORTEST_MESSAGE &&
      opcodes.includes(new Reader(bytes).u32()),
  );
}

function addressee({ bytes }: CapturedMessage): number {
  return new Reader(bytes.subarray(OPCODE_SIZE)).u32();
}

function latestOf(messages: readonly CapturedMessage[]): Seconds {
  return messages.reduce((latest, { time }) => Math.max(latest, time), -Infinity);
}

/** Connections that were open at the same time are different games, and cannot be played together. */
function inTurn(connections: readonly CapturedMessage[][]): CapturedMessage[] {
  let next = connections[0][0].time;
  return connections.flatMap((messages) => {
    const delay = next - messages[0].time;
    next = latestOf(messages) + delay + INTERVAL;
    return delay === 0 ? messages : messages.map((each) => ({ ...each, time: each.time + delay }));
  });
}

export function recordingOf(capture: Capture): Recording {
  const connections = new Map<number, CapturedMessage[]>();
  for (const message of capture.messages) {
    const earlier = connections.get(message.connection);
    if (earlier) earlier.push(message);
    else connections.set(message.connection, [message]);
  }
  const playerIds = new Map<number, number>();
  for (const [connection, messages] of connections) {
    const first = heardIn(messages, OPCODE.createPlayer, OPCODE.event).find(addressee);
    if (first) playerIds.set(connection, addressee(first));
    else connections.delete(connection);
  }
  if (connections.size === 0) {
    throw new CaptureError("No character is in the world during this capture.");
  }
  const messages = inTurn([...connections.values()]);
  const start = messages[0].time;
  const duration = latestOf(messages) - start;
  if (duration > LONGEST_HOURS * 3600) {
    throw new CaptureError(`This capture's times span over ${LONGEST_HOURS} hours.`);
  }
  const [first] = heardIn(messages, OPCODE.createPlayer, OPCODE.event).filter(addressee);
  const journeys = heardIn(messages, OPCODE.createPlayer, OPCODE.teleport);
  return {
    messages,
    start,
    duration,
    entry: first.time - start,
    journeys: journeys.map(({ time }) => time - start),
    setups: sampleSetups(heardIn(messages, OPCODE.createObject)),
    playerIds,
  };
}
