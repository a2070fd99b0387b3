import type { Material } from "../paint/material.ts";
import { hullAlongX, type Xy } from "../shapes/hull.ts";
import { barrier, join, type Mesh, repeat } from "../shapes/mesh.ts";
import { faceted } from "../shapes/primitives.ts";

export interface Flight {
  readonly width: number;
  readonly run: number;
  readonly rise: number;
  /** How deep it is below its slope. Without this, it is solid down to the floor. */
  readonly thickness?: number;
}

const STEP_HEIGHT = 0.22;

/** Climbs northwards from the origin. Steps are drawn, and a ramp through their middles collides. */
export function flight({ width, run, rise, thickness = rise }: Flight, material: Material): Mesh {
  const count = Math.round(rise / STEP_HEIGHT);
  const under = (y: number): Xy => [y, Math.max(0, (rise * y) / run - thickness)];
  const steps = repeat(count, (step) => {
    const front = (run * (step + 0.5)) / count;
    const back = Math.min(run, front + run / count);
    const top = (rise * (step + 1)) / count;
    const section: Xy[] = [under(front), under(back), [back, top], [front, top]];
    return faceted(hullAlongX(section, -width / 2, width / 2), material);
  });
  const knee: Xy[] = thickness < rise ? [under((run * thickness) / rise)] : [];
  const ramp = hullAlongX([[0, 0], ...knee, under(run), [run, rise]], -width / 2, width / 2);
  return join(steps, barrier(ramp));
}
