import { seededRandom } from "../src/geometry/random.ts";
import { spots } from "../src/sandbox/content/places.ts";
import { Player } from "../test/scenarios/rig/player.ts";
import { Venue } from "../test/scenarios/rig/practice-venue.ts";
import { ahead } from "../test/scenarios/rig/whereabouts.ts";
import { watchZigzag } from "../test/scenarios/zigzag.ts";
import { atMost, type Result, reported } from "./result.ts";

const LEGS = 120;

/** Seconds of delay and share of loss, each way on each bot's own link to the server. */
const NETWORKS = {
  "100 ms round trip": { latency: 0.05, loss: 0.05 },
  "100 ms each way": { latency: 0.1, loss: 0.05 },
};

async function measure(name: string, network: object): Promise<Result[]> {
  const venue = new Venue((fault: unknown) => {
    throw fault;
  });
  const [runner, watcher] = ["Runner", "Watcher"].map(
    (character) =>
      new Player(venue, { account: character, password: "secret", character, network, assets: {} }),
  );
  const centre = spots.wilderness;
  await runner.reconnect();
  await runner.goTo(ahead(centre, -25));
  await watcher.reconnect();
  await watcher.goTo(centre);
  const errors = await watchZigzag({
    runner,
    watcher,
    centre,
    legs: LEGS,
    random: seededRandom(1),
  });
  await Promise.all([runner.close(), watcher.close()]);
  await venue.close();
  const label = `zigzag, ${name}, 5% loss`;
  return [
    atMost(`${label}: from the path, median`, errors.median, "m", 0.25),
    atMost(`${label}: from the path, 99th percentile`, errors.p99, "m", 1),
    reported(`${label}: from the runner, median`, errors.moment.median, "m"),
    reported(`${label}: from the runner, 99th percentile`, errors.moment.p99, "m"),
    atMost(`${label}: worst at rest`, errors.resting, "m", 0.05),
  ];
}

export default async function (): Promise<Result[]> {
  const results: Result[] = [];
  for (const [name, network] of Object.entries(NETWORKS))
    results.push(...(await measure(name, network)));
  return results;
}
