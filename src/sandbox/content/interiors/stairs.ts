import type { Material } from "../paint/material.ts";
import { hullAlongX, type Xy } from "../shapes/hull.ts";
import { barrier, join, type Mesh, repeat } from "../shapes/mesh.ts";
import { box, faceted } from "../shapes/primitives.ts";

interface Flight {
  readonly width: number;
  readonly run: number;
  readonly rise: number;
  /** How deep it is below its slope. Without this, it is solid down to the floor. */
  readonly thickness?: number;
}

const STEP_HEIGHT = 0.22;
/** The thickness of a tread, and how far it overhangs the riser below. */
const NOSING = 0.06;

/**
 * Climbs northwards from the origin. Steps are drawn, and a ramp through their middles collides.
 * No shadows are cast, so it is risers darker than the treads that tell one step from the next.
 */
export function flight(size: Flight, tread: Material, riser: Material): Mesh {
  const { width, run, rise, thickness = rise } = size;
  const count = Math.round(rise / STEP_HEIGHT);
  const under = (y: number): Xy => [y, Math.max(0, (rise * y) / run - thickness)];
  const steps = repeat(count, (step) => {
    const front = (run * (step + 0.5)) / count;
    const back = Math.min(run, front + run / count);
    const top = (rise * (step + 1)) / count;
    const section: Xy[] = [under(front), under(back), [back, top - NOSING], [front, top - NOSING]];
    return join(
      faceted(hullAlongX(section, -width / 2, width / 2), riser),
      box([-width / 2, front - NOSING, top - NOSING], [width / 2, back, top], tread),
    );
  });
  const knee: Xy[] = thickness < rise ? [under((run * thickness) / rise)] : [];
  const ramp = hullAlongX([[0, 0], ...knee, under(run), [run, rise]], -width / 2, width / 2);
  return join(steps, barrier(ramp));
}
