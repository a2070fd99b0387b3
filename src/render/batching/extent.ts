import { addScaled, distance, type Vec3, vec3 } from "../../geometry/vector.ts";
import type { Look } from "../looks/look.ts";
import { type Extent, FLOATS_PER_POSE } from "./instances.ts";

function rangeOf({ levels }: Look): number {
  return levels.findLast(({ all }) => all.pieces.length > 0)?.range ?? 0;
}

/** `poses` has one packed pose for each of `looks`. */
export function extentOf(looks: readonly (Look | undefined)[], poses: Float32Array): Extent {
  const poseOf = (index: number): Float32Array => poses.subarray(index * FLOATS_PER_POSE);
  const origins = looks.map((_, index): Vec3 => vec3(...poseOf(index).subarray(0, 3)));
  const centre = origins.reduce((sum, each) => addScaled(sum, each, 1 / looks.length, sum), vec3());
  let [radius, range] = [0, 0];
  for (const [index, look] of looks.entries()) {
    if (!look) continue;
    const size = Math.max(...poseOf(index).subarray(7, FLOATS_PER_POSE), 1);
    const away = distance(origins[index], centre);
    radius = Math.max(radius, away + look.reach * size);
    range = Math.max(range, away + rangeOf(look) * size);
  }
  return { centre, radius, range };
}
