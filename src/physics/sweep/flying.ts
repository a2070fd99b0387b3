import { copyVector, vec3 } from "../../geometry/vector.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import { hasState } from "../body.ts";
import { STRIDE_ATTEMPTS } from "../limits.ts";
import { fitting } from "../probes/fitting.ts";
import { FloorSearch } from "../probes/floor-search.ts";
import { meetMesh } from "../probes/meeting.ts";
import type { Probe } from "../probes/probe.ts";
import { restOnTerrain } from "../probes/terrain.ts";
import type { Mesh } from "../shapes/mesh.ts";
import { type Round, sideMet, touchesRound } from "../shapes/round.ts";
import { settle } from "./settle.ts";
import type { Outcome, Sweep } from "./sweep.ts";

const landing = new FloorSearch("landing");
const normal = vec3();

/** What the foot hit in this stride. From then on, the stride is a search for a place to land. */
const strike = { happened: false, normal: vec3() };

const flying: Probe = {
  touchesBodies: true,
  terrain: restOnTerrain,
  mesh: (sweep, mesh) => (strike.happened ? landing.mesh(sweep, mesh) : flyIntoMesh(sweep, mesh)),
  round: (sweep, shape) =>
    strike.happened ? landing.round(sweep, shape) : flyIntoRound(sweep, shape),
  barrier: bounceOff,
};

/** Finds the end of a stride that began in the air. */
export function flyStride(sweep: Sweep): Outcome {
  strike.happened = false;
  const outcome = settle(sweep, flying, STRIDE_ATTEMPTS);
  if (outcome !== "clear" || !strike.happened) return outcome;

  const { contact, lastContact } = sweep;
  if (contact.surface !== "none" && settle(sweep, fitting, STRIDE_ATTEMPTS) === "clear") {
    return "clear";
  }
  contact.surface = "none";
  // A jump that hits something before it is off the ground dies, instead of bouncing.
  if (lastContact.surface === "none") copyVector(strike.normal, sweep.impact);
  else sweep.halted = true;
  lastContact.surface = "none";
  return "blocked";
}

function flyIntoMesh(sweep: Sweep, mesh: Mesh): Outcome {
  if (meetMesh(sweep, mesh, sweep.to.foot, normal) !== "none") return strikeWithFoot(sweep);
  return meetMesh(sweep, mesh, sweep.to.head, normal) === "none" ? "clear" : bounceOff(sweep);
}

function flyIntoRound(sweep: Sweep, shape: Round): Outcome {
  const { from, to } = sweep;
  if (touchesRound(shape, to.foot)) {
    sideMet(shape, from.foot, to.foot, normal);
    return strikeWithFoot(sweep);
  }
  if (!touchesRound(shape, to.head)) return "clear";
  sideMet(shape, from.head, to.head, normal);
  return bounceOff(sweep);
}

function strikeWithFoot(sweep: Sweep): Outcome {
  if (hasState(sweep.body, PhysicsState.missile)) return bounceOff(sweep);
  strike.happened = true;
  copyVector(normal, strike.normal);
  landing.restart();
  return "moved";
}

function bounceOff(sweep: Sweep, against = normal): Outcome {
  copyVector(against, sweep.impact);
  return "blocked";
}
