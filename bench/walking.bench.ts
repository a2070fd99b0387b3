import { seededRandom } from "../src/geometry/random.ts";
import { pairsIn, REGIONS } from "../test/navigation/support/pairs.ts";
import { failuresIn } from "../test/navigation/support/walks.ts";
import { loadSandbox } from "../test/physics/support/world.ts";
import { Player } from "../test/scenarios/rig/player.ts";
import { Venue } from "../test/scenarios/rig/practice-venue.ts";
import { atMost, type Result } from "./result.ts";

const PAIRS_PER_REGION = 40;
const SEED = Number(process.env.SEED ?? 1);

/** A bot on the practice server walks between points that physics alone has shown to be connected. */
export default async function run(): Promise<Result[]> {
  const world = await loadSandbox();
  const venue = new Venue(console.error);
  const player = new Player(venue, { account: "walker", password: "secret", character: "Walker" });
  await player.reconnect();
  const random = seededRandom(SEED);
  const failures: string[] = [];
  for (const region of Object.values(REGIONS)) {
    const pairs = await pairsIn(world, region, random, PAIRS_PER_REGION);
    failures.push(...(await failuresIn(player, pairs)));
  }
  for (const failure of failures) console.error(failure);
  await player.close();
  await venue.close();
  return [
    atMost("seeded pairs of reachable points not walked, of 200", failures.length, "pairs", 2),
  ];
}
