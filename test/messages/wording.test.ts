import { expect, test } from "vitest";
import {
  describeBan,
  describeBoot,
  describeCharacterError,
} from "../../src/protocol/messages/wording/login.ts";
import { describeWeenieError } from "../../src/protocol/messages/wording/weenie-errors.ts";

test("each of retail's character errors has words of its own", () => {
  const unused = [2, 7, 0x16];
  const codes = Array.from({ length: 0x18 }, (_, n) => n + 1).filter((n) => !unused.includes(n));
  const lines = codes.map(describeCharacterError);
  expect(new Set(lines).size).toBe(codes.length);
  expect(lines.filter((line) => /character error/.test(line))).toEqual([]);
  expect(describeCharacterError(99)).toContain("character error 99");
});

test.each([
  [" because the password entered for this account was not correct", /password is wrong/],
  [" because Your DAT files are newer than expected.\nPlease visit", /newer than the server's/],
  [" because Your DAT files are incomplete.\nThis server does not", /older than the server's/],
  [" because the world is now closed", "The server disconnected you: the world is now closed."],
  [" - Be\nkind.", "The server disconnected you: Be kind."],
  ["", "The server disconnected you."],
])("a boot for %j", (reason, words) => {
  expect(describeBoot({ reason })).toMatch(words);
});

test.each([
  [0, "", "This account is banned for good."],
  [3599 + 3600, " - cheating", "This account is banned for another 2 hours: cheating."],
  [86_400, "", "This account is banned for another 1 day."],
  [5, "", "This account is banned for another 5 seconds."],
])("a ban of %i seconds", (secondsLeft, reason, words) => {
  expect(describeBan({ secondsLeft, reason })).toBe(words);
});

test.each([
  [0x04ab, undefined, "Your level is too low for this portal."],
  [0x054d, "$& chest", "Someone else is using the $& chest."],
  [0x003c, undefined, undefined],
  [0x0000, undefined, undefined],
  [0x7777, undefined, "The server answered with code 0x7777."],
  [0x7777, "Ann", "The server answered with code 0x7777 (Ann)."],
])("weenie error %i with text %j", (code, text, words) => {
  expect(describeWeenieError(code, text)).toBe(words);
});

/** Every value of ACE's enums WeenieError and WeenieErrorWithString, as first and last of a run. */
const ACE_CODES = [
  [0x0000, 0x0010],
  [0x0012, 0x0054],
  [0x03e9, 0x0446],
  [0x044c, 0x0463],
  [0x0465, 0x046b],
  [0x0474, 0x0474],
  [0x047e, 0x0482],
  [0x0488, 0x04ba],
  [0x04bd, 0x053b],
  [0x053e, 0x0594],
].flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, n) => first + n));

test("each of ACE's 480 codes has words, or is silent on purpose", () => {
  expect(ACE_CODES).toHaveLength(480);
  const lines = ACE_CODES.map((code) => describeWeenieError(code, "Ann"));
  expect(lines.filter((line) => /answered with code|%/.test(line))).toEqual([]);
  expect(lines.filter((line) => line === undefined).length).toBeLessThan(10);
});
