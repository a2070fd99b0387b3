// One player's side of a meeting of two on a real ACE, in the sandbox's world.
import { join } from "node:path";
import { expect, test } from "vitest";
import { decode } from "../../src/codec/codec.ts";
import { messageName } from "../../src/protocol/index.ts";
import { KnownSettings } from "../../src/protocol/messages/structures/interface-settings.ts";
import { capturedMessages } from "../support/captured-messages.ts";

const { all, changed } = capturedMessages(join(import.meta.dirname, "recordings/ace-social.pcap"));
const [{ characterId: playerId }] = all("EnterWorld");
const [{ senderId: otherId }] = all("HearTell");

test("only accented speech, chat room sizes and one table's size encode to other bytes", () => {
  const types = changed.map(({ message }) => messageName(message));
  expect(new Set(types)).toEqual(new Set(["Talk", "RoomChat", "PlayerDescription"]));
  for (const { message, encoded, decode } of changed) expect(decode(encoded)).toEqual(message);

  // ACE gives the player's strings 32 buckets, where the conformance captures give them 16.
  const { bytes, encoded } = changed[types.indexOf("PlayerDescription")];
  const differences = [...bytes].flatMap((byte, at) => (byte === encoded[at] ? [] : [byte]));
  expect(differences).toEqual([32]);
});

test("ACE repeats accented speech as it was typed", () => {
  const typed = ["Café déjà vu ’ok’ é", "éé", "Â©ab"];
  expect(all("Talk").map(({ text }) => text)).toEqual(typed);
  expect(all("HearSpeech").map(({ text }) => text)).toEqual(typed);
});

test("a line in a chat room is heard and acknowledged", () => {
  expect(all("RoomChat").map(({ chat }) => chat)).toMatchObject([
    { type: "Say", line: { context: 5 } },
    { type: "Heard", line: { sender: "+Aldana", senderId: playerId, text: "Anyone about? 竜" } },
    { type: "Reply", reply: { context: 5, result: 0 } },
  ]);
});

test("settings saved on an earlier visit come back", () => {
  const [{ options }] = all("PlayerDescription");
  expect(decode(KnownSettings, options.interfaceSettings).settings).toEqual([
    { type: "ActiveOpacity", value: 0.5 },
  ]);
  expect(options.shortcuts).toMatchObject([{ index: 1 }]);
});

test("a fellowship lists both players", () => {
  const { fellowship } = all("Fellowship").find((each) => each.fellowship.members.size === 2);
  expect(fellowship).toMatchObject({ name: "Ramblers", leaderId: playerId });
  expect(fellowship.members.get(otherId)).toMatchObject({ name: "+Brynna", level: 1 });
});

test("a trade is begun, offered to, accepted and declined", () => {
  expect(all("TradeBegun")).toMatchObject([{ partnerId: otherId }]);
  expect(all("TradeItemAdded")).toMatchObject([{ objectId: all("AddToTrade")[0].objectId }]);
  expect(all("TradeAccepted")).toMatchObject([{ playerId }]);
  expect(all("TradeDeclined")).toMatchObject([{ playerId: otherId }]);
});

test("a friend is added, and squelched", () => {
  const added = all("Friends").find(({ change }) => change === 1);
  expect(added.friends).toMatchObject([{ id: otherId, online: true }]);
  expect(all("Squelches")[0].characters.get(otherId).name).toBe("+Brynna");
});
