import { getHeapStatistics } from "node:v8";
import { frame } from "../src/geometry/frame.ts";
import { aboutAxis } from "../src/geometry/quaternion.ts";
import { between, seededRandom } from "../src/geometry/random.ts";
import { UP, vec3, ZERO } from "../src/geometry/vector.ts";
import { type Body, createBody, isOnGround, launchBody } from "../src/physics/body.ts";
import { placeBody } from "../src/physics/placement.ts";
import type { Space } from "../src/physics/space.ts";
import { stepBody } from "../src/physics/step.ts";
import { SURROUNDINGS, type Surroundings, standingSpot } from "../test/physics/support/starts.ts";
import { loadSandbox, spaceOf, type TestWorld } from "../test/physics/support/world.ts";
import { box, enter, post, STEP, spot, standing, yard } from "../test/physics/support/yard.ts";
import { atMost, median, type Result, reported } from "./result.ts";

const RUNNERS = 100;
const FRAMES = 3001;
const JUMP_EVERY = 90;

const TURN = aboutAxis(UP, 1.5 * STEP);
const RUN = frame(vec3(0, 8 * STEP, 0), TURN);
const FLY = frame(ZERO, TURN);
const JUMP = vec3(2, 2, 5);

/** Bodies that run in circles 10 m across, into whatever is there, and jump every 3 s. */
class Runners {
  readonly #space: Space;
  readonly #bodies: Body[];
  #frame = 0;

  constructor(space: Space, bodies: Body[]) {
    this.#space = space;
    this.#bodies = bodies;
  }

  advance(): void {
    this.#frame++;
    for (let index = 0; index < this.#bodies.length; index++) {
      const body = this.#bodies[index];
      if ((this.#frame + index) % JUMP_EVERY === 0 && isOnGround(body)) launchBody(body, JUMP);
      stepBody(this.#space, body, isOnGround(body) ? RUN : FLY, STEP);
    }
  }

  secondsPerSweep(): number {
    const start = performance.now();
    this.advance();
    return (performance.now() - start) / 1000 / this.#bodies.length;
  }

  /** The median frame, since a collection or a first visit to a cell spoils a few. */
  garbagePerSweep(): number {
    const garbage = medianGrowth(() => this.advance()) - medianGrowth(() => {});
    return Math.max(0, garbage) / this.#bodies.length;
  }

  keptPerSweep(): number {
    const before = heapAfterCollecting();
    for (let done = 0; done < FRAMES; done++) this.advance();
    return Math.max(0, heapAfterCollecting() - before) / (FRAMES * this.#bodies.length);
  }
}

function medianGrowth(work: () => void): number {
  const growths = Array.from({ length: FRAMES }, () => {
    const before = getHeapStatistics().used_heap_size;
    work();
    return getHeapStatistics().used_heap_size - before;
  });
  return median(growths);
}

function heapAfterCollecting(): number {
  globalThis.gc?.();
  return getHeapStatistics().used_heap_size;
}

/** Each group's median frame. They are taken in turns so that a busy machine slows all alike. */
function timesOf(groups: Runners[]): number[] {
  const frames = Array.from({ length: FRAMES }, () => groups.map((each) => each.secondsPerSweep()));
  return groups.map((_, index) => median(frames.map((times) => times[index])));
}

function runnersAmong(world: TestWorld, surroundings: Surroundings): Runners {
  const random = seededRandom(1);
  const space = spaceOf(world.landblocks);
  const bodies = Array.from({ length: RUNNERS }, () => {
    const position = standingSpot(world, random, surroundings);
    const body = createBody({ model: world.figure, position, role: "player" });
    placeBody(space, body, position);
    return body;
  });
  return new Runners(space, bodies);
}

/** Runners among crates in one corner of a landblock, with statics and bodies in its far half. */
function runnersWithFarObjects(count: number): Runners {
  const random = seededRandom(1);
  const within = (low: number, high: number) =>
    [between(random, low, high), between(random, low, high)] as const;
  const [crate, pole] = [box(1, 1, 2), post(0.3, 2)];
  const near = Array.from({ length: 20 }, () => standing(crate, ...within(20, 60)));
  const starts = Array.from({ length: RUNNERS }, () => spot(...within(30, 50)));
  const far = Array.from({ length: count / 2 }, () => standing(crate, ...within(120, 190)));
  const space = spaceOf([yard({ statics: [...near, ...far] })]);
  for (const _ of far) {
    space.addBody(createBody({ model: pole, position: spot(...within(120, 190)) }));
  }
  const bodies = starts.map((start) => enter(space, start, { role: "player" }));
  return new Runners(space, bodies);
}

export default async function run(): Promise<Result[]> {
  const world = await loadSandbox();
  const groups = SURROUNDINGS.map((surroundings) => runnersAmong(world, surroundings));
  const times = timesOf(groups);
  const most = (measure: (group: Runners) => number) => Math.max(...groups.map(measure));
  const garbage = most((group) => group.garbagePerSweep());
  const kept = most((group) => group.keptPerSweep());
  const [sparse, crowded] = timesOf([500, 5000].map(runnersWithFarObjects));
  return [
    ...SURROUNDINGS.map((name, index) =>
      reported(`sweeps among ${name}`, 1 / times[index], "a second"),
    ),
    atMost("sweep: heap growth once warm", kept, "B", 1),
    // A frame of 300 movers may leave 2 KB.
    atMost("sweep: garbage once warm", garbage, "B", 6),
    atMost("sweep: cost with ten times the objects elsewhere", crowded / sparse, "times", 1.2),
  ];
}
