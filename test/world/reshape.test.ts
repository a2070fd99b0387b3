import { expect, test } from "vitest";
import { packPlan, unpackPlan } from "../../src/browser/workers/packed-plan.ts";
import { reshape } from "../../src/browser/workers/reshape.ts";

test("a worker's reply keeps its values, in geometry that is made anew", () => {
  const point = { x: 1, y: 2.5, z: -3 };
  const reply = {
    frames: [{ origin: point, orientation: { w: 0, x: 0, y: 1, z: 0 } }, undefined],
    bounds: new Map([[7, { centre: point, radius: 2 }]]),
    plane: { normal: point, offset: 4 },
    place: { x: 1, y: 2, z: 3, cell: 5 },
    heights: Float32Array.of(1, 2),
    nothing: null,
  };
  const clone = structuredClone(reply);
  const cloned = clone.plane.normal;
  const reshaped = reshape(clone);

  expect(reshaped).toStrictEqual(reply);
  for (const vector of [reshaped.frames[0].origin, reshaped.bounds.get(7).centre]) {
    expect(vector).not.toBe(cloned);
  }
});

test("a landblock's plan is the same after it has been packed, cloned and unpacked", () => {
  const frame = {
    origin: { x: 1, y: 2.5, z: -3 },
    orientation: { w: 0.5, x: -0.5, y: 0.1, z: 0.7 },
  };
  const plan = {
    statics: [{ model: 0x02001234, frame, scale: 1 }],
    scenery: [0.8, 1.3].map((scale) => ({ model: 0x01000001, frame, scale })),
    cells: [undefined, { frame, visibleCells: [0x100, 0x101] }],
  };
  expect(unpackPlan(structuredClone(packPlan(plan)))).toStrictEqual(plan);
});
