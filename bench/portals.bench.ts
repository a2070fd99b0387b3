import { type Position, placeOf } from "../src/geometry/position.ts";
import { denseSpots } from "../src/sandbox/content/dense/places.ts";
import { spots } from "../src/sandbox/content/places.ts";
import { type BenchTab, reenter, withDenseTab } from "./bench-tab.ts";
import type { TeleportTimes } from "./page/portals.ts";
import type { FrameTimes } from "./page/stopwatches.ts";
import { atMost, median, percentile, type Result, reported } from "./result.ts";

const TRIALS = 5;
const FRAMES = 600;
const RUN_SECONDS = 60;

/** A sealed dungeon loads nothing else, so a login there leaves the loader idle and cold. */
async function startCold(tab: BenchTab): Promise<void> {
  await tab.teleport(spots.dungeon);
  await reenter(tab);
  await tab.call("settle");
}

async function travel(
  tab: BenchTab,
  name: string,
  from: Position,
  to: Position,
): Promise<Result[]> {
  const alone: number[] = [];
  const trips: TeleportTimes[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    await startCold(tab);
    alone.push(await tab.call("loadAlone", placeOf(to)));
    await reenter(tab);
    await tab.call("settle");
    trips.push(await tab.call("timeTeleport", placeOf(from), placeOf(to)));
  }
  const typical = (figure: keyof TeleportTimes): number =>
    median(trips.map((trip) => trip[figure]));
  return [
    reported(`portal to ${name}: load on an idle loader`, median(alone), "ms"),
    reported(`portal to ${name}: landblocks queued`, typical("queued"), "landblocks"),
    atMost(
      `portal to ${name}: ready, against that load`,
      typical("ready") / median(alone),
      "times",
      1.5,
    ),
    atMost(`portal to ${name}: control is back`, typical("control"), "ms", 1000),
    reported(`portal to ${name}: the picture is back`, typical("shown"), "ms"),
  ];
}

function streamingIn(name: string, frames: FrameTimes[]): Result {
  const times = frames.map(({ streaming }) => streaming);
  return atMost(`streaming ${name}, 99th percentile`, percentile(times, 0.99), "ms a frame", 2);
}

async function arrive(tab: BenchTab): Promise<Result> {
  await startCold(tab);
  await tab.teleport(denseSpots.city);
  return streamingIn("on arriving among 300 objects", await tab.call("recordFrames", FRAMES));
}

async function run(tab: BenchTab): Promise<Result[]> {
  await startCold(tab);
  await tab.teleport(denseSpots.cityStreet);
  await tab.call("settle");
  await tab.page.keyboard.down("w");
  const frames: FrameTimes[] = await tab.call("recordFrames", FRAMES, RUN_SECONDS);
  await tab.page.keyboard.up("w");
  const { position } = await tab.state();
  const borders = (position.cell >>> 24) - (denseSpots.cityStreet.cell >>> 24);
  return [reported("borders crossed", borders, "borders"), streamingIn("across borders", frames)];
}

export default function measure(): Promise<Result[]> {
  return withDenseTab(async (tab) => [
    ...(await travel(tab, "the 1,000-cell dungeon", denseSpots.city, denseSpots.maze)),
    ...(await travel(tab, "the city", spots.town, denseSpots.city)),
    await arrive(tab),
    ...(await run(tab)),
  ]);
}
