import { setVector, vec3 } from "../../geometry/vector.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import { presenceOf } from "../blocking.ts";
import { type Body, hasState } from "../body.ts";
import type { CollisionCell } from "../cells/collision-cell.ts";
import { emptyGround, findGround, type LandCell } from "../cells/land-cell.ts";
import { fitting } from "../probes/fitting.ts";
import type { Probe } from "../probes/probe.ts";
import { type Collider, colliderOf } from "../shapes/collider.ts";
import { meetsBarrier } from "./barriers.ts";
import { isNear } from "./hull.ts";
import type { Outcome, Sweep } from "./sweep.ts";

const ground = emptyGround();
const barrierNormal = vec3();

/** Probes until the hull stops being moved. If the attempts run out, it is still "moved". */
export function settle(sweep: Sweep, probe: Probe, attempts: number): Outcome {
  let outcome: Outcome = "moved";
  for (let attempt = 0; attempt < attempts && outcome === "moved"; attempt++) {
    outcome = probeSurroundings(sweep, probe, attempts);
  }
  return outcome;
}

/**
 * Probes the hull's own cell, up to `attempts` times, and then each other cell that it reaches.
 * If all are clear, the hull takes the cell that now holds it.
 */
export function probeSurroundings(sweep: Sweep, probe: Probe, attempts: number): Outcome {
  const { to, reach } = sweep;
  const first = to.cell;
  let outcome: Outcome = "moved";
  for (let attempt = 0; attempt < attempts && outcome === "moved"; attempt++) {
    outcome = probeCell(sweep, probe, first);
  }
  if (outcome !== "clear") return outcome;

  const own = to.cell;
  reach.spread(sweep.space, own, to.foot, to.head);
  for (let index = 0; index < reach.cells.count; index++) {
    const cell = reach.cells.at(index);
    if (cell !== own) outcome = probeCell(sweep, probe, cell);
    if (outcome !== "clear") return outcome;
  }

  const holder = reach.holderOf(to.foot.centre);
  if (!holder) return "lost";
  to.cell = holder;
  return "clear";
}

function probeCell(sweep: Sweep, probe: Probe, cell: CollisionCell): Outcome {
  let outcome = probeBounds(sweep, probe, cell);
  if (outcome !== "clear") return outcome;

  const { statics, bodies } = sweep.space.contentsOf(cell);
  // The newest comes first, which decides what a body between two things slides along.
  for (let index = bodies.length - 1; index >= 0; index--) {
    const other = bodies[index];
    if (other === sweep.body || !isNear(other.bounds, sweep.to)) continue;
    outcome = probeBody(sweep, probe, other);
    if (outcome !== "clear") return outcome;
  }
  for (let index = statics.length - 1; index >= 0; index--) {
    const collider = statics[index];
    if (isNear(collider.bounds, sweep.to)) outcome = probeCollider(sweep, probe, collider);
    if (outcome !== "clear") return outcome;
  }
  return "clear";
}

/** The cell itself: its barrier, ground and walls. */
function probeBounds(sweep: Sweep, probe: Probe, cell: CollisionCell): Outcome {
  if (cell.houseId !== 0 && probe.barrier && meetsBarrier(sweep, cell, barrierNormal)) {
    return probe.barrier(sweep, barrierNormal);
  }
  const outcome = cell.kind === "land" ? probeTerrain(sweep, probe, cell) : "clear";
  return outcome === "clear" && cell.walls ? probe.mesh(sweep, cell.walls) : outcome;
}

function probeTerrain(sweep: Sweep, probe: Probe, cell: LandCell): Outcome {
  if (!findGround(cell, sweep.to.foot, ground)) return "clear";
  if (cell.openSea && !hasState(sweep.body, PhysicsState.missile)) return "blocked";
  return probe.terrain(sweep, ground);
}

export function probeCollider(sweep: Sweep, probe: Probe, { shapes }: Collider): Outcome {
  for (const shape of shapes) {
    const outcome = shape.kind === "mesh" ? probe.mesh(sweep, shape) : probe.round(sweep, shape);
    if (outcome !== "clear") return outcome;
  }
  return "clear";
}

function probeBody(sweep: Sweep, probe: Probe, other: Body): Outcome {
  const presence = presenceOf(other, sweep.body);
  if (presence === "absent" || (presence === "ethereal" && !probe.touchesBodies)) return "clear";

  const outcome = probeCollider(sweep, presence === "solid" ? probe : fitting, colliderOf(other));
  if (outcome === "clear") return outcome;
  if (probe.touchesBodies) sweep.body.touched.add(other);
  if (presence === "solid") return outcome;
  // As in retail, passing through something makes a body forget what it has just hit.
  setVector(sweep.impact, 0, 0, 0);
  return "clear";
}
