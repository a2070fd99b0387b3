import { crowds, denseSpots } from "../src/sandbox/content/dense/places.ts";
import { type BenchTab, reenter, withDenseTab } from "./bench-tab.ts";
import { atMost, type Result, reported } from "./result.ts";

const MEGABYTE = 2 ** 20;
/** The server sends a crowd over a few seconds. */
const ARRIVAL_SECONDS = 4;

async function costHere(tab: BenchTab) {
  await tab.call("recordFrames", 1, ARRIVAL_SECONDS);
  await tab.call("settle");
  const { gpu } = await tab.call<{ gpu: number }>("memoryInUse");
  const { drawCalls, triangles } = await tab.call<Record<string, number>>("counts");
  return { gpu, drawCalls, triangles, used: await tab.call<number>("gpuDataInUse") };
}

/** The two fairs are the same ground, with and without the people. */
async function crowdAt(tab: BenchTab, quality: string): Promise<Result[]> {
  await tab.teleport(denseSpots.emptyFair);
  // The game remembers a crowd for a while after leaving it, and would hold its looks here too.
  await reenter(tab);
  await tab.call("watchGpuData");
  // A change of quality makes a new renderer, all of whose loads are watched.
  await tab.chooseQuality("Low");
  await tab.chooseQuality(quality);
  const empty = await costHere(tab);
  await tab.teleport(denseSpots.fair);
  const full = await costHere(tab);
  const name = `100 dyed wearers on ${quality}`;
  return [
    atMost(`${name}: GPU memory allocated`, (full.gpu - empty.gpu) / MEGABYTE, "MB", 40),
    atMost(`${name}: GPU data added`, (full.used - empty.used) / MEGABYTE, "MB", 40),
    atMost(`${name}: draw calls added`, full.drawCalls - empty.drawCalls, "calls", 10),
    reported(`${name}: triangles added`, full.triangles - empty.triangles, "triangles"),
  ];
}

/** From the fair. High has the most sizes of picture, and so the most pages. */
async function crowdInCity(tab: BenchTab): Promise<Result[]> {
  const people = await tab.call<number>("takeCrowdAlong");
  if (people < crowds.wearers.count) throw new Error(`Only ${people} are at the fair.`);
  await tab.teleport(denseSpots.city);
  const { drawCalls, triangles } = await costHere(tab);
  return [
    atMost("draw calls in the city, among 100 dyed players", drawCalls, "calls", 60),
    reported("triangles in the city, among 100 dyed players", triangles, "triangles"),
  ];
}

export default function measure(): Promise<Result[]> {
  return withDenseTab(async (tab) => {
    await tab.call("idleGpu");
    return [
      ...(await crowdAt(tab, "Medium")),
      ...(await crowdAt(tab, "High")),
      ...(await crowdInCity(tab)),
    ];
  });
}
