import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decode } from "../../src/codec/codec.ts";
import { decodeClientMessage, encodeClientMessage } from "../../src/protocol/messages/client.ts";
import { decodeServerMessage, encodeServerMessage } from "../../src/protocol/messages/server.ts";
import { KnownSettings } from "../../src/protocol/messages/structures/interface-settings.ts";
import { TITLED_LAYOUT, WINDOW_LAYOUTS } from "../support/window-layouts.ts";

const optionsWith = (interfaceSettings) => ({ switches: 1, spellBars: [[]], interfaceSettings });
const asEvent = (event) => ({ type: "GameEvent", objectId: 0x5000_0001, sequence: 1, event });
const many = (count, make) => Array.from({ length: count }, (_, at) => make(0x8000_0001 + at));

function expectDescriptionKept(layout, carried, worn) {
  const message = asEvent({
    type: "PlayerDescription",
    properties: { weenieType: 10 },
    abilities: { hasHealth: true },
    options: optionsWith(layout),
    inventory: many(carried, (objectId) => ({ objectId, kind: objectId % 3 })),
    equipment: many(worn, (objectId) => ({ objectId, slot: 1, coverage: 0 })),
  });
  expect(decodeServerMessage(encodeServerMessage(message))).toEqual(message);
}

test("the notes of a window's title are part of the known layout", () => {
  const [title] = decode(KnownSettings, TITLED_LAYOUT).settings[0].windows[0].settings;
  expect(title).toMatchObject({ type: "Title", editorNotes: ["", "", ""] });
});

describe.each(Object.entries(WINDOW_LAYOUTS))("a window layout with %s", (_, layout) => {
  test("costs nothing of the player's description", () => {
    for (const carried of [0, 1, 2, 3, 109]) {
      for (const worn of [0, 1, 20]) expectDescriptionKept(layout, carried, worn);
    }
  });

  test("goes back byte for byte", () => {
    const action = { type: "SaveOptions", options: optionsWith(layout) };
    const bytes = encodeClientMessage({ type: "GameAction", sequence: 1, action });
    expect(bytes.slice(-layout.length)).toEqual(layout);
    expect(decodeClientMessage(bytes).action).toEqual(action);
  });
});

test("any bytes at all may stand for the layout", () => {
  const layouts = fc.uint8Array({ maxLength: 200, size: "max" });
  fc.assert(fc.property(layouts, fc.nat(30), fc.nat(9), expectDescriptionKept), { seed: 1999 });
});

test.each([
  ["a title list", { type: "Titles", shown: 3, titles: [3] }, 16],
  [
    "a house's guests",
    { type: "HouseGuests", flags: 0, monarchId: 0, guests: new Map(), roommateIds: [] },
    16,
  ],
])("%s of a later version is read all the same", (_, event, versionAt) => {
  const bytes = encodeServerMessage(asEvent(event));
  bytes[versionAt]++;
  expect(decodeServerMessage(bytes).event).toEqual(event);
});
