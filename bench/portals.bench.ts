import { type Place, type Position, placeOf } from "../src/geometry/position.ts";
import { denseSpots } from "../src/sandbox/content/dense/places.ts";
import { spots } from "../src/sandbox/content/places.ts";
import { type BenchTab, reenter, withDenseTab } from "./bench-tab.ts";
import type { TeleportTimes } from "./page/portals.ts";
import { atMost, median, type Result, reported } from "./result.ts";

const TRIALS = 3;
const CONTROL_MS = 1000;

const DESTINATIONS = {
  "the city": denseSpots.city,
  "the market": denseSpots.market,
  "the 4,200-cell dungeon": denseSpots.labyrinth,
  "its longest view": denseSpots.labyrinthCrossing,
};

interface Trial {
  readonly alone: number;
  /** With cold caches, as the loader is busy with another place. */
  readonly hasty: TeleportTimes;
  /** With cold caches, from a standstill. */
  readonly first: TeleportTimes;
  /** After a visit to another place. */
  readonly again: TeleportTimes;
}

async function goHome(tab: BenchTab): Promise<void> {
  await tab.teleport(spots.dungeon);
  await tab.call("settle");
}

/** A sealed dungeon loads nothing else, so a login there leaves the loader idle and cold. */
async function startCold(tab: BenchTab): Promise<void> {
  await reenter(tab);
  await tab.call("settle");
}

async function trial(tab: BenchTab, to: Place): Promise<Trial> {
  await startCold(tab);
  const alone = await tab.call<number>("loadAlone", to);
  await startCold(tab);
  const hasty = await tab.call<TeleportTimes>("timeTeleport", to, placeOf(spots.town));
  await goHome(tab);
  await startCold(tab);
  const first = await tab.call<TeleportTimes>("timeTeleport", to);
  await goHome(tab);
  const again = await tab.call<TeleportTimes>("timeTeleport", to);
  await goHome(tab);
  return { alone, hasty, first, again };
}

async function travel(tab: BenchTab, name: string, to: Position): Promise<Result[]> {
  const trials: Trial[] = [];
  while (trials.length < TRIALS) trials.push(await trial(tab, placeOf(to)));
  const alone = median(trials.map((each) => each.alone));
  const typical = (trip: Exclude<keyof Trial, "alone">, figure: keyof TeleportTimes): number =>
    median(trials.map((each) => each[trip][figure]));
  const row = (what: string): string => `portal to ${name}: ${what}`;
  return [
    reported(row("load on an idle loader"), alone, "ms"),
    reported(row("landblocks queued"), typical("hasty", "queued"), "landblocks"),
    atMost(row("ready, against that load"), typical("hasty", "ready") / alone, "times", 1.5),
    atMost(row("control is back"), typical("hasty", "control"), "ms", CONTROL_MS),
    reported(row("the picture is back"), typical("hasty", "shown"), "ms"),
    atMost(row("control, from a standstill"), typical("first", "control"), "ms", CONTROL_MS),
    atMost(row("control, on a second visit"), typical("again", "control"), "ms", CONTROL_MS),
  ];
}

export default function measure(): Promise<Result[]> {
  return withDenseTab(async (tab) => {
    await tab.call("idleGpu");
    await goHome(tab);
    const results: Result[] = [];
    for (const [name, to] of Object.entries(DESTINATIONS)) {
      results.push(...(await travel(tab, name, to)));
    }
    return results;
  });
}
