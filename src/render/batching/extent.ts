import { distance, scale, setVector, vec3 } from "../../geometry/vector.ts";
import type { Look } from "../looks/look.ts";
import { type Extent, FLOATS_PER_POSE } from "./instances.ts";

const origin = vec3();

/** `poses` has one packed pose for each of `looks`. */
export function extentOf(looks: readonly (Look | undefined)[], poses: Float32Array): Extent {
  const centre = vec3();
  for (let at = 0; at < poses.length; at += FLOATS_PER_POSE) {
    centre.x += poses[at];
    centre.y += poses[at + 1];
    centre.z += poses[at + 2];
  }
  const extent = { centre: scale(centre, 1 / (looks.length || 1), centre), radius: 0, range: 0 };
  for (const [index, look] of looks.entries()) {
    if (!look) continue;
    const at = index * FLOATS_PER_POSE;
    const size = Math.max(poses[at + 7], poses[at + 8], poses[at + 9], 1);
    const away = distance(setVector(origin, poses[at], poses[at + 1], poses[at + 2]), centre);
    extent.radius = Math.max(extent.radius, away + look.reach * size);
    extent.range = Math.max(extent.range, away + look.range * size);
  }
  return extent;
}
