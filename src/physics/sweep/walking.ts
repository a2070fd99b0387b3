import { copyVector, scale, type Vec3, vec3 } from "../../geometry/vector.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import { hasState } from "../body.ts";
import { STRIDE_ATTEMPTS } from "../limits.ts";
import { meetMesh } from "../probes/meeting.ts";
import type { Probe } from "../probes/probe.ts";
import { restOnTerrain } from "../probes/terrain.ts";
import type { Mesh } from "../shapes/mesh.ts";
import { type Round, sideMet, topOf, touchesRound } from "../shapes/round.ts";
import { followGround } from "./edges.ts";
import { probeSurroundings } from "./settle.ts";
import { slideAlong } from "./sliding.ts";
import { stepUp } from "./stepping.ts";
import type { Outcome, Sweep } from "./sweep.ts";

const footNormal = vec3();
const headNormal = vec3();

/**
 * A polygon that the hull overlaps without moving into it, as when it cuts an outer corner. It is
 * dealt with last, since turning from what was struck often clears it too.
 */
const brushed: { by: "foot" | "head" | undefined; normal: Vec3 } = {
  by: undefined,
  normal: vec3(),
};

const walking: Probe = {
  touchesBodies: true,
  terrain: restOnTerrain,
  mesh: walkIntoMesh,
  round: walkIntoRound,
  barrier: slideAlong,
};

/** Finds the end of a stride that began on a surface. */
export function walkStride(sweep: Sweep): Outcome {
  let outcome: Outcome = "moved";
  for (let attempt = 0; attempt < STRIDE_ATTEMPTS; attempt++) {
    brushed.by = undefined;
    outcome = probeSurroundings(sweep, walking, STRIDE_ATTEMPTS);
    if (outcome === "clear" && brushed.by) {
      // Even a refusal gets another look: an earlier slide may have cleared the polygon since.
      outcome = turnFromBrushed(sweep);
      continue;
    }
    if (outcome === "clear" && needsGround(sweep)) outcome = followGround(sweep);
    if (outcome !== "moved") break;
  }
  return outcome;
}

function needsGround({ body, contact }: Sweep): boolean {
  return contact.surface === "none" && !hasState(body, PhysicsState.missile);
}

function turnFromBrushed(sweep: Sweep): Outcome {
  const against = scale(brushed.normal, -1, footNormal);
  return brushed.by === "foot" ? climbOrSlide(sweep, against) : slideAlong(sweep, against);
}

function climbOrSlide(sweep: Sweep, normal: Vec3): Outcome {
  brushed.by = undefined;
  return stepUp(sweep) ? "clear" : slideAlong(sweep, normal);
}

function walkIntoMesh(sweep: Sweep, mesh: Mesh): Outcome {
  const atFoot = meetMesh(sweep, mesh, sweep.to.foot, footNormal);
  if (atFoot === "struck") return climbOrSlide(sweep, footNormal);
  if (sweep.body.model.spheres.length < 2) return "clear";

  const atHead = meetMesh(sweep, mesh, sweep.to.head, headNormal);
  if (atHead === "struck") return slideAlong(sweep, headNormal);
  if (atHead === "brushed" || atFoot === "brushed") {
    brushed.by = atHead === "brushed" ? "head" : "foot";
    copyVector(atHead === "brushed" ? headNormal : footNormal, brushed.normal);
  }
  return "clear";
}

function walkIntoRound(sweep: Sweep, shape: Round): Outcome {
  const { from, to, body } = sweep;
  if (touchesRound(shape, to.foot)) {
    sideMet(shape, from.foot, to.foot, footNormal);
    const climb = topOf(shape) + to.foot.radius - to.foot.centre.z;
    const lowEnough = climb <= body.model.stepUp * body.scale;
    return lowEnough ? climbOrSlide(sweep, footNormal) : slideAlong(sweep, footNormal);
  }
  if (!touchesRound(shape, to.head)) return "clear";
  return slideAlong(sweep, sideMet(shape, from.head, to.head, headNormal));
}
