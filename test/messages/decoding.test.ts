import { describe, expect, test } from "vitest";
import { GameAction } from "../../src/protocol/messages/actions.ts";
import {
  ClientMessage,
  clientQueue,
  decodeClientMessage,
  encodeClientMessage,
  encodeForAce,
} from "../../src/protocol/messages/client.ts";
import { GameEvent } from "../../src/protocol/messages/events.ts";
import {
  decodeServerMessage,
  encodeServerMessage,
  ServerMessage,
  serverQueue,
} from "../../src/protocol/messages/server.ts";

const bytesOf = (hex) => Buffer.from(hex.replaceAll(" ", ""), "hex");
const EVENT = "b0f70000 01000050 01000000";
const decodeEvent = (hex) => decodeServerMessage(bytesOf(EVENT + hex)).event;

const topics = import.meta.glob("../../src/protocol/messages/topics/*.ts", { eager: true });

test.each([
  [/Actions$/, GameAction, []],
  [/Events$/, GameEvent, []],
  [/Requests$|^roomMessages$/, ClientMessage, ["GameAction"]],
  [/Messages$/, ServerMessage, ["GameEvent"]],
])("all the tables named %s are in use, and no name hides another", (named, layout, envelope) => {
  const names = Object.values(topics)
    .flatMap(Object.entries)
    .flatMap(([name, table]) => (named.test(name) ? Object.keys(table) : []));
  expect([...layout.shape.cases.keys()].sort()).toEqual([...names, ...envelope].sort());
});

test.each([
  [serverQueue, "CharacterList", 9],
  [serverQueue, "GameEvent", 9],
  [serverQueue, "CreateObject", 10],
  [serverQueue, "UpdatePosition", 10],
  [serverQueue, "QueryDataVersions", 5],
  [serverQueue, "RoomChat", 4],
  [clientQueue, "GameAction", 3],
  [clientQueue, "RequestObject", 2],
  [clientQueue, "EnterWorld", 4],
  [clientQueue, "DataVersions", 5],
])("%o puts %s on queue %i", (queueOf, type, queue) => {
  expect(queueOf({ type })).toBe(queue);
});

describe("a message that cannot be read", () => {
  test.each([
    ["an opcode", "99990000", 0x9999, /type 0x9999 is unknown/],
    ["an event", `${EVENT} 99090000`, 0xf7b0, /^GameEvent 0x0999 .* is unknown/],
  ])("is unknown for %s that nothing has", (_, hex, opcode, cause) => {
    const failure = { name: "MessageError", kind: "unknown", opcode };
    const decoding = () => decodeServerMessage(bytesOf(hex));
    expect(decoding).toThrow(expect.objectContaining(failure));
    expect(decoding).toThrow(cause);
  });

  test("is unknown for an action that nothing has", () => {
    const decoding = () => decodeClientMessage(bytesOf("b1f70000 01000000 99090000"));
    expect(decoding).toThrow(expect.objectContaining({ kind: "unknown", opcode: 0xf7b1 }));
  });

  test.each([
    ["is empty", "", /^A message cannot be read/],
    ["stops early", "46f70000 0100", /^CreatePlayer cannot .*CreatePlayer\.objectId, byte 4/],
    ["runs on", "46f70000 01000050 00", /^CreatePlayer .* 1 bytes are left over/],
    ["claims four billion characters", "58f60000 00000000 ffffffff", /count of 4294967295/],
    ["has a field of no known size", `${EVENT} c9000000 01000070 00000100`, /bits 0x00010000/],
    ["has another version", "45f70000 01000050 12", /is 0x00000012, not 0x00000011/],
    ["has no such movement", "4cf70000 01000050 010001000100 0000 03", /UpdateMotion\.movement/],
  ])("is malformed if it %s", (_, hex, cause) => {
    const decoding = () => decodeServerMessage(bytesOf(hex));
    expect(decoding).toThrow(expect.objectContaining({ name: "MessageError", kind: "malformed" }));
    expect(decoding).toThrow(cause);
  });
});

describe("where servers differ", () => {
  test.each([
    ["key first", "01000000 05000070"],
    ["object first", "05000070 01000000"],
  ])("another object's string is read %s", (_, address) => {
    expect(decodeServerMessage(bytesOf(`d6020000 07 ${address} 000000 0200 4869`))).toEqual({
      type: "SetString",
      sequence: 7,
      property: { objectId: 0x7000_0005, key: 1 },
      value: "Hi",
    });
  });

  test.each([
    ["", ""],
    ["0200 6162", "ab"],
    ["0200 6162 0200 6364", "abcd"],
  ])("a boot's reason may be %j", (hex, reason) => {
    expect(decodeServerMessage(bytesOf(`dcf70000 ${hex}`)).reason).toBe(reason);
  });

  test.each([
    ["", []],
    ["01000000 0200 6162", ["ab"]],
    ["01000000 0200 6162 01000000 0200 6364", ["ab", "cd"]],
  ])("the channel index may be %j", (hex, names) => {
    expect(decodeEvent(`49010000 ${hex}`).names).toEqual(names);
  });

  test("a fellowship may have no body", () => {
    expect(decodeEvent("be020000")).toEqual({ type: "Fellowship", fellowship: undefined });
  });

  test("a line in a chat room is read whole when its sizes are wrong", () => {
    const text = "x".repeat(300);
    const routing = "01000000 01000000 b5000b00 01000000 b5000b00 00000000";
    const line = `02000000 01 4100 802c ${"7800".repeat(300)} 0c000000 01000050 00000000 02000000`;
    const bytes = bytesOf(`def70000 ffff0000 01000000 ${routing} ffff0000 ${line}`);
    expect(decodeServerMessage(bytes).chat.line).toMatchObject({ sender: "A", text });
  });
});

describe("encoding", () => {
  const weenie = { name: "Gem", classId: 40_000, icon: 0x0600_9000, itemType: 0x800, flags: 0 };
  const stocked = (item) => ({
    type: "GameEvent",
    objectId: 1,
    sequence: 1,
    event: {
      type: "Vendor",
      vendorId: 2,
      buys: { itemTypes: 0, leastValue: 0, greatestValue: 0, magic: false },
      buyRate: 1,
      sellRate: 1,
      currency: { classId: 0, carried: 0, name: "" },
      stock: [{ supply: -1, objectId: 3, weenie: item }],
    },
  });

  test("adds a description's second mask when a field needs it", () => {
    const bytes = encodeServerMessage(stocked({ ...weenie, cooldownId: 9 }));
    expect(decodeServerMessage(bytes).event.stock[0].weenie).toEqual({
      ...weenie,
      flags: 0x400_0000,
      cooldownId: 9,
    });
  });

  test.each([
    [encodeClientMessage, "0300 e9 92 73 000000 0100 41 00"],
    [encodeForAce, "0300 c3a9 e28099 73 000000 0100 41 00"],
  ])("%o writes accents as %s", (encode, hex) => {
    const action = { type: "Tell", text: "é’s", name: "A" };
    const bytes = encode({ type: "GameAction", sequence: 1, action });
    expect(Buffer.from(bytes)).toEqual(bytesOf(`b1f70000 01000000 5d000000 ${hex}`));
  });

  test("names the field that holds what the wire cannot", () => {
    const talk = { type: "GameAction", sequence: 1, action: { type: "Talk", text: "竜" } };
    expect(() => encodeClientMessage(talk)).toThrow(/Windows-1252.*Talk\.text/);
    expect(() => encodeForAce(talk)).toThrow(/Windows-1252.*Talk\.text/);
    expect(() => encodeServerMessage(stocked({ ...weenie, burden: 70_000 }))).toThrow(/burden/);
  });
});
