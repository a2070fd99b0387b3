import { facing, rotate } from "../../../geometry/quaternion.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { TIMBER } from "../art/wood.ts";
import { type Hull, hullAlongY, trim, type Xy } from "../shapes/hull.ts";
import { join, type Mesh, moved, repeat, ring, solid } from "../shapes/mesh.ts";
import { planeThrough } from "../shapes/polygon.ts";
import { beam, faceted } from "../shapes/primitives.ts";
import { plank } from "./facade.ts";
import { BAY, eavesOf, type HousePlan, reachOf, WALL } from "./house-plan.ts";

const OVERHANG = 0.55;
const THICKNESS = 0.25;

/** A roof as it lies with its ridge running north, and the heading that turns it into place. */
interface Ridge {
  readonly halfSpan: number;
  readonly halfLength: number;
  readonly eaves: number;
  readonly peak: number;
  readonly heading: number;
}

export function ridgeOf(plan: HousePlan): Ridge {
  const { x, y } = reachOf(plan);
  const [halfSpan, halfLength, heading] = plan.gable === "front" ? [x, y, 0] : [y, x, 90];
  const eaves = eavesOf(plan);
  return { halfSpan, halfLength, eaves, peak: eaves + halfSpan * plan.pitch, heading };
}

/** Cuts a hull off at the underside of the roof, or that far below it. */
export function underRoof(plan: HousePlan, hull: Hull, drop = 0): Hull {
  const { peak, heading } = ridgeOf(plan);
  return [plan.pitch, -plan.pitch]
    .map((slope) =>
      planeThrough(vec3(0, 0, peak - drop), rotate(facing(heading), vec3(slope, 0, 1))),
    )
    .reduce(trim, hull);
}

function gableTimbers({ halfSpan, eaves, peak }: Ridge): Mesh {
  const collar = (eaves + peak) / 2;
  return join(
    plank([0, eaves], [0, peak], 0.2, 0.08),
    plank([-halfSpan / 2, collar], [halfSpan / 2, collar], 0.18, 0.06),
    plank([-halfSpan / 2, eaves], [-halfSpan / 2, collar], 0.16, 0.05),
    plank([halfSpan / 2, eaves], [halfSpan / 2, collar], 0.16, 0.05),
    plank([-halfSpan / 2, eaves], [0, collar], 0.14, 0.035),
    plank([halfSpan / 2, eaves], [0, collar], 0.14, 0.035),
  );
}

export function roofOf(plan: HousePlan): Mesh {
  const ridge = ridgeOf(plan);
  const { halfSpan, halfLength, peak } = ridge;
  const edge = halfSpan + OVERHANG;
  const drip = peak - edge * plan.pitch;
  const end = halfLength + OVERHANG;
  const section = (below: number, above: number): Xy[] => [
    [0, peak - below],
    [edge, drip - below],
    [edge, drip + above],
    [0, peak + above],
  ];
  const slope = solid(faceted(hullAlongY(section(0, THICKNESS), -end, end), plan.roof));
  const bargeboards = [-end - 0.1, end].map((y) =>
    faceted(hullAlongY(section(0.12, THICKNESS + 0.06), y, y + 0.1), TIMBER),
  );
  const timbered = plan.storeys[plan.storeys.length - 1].timbered;
  const gable = timbered ? moved(gableTimbers(ridge), [0, -halfLength, 0]) : join();
  const cap = beam(
    [0, -end - 0.2, peak + THICKNESS],
    [0, end + 0.2, peak + THICKNESS],
    0.22,
    TIMBER,
  );
  return moved(join(ring(2, join(slope, ...bargeboards, gable)), cap), [0, 0, 0], ridge.heading);
}

/** The timbers that show inside the top storey. */
export function trussesOf(plan: HousePlan): Mesh {
  const { halfSpan, halfLength, eaves, peak, heading } = ridgeOf(plan);
  const [foot, head, wall] = [eaves + 0.1, peak - 0.3, halfSpan - WALL];
  const truss = join(
    beam([-wall, 0, foot], [wall, 0, foot], 0.2, TIMBER),
    beam([0, 0, foot], [0, 0, head], 0.16, TIMBER),
    ring(2, beam([wall - 0.1, 0, foot], [0, 0, head], 0.18, TIMBER)),
  );
  const each = Math.ceil(halfLength / BAY) - 1;
  return moved(
    repeat(2 * each + 1, (i) => moved(truss, [0, (i - each) * BAY, 0])),
    [0, 0, 0],
    heading,
  );
}
