import { expect, test } from "vitest";
import { Curtain } from "../../src/browser/curtain.ts";

/** Each frame is `[seconds, the game's tunnel, whether there is something to see]`. */
function covers(...frames) {
  const curtain = new Curtain();
  return frames.map(([now, tunnel, ready]) => Number(curtain.cover(tunnel, ready, now).toFixed(2)));
}

test("it follows the game's fade when the pictures are there", () => {
  const frames = [
    [0, 0.5, true],
    [0.1, 1, true],
    [1, 0.99, true],
    [1.1, 0.5, true],
    [1.2, 0, true],
  ];
  expect(covers(...frames)).toEqual([0.5, 1, 1, 0.5, 0]);
});

test("it stays until they come, and is not brought back by later loading", () => {
  const frames = [
    [0, 1, false],
    [1, 0, false],
    [2, 0, true],
    [2.1, 0, false],
    [3, 0, false],
  ];
  expect(covers(...frames)).toEqual([1, 1, 1, 0.5, 0]);
});

test("it gives up after four seconds", () => {
  expect(covers([0, 1, false], [3.9, 0, false], [4.2, 0, false])).toEqual([1, 1, 0]);
});
