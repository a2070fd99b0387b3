import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GameAction } from "../../src/protocol/messages/actions.ts";
import {
  ClientMessage,
  decodeClientMessage,
  encodeClientMessage,
  encodeForAce,
} from "../../src/protocol/messages/client.ts";
import { GameEvent } from "../../src/protocol/messages/events.ts";
import { MessageError } from "../../src/protocol/messages/message-error.ts";
import {
  decodeServerMessage,
  encodeServerMessage,
  ServerMessage,
} from "../../src/protocol/messages/server.ts";
import { caseOf, valuesOf } from "../support/invent.ts";

const fromServer = { encode: encodeServerMessage, decode: decodeServerMessage };
const fromClient = { encode: encodeClientMessage, decode: decodeClientMessage };
const toAce = { encode: encodeForAce, decode: decodeClientMessage };
const asIs = (message) => message;
const asEvent = (event) => ({ type: "GameEvent", objectId: 0x5000_0001, sequence: 7, event });
const asAction = (action) => ({ type: "GameAction", sequence: 7, action });

const FAMILIES = [
  ["server message", ServerMessage, asIs, fromServer],
  ["event", GameEvent, asEvent, fromServer],
  ["client message", ClientMessage, asIs, fromClient],
  ["action", GameAction, asAction, fromClient],
  ["client message for ACE", ClientMessage, asIs, toAce],
  ["action for ACE", GameAction, asAction, toAce],
];

const seeded = { seed: 1999, numRuns: 25 };

function failureOf(decode, bytes) {
  try {
    decode(bytes);
  } catch (error) {
    return error;
  }
}

describe.each(FAMILIES)("every %s", (_, layout, wrap, { encode, decode }) => {
  const types = [...layout.shape.cases.keys()];
  const cases = types.map((type) => [type, valuesOf(caseOf(layout, type)).map(wrap)]);

  test.each(cases)("%s decodes to what was encoded", (_, messages) => {
    const roundTrips = fc.property(messages, (message) => {
      expect(decode(encode(message))).toEqual(message);
    });
    fc.assert(roundTrips, seeded);
  });

  test("when cut or changed, decodes or throws a MessageError, and nothing else", () => {
    const anyMessage = fc.oneof(...cases.map(([, messages]) => messages));
    const failsCleanly = fc.property(anyMessage, fc.nat(), fc.nat(255), (message, place, byte) => {
      const bytes = encode(message);
      const at = place % bytes.length;
      for (const damaged of [bytes.subarray(0, at), bytes.with(at, byte)]) {
        const failure = failureOf(decode, damaged);
        if (failure) expect(failure).toBeInstanceOf(MessageError);
      }
    });
    fc.assert(failsCleanly, { ...seeded, numRuns: 500 });
  });
});
