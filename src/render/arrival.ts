import { reachOf } from "../game/effects/performers/performer.ts";
import { landblocksApart } from "../geometry/cell-id.ts";
import type { Sphere } from "../geometry/shapes.ts";
import { add, distance, vec3 } from "../geometry/vector.ts";
import type { Placement } from "../world/landblock.ts";
import type { Site } from "./sites.ts";
import type { Frustum, View } from "./view.ts";

/** Within this many metres, whatever is not drawn yet would be missed, even by one who turns round. */
export const NEAR_RANGE = 30;
/** How far into the next landblock the first picture is complete. */
const ACROSS_BORDERS = 60;

/**
 * Asks for what the first picture of a place needs outdoors, and for nothing else: all that is near,
 * and what is in view of the camera's landblock. Says whether it has all come.
 */
export function furnishFirstPicture(sites: readonly Site[], view: View, frustum: Frustum): boolean {
  const bounds: Sphere = { centre: vec3(), radius: 0 };
  let hasAll = true;
  for (const site of sites) {
    const apart = landblocksApart(site.landblock.id, view.landblock);
    if (apart > 1) continue;
    const offset = view.offsetOf(site.landblock.id, vec3());
    const isNeeded = ({ model, frame, scale }: Placement): boolean => {
      add(frame.origin, offset, bounds.centre);
      bounds.radius = reachOf(model) * scale;
      const away = distance(bounds.centre, view.eye) - bounds.radius;
      if (away < NEAR_RANGE) return true;
      return (apart === 0 || away < ACROSS_BORDERS) && frustum.touches(bounds);
    };
    hasAll = site.furnishFirst(isNeeded) && hasAll;
  }
  return hasAll;
}
