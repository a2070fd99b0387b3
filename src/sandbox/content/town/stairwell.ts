import { mix } from "../../../geometry/scalar.ts";
import { DARK_BOARDS, FLOORBOARDS, PALE_WOOD, TIMBER } from "../art/wood.ts";
import { flight } from "../interiors/stairs.ts";
import { boxHull, hullAlongY, type Xy, type Xyz } from "../shapes/hull.ts";
import { barrier, join, type Mesh, moved, repeat, solid } from "../shapes/mesh.ts";
import { beam, block, box, faceted } from "../shapes/primitives.ts";
import { HEADROOM, STOREY } from "./house-plan.ts";

export const STAIR_WIDTH = 1.7;
const LANDING = 1.9;
/** In a narrow house the landings shrink, or the stairs would be too steep to walk up. */
const SHORTEST_RUN = 4.2;
const HANDRAIL = 0.98;
const FLOOR_DEPTH = STOREY - HEADROOM;

function railing(reach: number): Mesh {
  const count = Math.round(reach / 0.2);
  const balusters = repeat(count + 1, (i) =>
    moved(block([0.05, 0.05, 0.95], PALE_WOOD), [reach * ((2 * i) / count - 1), 0.05, 0]),
  );
  const handrail = beam([-reach, 0.05, HANDRAIL], [reach, 0.05, HANDRAIL], 0.09, TIMBER);
  const newels = [-reach, reach].map((x) => moved(block([0.14, 0.14, 1.15], TIMBER), [x, 0.05, 0]));
  return join(balusters, handrail, ...newels, barrier(boxHull([-reach, 0, 0], [reach, 0.1, 1])));
}

/** Climbs with a flight until it meets the ceiling. It leaves the lowest steps open to the side. */
function banister(foot: number): Mesh {
  const at = (height: number, above: number): Xyz => [
    foot * ((2 * height) / STOREY - 1),
    0.01,
    height + above,
  ];
  const [lowest, highest] = [0.7, HEADROOM - HANDRAIL];
  const balusters = repeat(6, (i) => {
    const height = mix(lowest, highest, i / 6);
    return beam(
      at(height, 0),
      at(height, HANDRAIL),
      i === 0 ? 0.12 : 0.05,
      i === 0 ? TIMBER : PALE_WOOD,
    );
  });
  return join(balusters, beam(at(lowest, HANDRAIL), at(highest, HANDRAIL), 0.09, TIMBER));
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
      DARK_BOARDS,
    );
    const storey = join(
      moved(steps, [-foot, STAIR_WIDTH / 2, 0], 90),
      stringer(foot, level === 0 ? 0 : 0.2),
      banister(foot),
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
