import { DEGREE } from "../../../geometry/scalar.ts";
import { DRESSED_STONE, FIELDSTONE, FLAGSTONES } from "../art/stone.ts";
import { type Design, type Prop, still } from "../props/prop.ts";
import { boxHull, type Hull, hullAlongX } from "../shapes/hull.ts";
import { barrier, drawn, join, type Mesh, moved, repeat } from "../shapes/mesh.ts";
import { planeOf } from "../shapes/polygon.ts";
import { flatFace } from "../shapes/primitives.ts";

/** Its south face is at the origin. */
export const PLATFORM = { halfWidth: 9, depth: 6, height: 3 };
const RISER = 0.3;
const TREAD = 0.5;
const STEPS = Math.round(PLATFORM.height / RISER) - 1;
const LANE = 1.5;

/** Where each way up is, east of the origin, and how far south of it its foot is. */
export const APPROACHES = {
  stairs: { x: -6, run: STEPS * TREAD },
  walkable: { x: 0, run: PLATFORM.height / Math.tan(46 * DEGREE) },
  steep: { x: 6, run: PLATFORM.height / Math.tan(51 * DEGREE) },
};

/** Solid stonework, paved on top. */
export function paved(hull: Hull, top = FLAGSTONES): Mesh {
  const faces = hull.map((face) => flatFace(face, planeOf(face).normal.z > 0.5 ? top : FIELDSTONE));
  return join(drawn(faces), barrier(hull));
}

function ramp({ x, run }: { x: number; run: number }): Mesh {
  return paved(
    hullAlongX(
      [
        [-run, 0],
        [0, 0],
        [0, PLATFORM.height],
      ],
      x - LANE,
      x + LANE,
    ),
  );
}

/** Unlike the stairs indoors, these collide step by step. */
function stairs(): Mesh {
  const steps = repeat(STEPS, (i) =>
    paved(boxHull([-LANE, i * TREAD, 0], [LANE, (i + 1) * TREAD, (i + 1) * RISER]), DRESSED_STONE),
  );
  return moved(steps, [APPROACHES.stairs.x, -APPROACHES.stairs.run, 0]);
}

export function platform(): Design {
  const { halfWidth, depth, height } = PLATFORM;
  const top = paved(boxHull([-halfWidth, 0, 0], [halfWidth, depth, height]));
  return still(join(top, stairs(), ramp(APPROACHES.walkable), ramp(APPROACHES.steep)));
}

/** Four metres square, with its south face at the origin. */
export function step(height: number): Prop {
  return () => still(paved(boxHull([-2, 0, 0], [2, 4, height])));
}
