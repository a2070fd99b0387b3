import { Judge } from "../test/physics/support/judge.ts";
import { faultInRoaming } from "../test/physics/support/roaming.ts";
import { loadSandbox } from "../test/physics/support/world.ts";
import { atMost, type Result } from "./result.ts";

const RUNS = 5000;
const STEPS = 200;

/** The property test of random running and jumping, at a length that the test suite cannot afford. */
export default async function run(): Promise<Result[]> {
  const world = await loadSandbox();
  const judge = new Judge(world.landblocks, world.figure);
  const faults = Array.from({ length: RUNS }, (_, seed) =>
    faultInRoaming(world, judge, seed, STEPS),
  ).filter((fault) => fault !== undefined);
  for (const fault of faults) console.error(fault);
  return [
    atMost("wrong steps in a million of random running and jumping", faults.length, "steps", 0),
  ];
}
