import { expect, test } from "vitest";
import { seededRandom } from "../../src/geometry/random.ts";
import { loadSandbox } from "../physics/support/world.ts";
import { Player } from "../scenarios/rig/player.ts";
import { Venue } from "../scenarios/rig/practice-venue.ts";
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

test("at three ticks a second, it still gets through narrow doors", async () => {
  const faults = [];
  const venue = new Venue((fault) => faults.push(fault));
  const player = new Player(venue, { account: "slow", password: "secret", character: "Slow" });
  await player.reconnect();
  venue.stepsPerTick = 10;
  const pairs = await pairsIn(world, { ...REGIONS.undercroft, radius: 30 }, seededRandom(2), 5);
  const failures = await failuresIn(player, pairs);
  await player.close();
  await venue.close();
  expect([...faults, ...failures]).toEqual([]);
});
