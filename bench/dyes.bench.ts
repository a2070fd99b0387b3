import { denseSpots } from "../src/sandbox/content/dense/places.ts";
import { type BenchTab, withDenseTab } from "./bench-tab.ts";
import { atMost, type Result, reported } from "./result.ts";

const MEGABYTE = 2 ** 20;
/** The server sends a crowd over a few seconds. */
const ARRIVAL_SECONDS = 4;

async function costAt(tab: BenchTab, spot: "emptyFair" | "fair") {
  await tab.teleport(denseSpots[spot]);
  await tab.call("recordFrames", 1, ARRIVAL_SECONDS);
  await tab.call("settle");
  // What is left over from the last place would hide part of the cost.
  await tab.call("dropSpares");
  await tab.call("settle");
  const { gpu } = await tab.call<{ gpu: number }>("memoryInUse");
  const { drawCalls, triangles } = await tab.call<Record<string, number>>("counts");
  return { gpu, drawCalls, triangles };
}

/** The two fairs are the same ground, with and without the people. */
async function crowdAt(tab: BenchTab, quality: string): Promise<Result[]> {
  await tab.page.getByLabel("Graphics").selectOption({ label: quality }, { force: true });
  const empty = await costAt(tab, "emptyFair");
  const full = await costAt(tab, "fair");
  const name = `100 dyed wearers on ${quality}`;
  return [
    atMost(`${name}: GPU data added`, (full.gpu - empty.gpu) / MEGABYTE, "MB", 40),
    atMost(`${name}: draw calls added`, full.drawCalls - empty.drawCalls, "calls", 10),
    reported(`${name}: triangles added`, full.triangles - empty.triangles, "triangles"),
  ];
}

export default function measure(): Promise<Result[]> {
  return withDenseTab(async (tab) => {
    await tab.call("idleGpu");
    await tab.page.keyboard.press("F11");
    return [...(await crowdAt(tab, "Medium")), ...(await crowdAt(tab, "High"))];
  });
}
