import { vec3 } from "../../geometry/vector.ts";
import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import { hasState } from "../body.ts";
import { LANDING_UP, WALKABLE_UP } from "../limits.ts";
import { fitting } from "../probes/fitting.ts";
import { FloorSearch } from "../probes/floor-search.ts";
import { support } from "../probes/support.ts";
import { emptyOverlap, sphereToLocal } from "../shapes/mesh.ts";
import { bears } from "../shapes/polygon.ts";
import { localUp } from "../shapes/transform.ts";
import { Bookmark, raiseHull } from "./hull.ts";
import { settle } from "./settle.ts";
import type { Sweep } from "./sweep.ts";

const SEARCH_ATTEMPTS = 5;

/** How far a body that is not standing follows its surface, up or down. */
const SLIDING_STEP = 0.04;

/** After a step down fails, its floor tells which edge the body was about to go over. */
export const stepSearch = new FloorSearch("step");

const beforeClimb = new Bookmark();
const beforeFeeling = new Bookmark();
const { sphere: localFoot } = emptyOverlap();
const up = vec3();

/** Lifts the hull onto what it has run into, if that is low enough and leaves it room. */
export function stepUp(sweep: Sweep): boolean {
  const { body } = sweep;
  const standing = sweep.footing === "standing";
  sweep.contact.surface = "none";
  beforeClimb.save(sweep.to);
  aim(sweep);
  stepSearch.height = standing ? body.model.stepUp * body.scale : SLIDING_STEP;
  if (findFloor(sweep) && fits(sweep)) return true;
  beforeClimb.restore(sweep.to);
  sweep.contact.surface = "none";
  return false;
}

/** Keeps a walker on ground that falls away. Failing, it leaves the hull wherever it got to. */
export function stepDown(sweep: Sweep): boolean {
  aim(sweep);
  if (sweep.footing === "standing") return dropByStepHeight(sweep);
  stepSearch.height = SLIDING_STEP;
  return dropOnce(sweep);
}

/** As `stepDown`, for a body that has just been placed and may rest on any slope. */
export function stepDownFromAir(sweep: Sweep): boolean {
  aim(sweep);
  return dropByStepHeight(sweep);
}

function aim({ footing }: Sweep): void {
  stepSearch.leastUp = footing === "standing" ? WALKABLE_UP : LANDING_UP;
  stepSearch.floor = undefined;
}

/** A drop of more than the foot's width could pass through a floor, so it is made in halves. */
function dropByStepHeight(sweep: Sweep): boolean {
  const { model, scale } = sweep.body;
  const { radius } = sweep.to.foot;
  const height = model.stepDown * scale;
  const tooDeep = height > 2 * radius;
  if (tooDeep && model.spheres.length > 1) {
    stepSearch.height = height / 2;
    return dropOnce(sweep) || dropOnce(sweep);
  }
  stepSearch.height = tooDeep ? radius / 2 : height;
  return dropOnce(sweep);
}

/** Lowers the hull by the height of the latest step, and raises it onto the floor in between. */
export function dropOnce(sweep: Sweep): boolean {
  raiseHull(sweep.to, -stepSearch.height);
  return findFloor(sweep) && (!mindsEdges(sweep) || isBorne(sweep)) && fits(sweep);
}

export function mindsEdges({ body, footing }: Sweep): boolean {
  return footing === "standing" && hasState(body, PhysicsState.edgeSlide);
}

function findFloor(sweep: Sweep): boolean {
  const { contact } = sweep;
  stepSearch.restart();
  if (settle(sweep, stepSearch, SEARCH_ATTEMPTS) !== "clear") return false;
  return contact.surface !== "none" && contact.plane.normal.z >= stepSearch.leastUp;
}

function fits(sweep: Sweep): boolean {
  return settle(sweep, fitting, 1) === "clear";
}

/** A floor caught only by the foot's rim is a ledge, unless there is another just below. */
function isBorne(sweep: Sweep): boolean {
  const { floor, floorMesh } = stepSearch;
  if (!floor || !floorMesh) return true;
  sphereToLocal(floorMesh, sweep.to.foot, localFoot);
  if (bears(floor, localFoot, localUp(floorMesh.transform, up))) return true;

  beforeFeeling.save(sweep.to);
  raiseHull(sweep.to, -stepSearch.height);
  const found = settle(sweep, support, 1) === "blocked";
  beforeFeeling.restore(sweep.to);
  return found;
}
