import { expect, test } from "vitest";
import { aboutAxis, quat, rotate } from "../../src/geometry/quaternion.ts";
import { addScaled, distance, dot, normalise, scale, vec3 } from "../../src/geometry/vector.ts";
import { turnToEye } from "../../src/render/batching/billboard.ts";

test.each([
  [3, 4, 1],
  [-2, -7, -5],
  [0, -3, 0],
  [0, 0, 2],
])("a billboard seen along (%d, %d, %d) faces that way, with its top edge level", (x, y, z) => {
  const [sight, turned] = [vec3(x, y, z), quat()];
  turnToEye(2, sight, turned);
  expect(distance(rotate(turned, vec3(0, 1, 0)), normalise(sight))).toBeLessThan(1e-9);
  expect(rotate(turned, vec3(1, 0, 0)).z).toBeCloseTo(0);
});

const [X, Y, Z] = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)];

test.each([
  [3, X, Z],
  [4, Y, X],
  [5, Z, Y],
])(
  "mode %d spins on one axis, and aims another as near to the sight as it can",
  (mode, pivot, aimed) => {
    for (const start of [quat(), aboutAxis(normalise(vec3(1, 2, 3)), 1)]) {
      const axis = rotate(start, pivot);
      for (const sight of [vec3(3, 4, 1), vec3(-2, -7, -5), scale(aimed, -2)]) {
        const turned = { ...start };
        turnToEye(mode, sight, turned);
        const nearest = normalise(addScaled(sight, axis, -dot(sight, axis)));
        expect(distance(rotate(turned, pivot), axis)).toBeLessThan(1e-9);
        expect(distance(rotate(turned, aimed), nearest)).toBeLessThan(1e-9);
      }
    }
  },
);
