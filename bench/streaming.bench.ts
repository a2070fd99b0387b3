import type { Position } from "../src/geometry/position.ts";
import { denseSpots } from "../src/sandbox/content/dense/places.ts";
import { type BenchTab, withDenseTab } from "./bench-tab.ts";
import type { FrameTimes } from "./page/stopwatches.ts";
import { atMost, percentile, type Result, reported } from "./result.ts";

const FRAMES = 400;
const RUN_SECONDS = 50;

function streamingIn(name: string, frames: FrameTimes[]): Result {
  const times = frames.map(({ streaming }) => streaming);
  const slowest = percentile(times, 0.99);
  return atMost(`streaming ${name}, 99th percentile`, slowest, "ms a frame", 2);
}

async function arrive(tab: BenchTab, name: string, spot: Position): Promise<Result> {
  await tab.teleport(spot);
  return streamingIn(`on arriving ${name}`, await tab.call("recordFrames", FRAMES));
}

async function run(tab: BenchTab): Promise<Result[]> {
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
  return withDenseTab(async (tab) => {
    await tab.call("idleGpu");
    return [
      await arrive(tab, "among 300 objects", denseSpots.city),
      ...(await run(tab)),
      await arrive(tab, "in the market", denseSpots.market),
      await arrive(tab, "in the 4,200-cell dungeon", denseSpots.labyrinthCrossing),
    ];
  });
}
