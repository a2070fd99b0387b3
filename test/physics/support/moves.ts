import { frame } from "../../../src/geometry/frame.ts";
import { type Place, positionAt } from "../../../src/geometry/position.ts";
import { aboutAxis } from "../../../src/geometry/quaternion.ts";
import { UP, vec3, ZERO } from "../../../src/geometry/vector.ts";
import { type Body, createBody, isOnGround, launchBody } from "../../../src/physics/body.ts";
import { placeBody, putBody } from "../../../src/physics/placement.ts";
import { stepBody } from "../../../src/physics/step.ts";
import type { TestWorld } from "./world.ts";

type Spot = Place & { heading: number };

/** The figure is placed, then runs for some steps, and may be launched before one of them. */
export interface Move {
  start: Spot;
  state: number;
  scale: number;
  /** Metres a second while it stands. */
  forward: number;
  strafe: number;
  /** Radians a second, to the left. */
  turn: number;
  dt: number;
  steps: number;
  launchAt: number;
  launch: [number, number, number];
  /** Something else that stands nearby. */
  other?: { model: number; at: Spot; creature: boolean; state: number };
}

/** Calls `watch` once the figure is placed, and again after each step. */
export async function playMove(world: TestWorld, move: Move, watch: (body: Body) => void) {
  const { space, figure } = world;
  const other = move.other && (await addOther(world, move.other));
  const { start, state, scale, dt } = move;
  const position = positionAt(start, start.heading);
  const body = createBody({ model: figure, position, state, scale });
  const turn = aboutAxis(UP, move.turn * dt);
  const onGround = frame(vec3(move.strafe * dt, move.forward * dt, 0), turn);
  const inAir = frame(ZERO, turn);

  if (placeBody(space, body, position) === "placed") {
    watch(body);
    for (let step = 0; step < move.steps; step++) {
      if (step === move.launchAt) launchBody(body, vec3(...move.launch));
      stepBody(space, body, isOnGround(body) ? onGround : inAir, dt);
      watch(body);
    }
  }
  space.removeBody(body);
  if (other) space.removeBody(other);
}

async function addOther({ space, library }: TestWorld, other: NonNullable<Move["other"]>) {
  const position = positionAt(other.at, other.at.heading);
  const role = other.creature ? "creature" : "object";
  const model = await library.model(other.model);
  const body = createBody({ model, position, role, state: other.state });
  putBody(space, body, position);
  return body;
}
