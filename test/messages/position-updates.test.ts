import fc from "fast-check";
import { expect, test } from "vitest";
import {
  readPositionUpdate,
  recyclePositionUpdate,
} from "../../src/protocol/messages/position-updates.ts";
import {
  decodeServerMessage,
  encodeServerMessage,
  ServerMessage,
} from "../../src/protocol/messages/server.ts";
import { caseOf, valuesOf } from "../support/invent.ts";

const seeded = { seed: 1999, numRuns: 100 };
const bytesOf = (type) => valuesOf(caseOf(ServerMessage, type)).map(encodeServerMessage);
const amid = (bytes) => Uint8Array.of(1, 2, 3, ...bytes, ...new Array(32).fill(4));

test("a position read into an earlier one's objects is what decoding gives", () => {
  const made = new Set();
  const agrees = fc.property(bytesOf("UpdatePosition"), (bytes) => {
    const update = readPositionUpdate(amid(bytes), 3, 3 + bytes.length);
    expect(update).toEqual(decodeServerMessage(bytes));
    made.add(update);
    recyclePositionUpdate(update);
  });
  fc.assert(agrees, seeded);
  expect(made.size).toBe(1);
});

test("one that has not been given back is never read into", () => {
  const [first, second] = fc.sample(bytesOf("UpdatePosition"), { ...seeded, numRuns: 2 });
  const kept = readPositionUpdate(first, 0, first.length);
  readPositionUpdate(second, 0, second.length);
  expect(kept).toEqual(decodeServerMessage(first));
});

test("what is shorter, longer or another message is left to the decoder", () => {
  const isLeft = fc.property(bytesOf("UpdatePosition"), fc.nat(), (bytes, cut) => {
    const short = bytes.subarray(0, cut % bytes.length);
    expect(readPositionUpdate(short, 0, short.length)).toBeUndefined();
    expect(readPositionUpdate(amid(bytes), 3, 3 + short.length)).toBeUndefined();
    expect(readPositionUpdate(amid(bytes), 3, 4 + bytes.length)).toBeUndefined();
  });
  fc.assert(isLeft, seeded);
  const [other] = fc.sample(bytesOf("UpdatePositionAndMotion"), seeded);
  expect(readPositionUpdate(other, 0, other.length)).toBeUndefined();
});
