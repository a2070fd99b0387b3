import { type Position, placeOf } from "../src/geometry/position.ts";
import { denseSpots } from "../src/sandbox/content/dense/places.ts";
import { spots } from "../src/sandbox/content/places.ts";
import { type BenchTab, reenter, withDenseTab } from "./bench-tab.ts";
import type { TeleportTimes } from "./page/portals.ts";
import { atMost, median, type Result, reported } from "./result.ts";

const TRIALS = 3;

/** A sealed dungeon loads nothing else, so a login there leaves the loader idle and cold. */
async function startCold(tab: BenchTab): Promise<void> {
  await tab.teleport(spots.dungeon);
  await reenter(tab);
  await tab.call("settle");
}

async function travel(tab: BenchTab, name: string, to: Position): Promise<Result[]> {
  const alone: number[] = [];
  const trips: TeleportTimes[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    await startCold(tab);
    alone.push(await tab.call("loadAlone", placeOf(to)));
    await reenter(tab);
    await tab.call("settle");
    trips.push(await tab.call("timeTeleport", placeOf(spots.town), placeOf(to)));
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

export default function measure(): Promise<Result[]> {
  return withDenseTab(async (tab) => [
    ...(await travel(tab, "the 1,000-cell dungeon", denseSpots.maze)),
    ...(await travel(tab, "the city", denseSpots.city)),
  ]);
}
