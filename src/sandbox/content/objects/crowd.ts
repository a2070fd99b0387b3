import { copyPosition, settleOutdoors } from "../../../geometry/position.ts";
import { facing } from "../../../geometry/quaternion.ts";
import { DEGREE } from "../../../geometry/scalar.ts";
import { crowds } from "../dense/places.ts";
import { TAME_BEASTS, TAME_ROAM } from "./creatures.ts";
import { instances, withIds } from "./instances.ts";
import type { Instance } from "./weenie.ts";

/** Degrees. Each point of a spiral turned by this much falls in the widest gap left. */
const GOLDEN_ANGLE = 137.508;
/** Metres left free in the middle, where the watcher stands. */
const CLEARING = 3;

/** The dense preset's objects: the usual ones, and evenly spread crowds of strolling beasts. */
export function denseInstances(): Instance[] {
  const beasts = crowds.flatMap(({ centre, radius, count }) =>
    Array.from({ length: count }, (_, index) => {
      const bearing = index * GOLDEN_ANGLE;
      const distance = CLEARING + (radius - TAME_ROAM - CLEARING) * Math.sqrt(index / count);
      const position = copyPosition(centre);
      position.origin.x += distance * Math.sin(bearing * DEGREE);
      position.origin.y += distance * Math.cos(bearing * DEGREE);
      facing(bearing, position.orientation);
      settleOutdoors(position);
      return { weenie: TAME_BEASTS[index % TAME_BEASTS.length], position };
    }),
  );
  return withIds([...instances, ...beasts]);
}
