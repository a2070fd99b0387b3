import { between, seededRandom } from "../../../geometry/random.ts";
import { normalise, vec3 } from "../../../geometry/vector.ts";
import { RUNES } from "../art/emblems.ts";
import { GRANITE } from "../art/stone.ts";
import { boxHull, type Hull, mapHull, trim, type Xyz } from "../shapes/hull.ts";
import { join, type Mesh, moved, repeat, rotated, solid } from "../shapes/mesh.ts";
import { card, faceted } from "../shapes/primitives.ts";
import { type Design, still } from "./prop.ts";
import { shadow } from "./shadows.ts";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A cube with its corners knocked off, about the origin, reaching this far each way. */
export function rock([wide, deep, tall]: Xyz, seed: number, cuts = 16): Mesh {
  const random = seededRandom(seed);
  let hull: Hull = boxHull([-1, -1, -1], [1, 1, 1]);
  for (let cut = 0; cut < cuts; cut++) {
    const angle = cut * GOLDEN_ANGLE + random();
    const normal = normalise(vec3(Math.cos(angle), Math.sin(angle), 2 * (cut / cuts) ** 2 - 0.3));
    hull = trim(hull, { normal, offset: -between(random, 0.72, 0.92) });
  }
  return faceted(
    mapHull(hull, ({ x, y, z }) => vec3(x * wide, y * deep, z * tall)),
    GRANITE,
  );
}

export function boulder(): Design {
  return still([{ mesh: solid(moved(rock([1.5, 1.1, 1.1], 1), [0, 0, 0.3])), within: 260 }]);
}

export function outcrop(): Design {
  const main = solid(moved(rock([3, 2.2, 3.6], 2), [0, 0, 0.6]));
  const shoulder = solid(moved(rock([1.9, 1.7, 2.2], 3), [2.6, 0.8, -0.2], 30));
  return still([{ mesh: join(main, shoulder), within: 600 }]);
}

export function pebbles(): Design {
  const mesh = repeat(4, (i) => {
    const size = 0.34 - 0.05 * i;
    return rotated(moved(rock([size * 1.3, size, size * 0.7], i, 8), [0, 0.45 * i, 0]), 140 * i);
  });
  return still([{ mesh, within: 75 }]);
}

export function standingStone(): Design {
  const runes = repeat(3, (i) => moved(card(0.5, 0.5, RUNES[i]), [0, -0.605, 1.1 + 0.55 * i]));
  return {
    parts: [{ look: join(solid(moved(rock([1, 0.6, 3], 5), [0, 0, 1.5])), runes) }, shadow(4)],
  };
}
