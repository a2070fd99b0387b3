import { expect, test } from "vitest";
import { quat, rotate } from "../../src/geometry/quaternion.ts";
import { distance, normalise, vec3 } from "../../src/geometry/vector.ts";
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
