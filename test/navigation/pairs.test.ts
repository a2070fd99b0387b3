import { expect } from "vitest";
import { seededRandom } from "../../src/geometry/random.ts";
import { loadSandbox } from "../physics/support/world.ts";
import { scenario } from "../scenarios/rig/scenario.ts";
import { pairsIn, REGIONS } from "./support/pairs.ts";
import { failuresIn } from "./support/walks.ts";

const world = await loadSandbox();

// The walking benchmark does this at full size.
for (const name of ["town", "barrow", "undercroft"]) {
  scenario(`seeded pairs of points in the ${name} are walked`, async ({ join }) => {
    const region = { ...REGIONS[name], radius: Math.min(REGIONS[name].radius, 40) };
    const pairs = await pairsIn(world, region, seededRandom(1), 5);
    expect(await failuresIn(await join(), pairs)).toEqual([]);
  });
}
