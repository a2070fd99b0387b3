// The opcodes are those that ACE, at commit 7b47913ae2e9, builds a message for anywhere in its source.
import { expect, test } from "vitest";
import { isHeard } from "../../src/game/game.ts";
import { GameEvent } from "../../src/protocol/messages/events.ts";
import { ServerMessage } from "../../src/protocol/messages/server.ts";

const opcodes = (text) =>
  text
    .trim()
    .split(/\s+/)
    .map((digits) => Number.parseInt(digits, 16));

const ACE_EVENTS = opcodes(`
0004 0013 0020 0021 0022 0023 0029 002B 0052 0062 0075 00A0 00A3 00A4 00B4 00B5 00B6 00B7 00B8
00C9 0147 0148 0149 0196 019A 01A7 01A8 01AC 01AD 01B1 01B2 01B3 01B4 01B8 01C0 01C3 01C7 01C8
01C9 01EA 01F4 01FD 01FF 0200 0202 0203 0205 0207 0208 021D 0225 0226 0248 0257 0264 0271 0274
0276 027A 027C 0281 0282 0283 0284 0285 028A 028B 028C 0295 02B4 02BD 02BE 02BF 02C0 02C1 02C2
02C3 02C6 02C7 02C8 02C9 02CA 02CB 02CC 02EB 0312 0314 0315`);
const ACE_MESSAGES = opcodes(`
0024 0197 019E 01E0 01E2 02BB 02BC 02CD 02CE 02CF 02D0 02D1 02D2 02D4 02D6 02D7 02D8 02D9 02DA
02DB 02DD 02E3 02E7 02E9 EA60 F625 F643 F653 F655 F658 F659 F745 F746 F747 F748 F749 F74A F74B
F74C F74E F750 F751 F755 F7C1 F7DB F7DC F7DE F7DF F7E0 F7E1 F7E2 F7E4 F7E5 F7E7 F7EA`);

test("the game hears every message that ACE can send", () => {
  const names = [
    ...ACE_EVENTS.map((opcode) => GameEvent.typeOf(opcode) ?? opcode),
    ...ACE_MESSAGES.map((opcode) => ServerMessage.typeOf(opcode) ?? opcode),
  ];
  expect(new Set(names).size).toBe(143);
  expect(names.filter((name) => !isHeard(name))).toEqual([]);
});

test("a message that only retail sent, and nothing declares, is unheard", () => {
  expect(ServerMessage.tagOf("AccountRoster")).toBe(0xf7ca);
  expect(isHeard("AccountRoster")).toBe(false);
});
