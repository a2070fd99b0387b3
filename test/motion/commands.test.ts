import { expect, it } from "vitest";
import { commandAt, commandIndex, STANCE, STATE } from "../../src/motion/commands.ts";

it("finds every stance and state from its index", () => {
  const commands = [...Object.values(STANCE), ...Object.values(STATE)];
  expect(commands.map((command) => commandAt(commandIndex(command)))).toEqual(commands);
});

it("numbers late commands as the last retail client does", () => {
  const [pickUp5, atlatl, lifestoneRecall, sitting] = [0x136, 0x13b, 0x153, 0x13d].map(commandAt);
  expect({ pickUp5, atlatl, lifestoneRecall, sitting }).toEqual({
    pickUp5: 0x40000136,
    atlatl: 0x8000013b,
    lifestoneRecall: 0x10000153,
    sitting: 0x4300013d,
  });
});

it("has no motion for the interface's commands, or past the last index", () => {
  expect([0, 0xb5, 0x19c, 0xffff].map(commandAt)).toEqual(Array(4).fill(undefined));
});
