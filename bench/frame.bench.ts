import { denseSpots } from "../src/sandbox/content/dense/places.ts";
import { type BenchTab, withDenseTab } from "./bench-tab.ts";
import type { Comparison } from "./page/baseline.ts";
import type { FrameTimes } from "./page/stopwatches.ts";
import { atMost, median, percentile, type Result, reported } from "./result.ts";

const WARM_UP_FRAMES = 200;
const FRAMES = 300;
const COMPARED_FRAMES = 40;
const MEGABYTE = 2 ** 20;

async function drawsAt(tab: BenchTab, name: "city" | "maze", place: string): Promise<Result[]> {
  await tab.teleport(denseSpots[name]);
  await tab.call("settle");
  const { drawCalls, subDraws, triangles } = await tab.call<Record<string, number>>("counts");
  return [
    atMost(`draw calls ${place}`, drawCalls, "calls", 100),
    reported(`sub-draws ${place}`, subDraws, "draws"),
    reported(`triangles ${place}`, triangles, "triangles"),
  ];
}

async function frameInCity(tab: BenchTab): Promise<Result[]> {
  await tab.call("recordFrames", WARM_UP_FRAMES);
  const whole = (await tab.call<FrameTimes[]>("recordFrames", FRAMES)).map((each) => each.whole);
  const { heap, gpu } = await tab.call<Record<string, number>>("memoryInUse");
  const compared = await tab.call<Comparison>("compareWithThree", COMPARED_FRAMES);
  // A frame's garbage grows with its length, so this is taken at a real display's rate.
  await tab.call("idleGpu");
  await tab.call("recordFrames", WARM_UP_FRAMES);
  const garbage = await tab.call<number[]>("frameGarbage", FRAMES);
  const [ours, meshes, batched] = [compared.ours, compared.meshes, compared.batched].map(median);
  return [
    reported("drawing the city", ours, "ms of JS"),
    reported("three.js with meshes", meshes, "ms of JS"),
    reported("three.js with meshes, draw calls", compared.meshDrawCalls, "calls"),
    reported("three.js with a BatchedMesh", batched, "ms of JS"),
    atMost("drawing, against three.js with meshes", ours / meshes, "times", 0.1),
    atMost("drawing, against three.js with a BatchedMesh", ours / batched, "times", 0.7),
    reported("whole frame", median(whole), "ms of JS"),
    atMost("whole frame, against three.js with meshes", median(whole) / meshes, "times", 0.15),
    atMost(
      "whole frame, 99th percentile to median",
      percentile(whole, 0.99) / median(whole),
      "times",
      3,
    ),
    atMost("garbage from a steady frame", median(garbage), "bytes", 2048),
    reported(
      "garbage from a frame, mean",
      garbage.reduce((sum, each) => sum + each) / garbage.length,
      "bytes",
    ),
    atMost("the page's heap and GPU data", (heap + gpu) / MEGABYTE, "MB", 400),
  ];
}

export default function measure(): Promise<Result[]> {
  return withDenseTab(async (tab) => [
    ...(await drawsAt(tab, "maze", "in the 1,000-cell dungeon")),
    ...(await drawsAt(tab, "city", "in the city")),
    ...(await frameInCity(tab)),
  ]);
}
