import { expect, test } from "vitest";
import { ChatType } from "../../src/protocol/messages/constants/chat.ts";
import { Code } from "../../src/sandbox/server/rules/codes.ts";
import { eastOf, NOWHERE, Practice } from "./practice.ts";

/** Cleo can see Ada, but is out of earshot. */
function company() {
  const practice = new Practice();
  const [ada, bea] = [practice.player("Ada"), practice.player("Bea", eastOf(NOWHERE, 90))];
  return { practice, ada, bea, cleo: practice.player("Cleo", eastOf(NOWHERE, 100)) };
}

test.each([
  ["Talk", "HearSpeech"],
  ["Emote", "HearEmote"],
  ["SoulEmote", "HearSoulEmote"],
])("%s carries 96 m, and comes back to the speaker", (action, type) => {
  const { practice, ada, bea, cleo } = company();
  ada.act(action, { text: "Ça va?" });
  practice.run();
  const line = [{ type, text: "Ça va?", sender: "Ada", senderId: ada.id }];
  expect([ada.take(), bea.take(), cleo.take()]).toMatchObject([line, line, []]);
});

test("a tell reaches one player at any distance, by name or by id", () => {
  const { practice, ada, bea, cleo } = company();
  ada.act("Tell", { name: " cLEO ", text: "psst" });
  ada.act("TellById", { targetId: cleo.id, text: "psst" });
  ada.act("Tell", { name: "Nobody", text: "psst" });
  practice.run();
  const sent = { text: 'You tell Cleo, "psst"', chatType: ChatType.outgoingTell };
  const heard = { type: "HearTell", text: "psst", sender: "Ada", targetId: cleo.id };
  expect(ada.take()).toMatchObject([sent, sent, { code: Code.nobodyOfThatName }]);
  expect([bea.take(), cleo.take()]).toMatchObject([[], [heard, heard]]);
});

test("the general room reaches everyone", () => {
  const { practice, ada, cleo } = company();
  const routing = { method: 2, targetType: 1, targetId: 0, transportType: 0, transportId: 0 };
  const call = { context: 7, responseId: 2, methodId: 2, result: 0 };
  const line = { ...call, room: 2, roomKind: 2, senderId: ada.id, text: "hello" };
  ada.send("RoomChat", { chat: { type: "Say", ...routing, cookie: 0, line } });
  practice.run();
  const heard = { chat: { type: "Heard", line: { sender: "Ada", text: "hello" } } };
  expect(cleo.take()).toMatchObject([heard]);
  expect(ada.take()).toMatchObject([heard, { chat: { type: "Reply", reply: { context: 7 } } }]);
});

test.each([
  ["@HELP", /^@help/],
  ["@myloc", /^Location: 0x1010001C \[90\.0+ 90\.0+ 10\.005/],
  ["@constructor", /^Unknown command: constructor$/],
  ["@", /^Unknown command/],
  ["@teleloc", /not a whole position/],
  ["@teleloc 0x1010001C 1 2", /not a whole position/],
  ["@teleloc 0x1010001C 1 2 1e999", /not a whole position/],
  ["@telepoi moon", /town, wilderness, dungeon/],
  ["@ci unicorn", /no class called "unicorn"/],
  ["@ci sandbox-mace 51", /from 1 to 50/],
  ["@ci sandbox-grey-wolf", /cannot carry/],
  ["@create sandbox-door", /Only items and beasts/],
  ["@grantxp -5", /whole number/],
  ["@addspell 666", /no such spell/],
  ["@teleto Nobody", /Nobody called "Nobody"/],
])("%s is answered, and nobody else hears it", (command, answer) => {
  const { practice, ada, bea } = company();
  ada.say(command);
  practice.run();
  expect(ada.take()[0].text).toMatch(answer);
  expect(bea.take()).toEqual([]);
});
