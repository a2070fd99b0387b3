import { expect, test } from "vitest";
import { fadesOf } from "../../src/render/sky/tints.ts";

/** The translucency from each moment to the next, of a day whose moments are evenly spread. */
function translucencies(changes, object = { beginTime: 0, endTime: 0 }) {
  const moments = changes.map((change, index) => ({
    time: index / changes.length,
    changes: change ? [{ object: 0, model: 0, transparency: -1, ...change }] : [],
  }));
  const fades = fadesOf({ objects: [{ ...object, model: 1 }], moments }, 0);
  return fades.map(({ from, to }) => [from, to].map((tint) => Math.round(tint.translucency * 100)));
}

const FADING = [undefined, { transparency: 20 }, { transparency: 60 }, {}];

test("a value that is not given keeps its last, over midnight too", () => {
  const kept = [60, 60];
  expect(translucencies(FADING)).toEqual([kept, [20, 60], kept, kept]);
  expect(translucencies(FADING, { beginTime: 0, endTime: 1 })[0]).toEqual(kept);
});

test("an object that rises, or takes another model, starts afresh", () => {
  expect(translucencies(FADING, { beginTime: 0.1, endTime: 0.9 })[0]).toEqual([0, 0]);
  expect(translucencies(FADING.with(3, { model: 2 }))[3]).toEqual([0, 0]);
});
