import { expect, test } from "vitest";
import { blendOf, cellCode, ROAD } from "../../src/render/terrain/blend.ts";
// What ACE's TexMerge chose for each cell: [types, roads, code, base, [[type, mask, turns]]].
import ace from "./ace-blends.json" with { type: "json" };

const masks = (codes) => codes.map((code) => ({ code }));
const surface = {
  cornerMasks: masks(ace.masks.corner),
  sideMasks: masks(ace.masks.side),
  roadMasks: masks(ace.masks.road),
};

test("a cell gets the grounds, masks and turns that ACE gives it", () => {
  // A bend is two overlays of the same road, so their order makes no difference.
  const inOrder = ([types, roads, code, base, overlays]) => {
    const [grounds, paving] = [false, true].map((isRoad) =>
      overlays.filter(([type]) => (type === ROAD) === isRoad),
    );
    return [types, roads, code, base, grounds, paving.sort()];
  };
  const ours = ace.cells.map(([types, roads]) => {
    const code = cellCode(types.map((type, corner) => (type << 2) | roads[corner]));
    const { base, overlays } = blendOf(code, surface);
    return [types, roads, code, base, overlays.map(({ type, mask, turns }) => [type, mask, turns])];
  });
  expect(ours.map(inOrder)).toEqual(ace.cells.map(inOrder));
});
