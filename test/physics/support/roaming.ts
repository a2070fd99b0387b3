import { frame } from "../../../src/geometry/frame.ts";
import { copyPosition, placeOf } from "../../../src/geometry/position.ts";
import { aboutAxis, rotate } from "../../../src/geometry/quaternion.ts";
import { between, pick, type Random, seededRandom } from "../../../src/geometry/random.ts";
import { scale, UP, vec3, ZERO } from "../../../src/geometry/vector.ts";
import { type Body, createBody, isOnGround, launchBody } from "../../../src/physics/body.ts";
import { placeBody } from "../../../src/physics/placement.ts";
import { stepBody } from "../../../src/physics/step.ts";
import type { Judge } from "./judge.ts";
import { SURROUNDINGS, standingSpot } from "./starts.ts";
import type { TestWorld } from "./world.ts";

const TOP_SPEED = 18;
const HIGHEST_JUMP = 14;

/** Keys held for a while: up to the fastest run, and sometimes a jump to begin with. */
function randomControls(random: Random) {
  return {
    velocity: vec3(
      random() < 0.3 ? between(random, -3.75, 3.75) : 0,
      pick(random, [4, 4, -2, between(random, 4, TOP_SPEED)]),
      0,
    ),
    turn: random() < 0.5 ? between(random, -3.4, 3.4) : 0,
    jump: random() < 0.3 ? between(random, 2.6, HIGHEST_JUMP) : 0,
  };
}

function* roam({ space }: TestWorld, body: Body, random: Random): Generator<void> {
  while (true) {
    const { velocity, turn, jump } = randomControls(random);
    if (jump > 0 && isOnGround(body)) {
      launchBody(body, rotate(body.position.orientation, { ...velocity, z: jump }));
    }
    for (let held = between(random, 3, 40); held > 0; held--) {
      const dt = random() < 0.8 ? 1 / 30 : between(random, 1 / 30, 0.2);
      const offset = isOnGround(body) ? scale(velocity, dt) : ZERO;
      stepBody(space, body, frame(offset, aboutAxis(UP, turn * dt)), dt);
      yield;
    }
  }
}

/** Runs and jumps at random from a spot that the seed chooses. Describes the first wrong step. */
export function faultInRoaming(world: TestWorld, judge: Judge, seed: number, steps: number) {
  const random = seededRandom(seed);
  const previous = standingSpot(world, random, pick(random, SURROUNDINGS));
  const body = createBody({ model: world.figure, position: previous });
  placeBody(world.space, body, previous);
  const roaming = roam(world, body, random);
  try {
    for (let step = 0; step < steps; step++) {
      copyPosition(body.position, previous);
      roaming.next();
      const fault = judge.faultIn(previous, body.position);
      const path = fault && JSON.stringify([previous, body.position].map(placeOf));
      if (fault) return `Seed ${seed}, step ${step}: ${fault}, ${path}`;
    }
    return undefined;
  } finally {
    world.space.removeBody(body);
  }
}
