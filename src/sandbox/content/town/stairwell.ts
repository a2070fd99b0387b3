import { FLOORBOARDS, PALE_WOOD, TIMBER } from "../art/wood.ts";
import { flight } from "../interiors/stairs.ts";
import { boxHull, hullAlongY, type Xy } from "../shapes/hull.ts";
import { barrier, join, type Mesh, moved, repeat, solid } from "../shapes/mesh.ts";
import { beam, block, box, faceted } from "../shapes/primitives.ts";
import { HEADROOM, STOREY } from "./house-plan.ts";

export const STAIR_WIDTH = 1.7;
const LANDING = 1.9;
/** In a narrow house the landings shrink, or the stairs would be too steep to walk up. */
const SHORTEST_RUN = 4.2;
const FLOOR_DEPTH = STOREY - HEADROOM;

function railing(reach: number): Mesh {
  const count = Math.round(reach / 0.2);
  const balusters = repeat(count + 1, (i) =>
    moved(block([0.05, 0.05, 0.95], PALE_WOOD), [reach * ((2 * i) / count - 1), 0.05, 0]),
  );
  const handrail = beam([-reach, 0.05, 0.98], [reach, 0.05, 0.98], 0.09, TIMBER);
  const newels = [-reach, reach].map((x) => moved(block([0.14, 0.14, 1.15], TIMBER), [x, 0.05, 0]));
  return join(balusters, handrail, ...newels, barrier(boxHull([-reach, 0, 0], [reach, 0.1, 1])));
}

/** The board along a flight's open side, which hides the ends of its steps. */
function stringer(foot: number, drop: number): Mesh {
  const section: Xy[] = [
    [-foot, -drop],
    [foot, STOREY - 0.45],
    [foot, STOREY + 0.14],
    [-foot, 0.14],
  ];
  return faceted(hullAlongY(section, -0.03, 0.05), TIMBER);
}

/**
 * Flights that climb eastwards, one above another, between landings at each end. The origin is the
 * middle of the lowest floor's open side, and the well reaches `reach` to east and west.
 */
export function stairwell(reach: number, flights: number): Mesh {
  const foot = Math.max(reach - LANDING, SHORTEST_RUN / 2);
  const landing = (from: number, to: number, depth: number): Mesh =>
    solid(box([from, 0, STOREY - depth], [to, STAIR_WIDTH, STOREY], FLOORBOARDS));
  return repeat(flights, (level) => {
    const thickness = level === 0 ? STOREY : FLOOR_DEPTH;
    const steps = flight(
      { width: STAIR_WIDTH, run: 2 * foot, rise: STOREY, thickness },
      FLOORBOARDS,
    );
    const storey = join(
      moved(steps, [-foot, STAIR_WIDTH / 2, 0], 90),
      stringer(foot, level === 0 ? 0 : 0.2),
      landing(foot, reach, thickness),
      landing(-reach, -foot, FLOOR_DEPTH),
      moved(railing(foot), [0, 0, STOREY]),
      level === flights - 1
        ? moved(railing(STAIR_WIDTH / 2), [-foot, STAIR_WIDTH / 2, STOREY], -90)
        : join(),
    );
    return moved(storey, [0, 0, level * STOREY]);
  });
}
