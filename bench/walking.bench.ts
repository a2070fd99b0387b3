import { placeOf } from "../src/geometry/position.ts";
import { seededRandom } from "../src/geometry/random.ts";
import { pairsIn, REGIONS, roofsIn } from "../test/navigation/support/pairs.ts";
import { failuresIn } from "../test/navigation/support/walks.ts";
import { loadSandbox, type TestWorld } from "../test/physics/support/world.ts";
import { Player } from "../test/scenarios/rig/player.ts";
import { Venue } from "../test/scenarios/rig/practice-venue.ts";
import { atMost, median, type Result, reported } from "./result.ts";

const PAIRS_PER_REGION = 40;
const ROOFS = 20;
const SEED = Number(process.env.SEED ?? 1);

/** The venue's clock stands still while a bot plans, so these times are of the work alone. */
async function refusals(world: TestWorld, player: Player): Promise<Result[]> {
  const times: number[] = [];
  for (const roof of roofsIn(world, seededRandom(SEED), ROOFS)) {
    const [began, tick] = [performance.now(), player.game.now];
    const error = await player.walkTo(placeOf(roof)).catch((thrown) => thrown);
    if (error?.reason === "unreachable" && player.game.now < tick + 0.5)
      times.push(performance.now() - began);
  }
  return [
    atMost(
      `unreachable roofs not refused before a step, of ${ROOFS}`,
      ROOFS - times.length,
      "places",
      0,
    ),
    reported("a refusal, median", median(times), "ms"),
    reported("a refusal, slowest, with no tile built beforehand", Math.max(...times), "ms"),
  ];
}

async function walks(world: TestWorld, player: Player, venue: Venue): Promise<Result[]> {
  const random = seededRandom(SEED);
  const pairs = [];
  for (const region of Object.values(REGIONS))
    pairs.push(...(await pairsIn(world, region, random, PAIRS_PER_REGION)));
  const results: Result[] = [];
  for (const ticksPerSecond of [30, 3]) {
    venue.stepsPerTick = 30 / ticksPerSecond;
    const failures = await failuresIn(player, pairs);
    for (const failure of failures) console.error(failure);
    const name = `reachable pairs not walked, of ${pairs.length}, at ${ticksPerSecond} ticks a second`;
    results.push(atMost(name, failures.length, "pairs", pairs.length / 100));
  }
  return results;
}

/** A bot on the practice server walks between points that physics alone has shown to be connected. */
export default async function run(): Promise<Result[]> {
  const world = await loadSandbox();
  const venue = new Venue(console.error);
  const player = new Player(venue, { account: "walker", password: "secret", character: "Walker" });
  await player.reconnect();
  const results = [...(await refusals(world, player)), ...(await walks(world, player, venue))];
  await player.close();
  await venue.close();
  return results;
}
