import { Bench } from "tinybench";
import { seededRandom } from "../src/geometry/random.ts";
import {
  decodeServerMessage,
  encodeServerMessage,
  ServerMessage,
} from "../src/protocol/messages/server.ts";
import { caseOf, invent } from "../test/support/invent.ts";
import { type Result, reported } from "./result.ts";

/** The commonest server messages, per hundred, in 22 minutes of play on a retail server. */
const TRAFFIC = {
  UpdatePosition: 38,
  UpdateMotion: 31,
  GameEvent: 14,
  SetOwnInteger: 7,
  CreateObject: 6,
  PlaySound: 2,
  SetOwnVitalLevel: 2,
};

const BATCH = 1000;

function invented(type: string, count: number): ServerMessage[] {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => invent(caseOf(ServerMessage, type), random));
}

function perSecond(name: string, runBatch: () => unknown): Result {
  const [{ result }] = new Bench({ time: 500, throws: true }).add(name, runBatch).runSync();
  if (result.state !== "completed") throw new Error(`${name} did not finish`);
  return reported(name, result.throughput.p50 * BATCH, "messages/s");
}

function decoding(name: string, messages: ServerMessage[]): Result {
  const encoded = messages.map(encodeServerMessage);
  return perSecond(`Message decoding: ${name}`, () => encoded.map(decodeServerMessage));
}

export default async function measure(): Promise<Result[]> {
  const mix = Object.entries(TRAFFIC).flatMap(([type, share]) =>
    invented(type, (share * BATCH) / 100),
  );
  return [
    decoding("retail's mix of types", mix),
    decoding("UpdatePosition", invented("UpdatePosition", BATCH)),
    decoding("CreateObject", invented("CreateObject", BATCH)),
    perSecond("Message encoding: retail's mix of types", () => mix.map(encodeServerMessage)),
  ];
}
