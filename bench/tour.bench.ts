import { denseSpots } from "../src/sandbox/content/dense/places.ts";
import { spots } from "../src/sandbox/content/places.ts";
import { withDenseTab } from "./bench-tab.ts";
import { atMost, type Result, reported } from "./result.ts";

const MEGABYTE = 2 ** 20;
/** A crowd takes this long to come, and a dungeon's other rooms to begin loading. */
const STAY_SECONDS = 3;

const { city, market, fair, outsideTower, underTower, labyrinthCrossing, academy, shore } =
  denseSpots;
/** It ends where it began, with every cache as full as the others have left it. */
const STOPS = {
  "the city": city,
  "the market": market,
  "the fair": fair,
  "the towers": outsideTower,
  "under a tower": underTower,
  "the labyrinth": labyrinthCrossing,
  "the academy": academy,
  "the shore": shore,
  "the town": spots.town,
  "the city again": city,
};

export default function measure(): Promise<Result[]> {
  return withDenseTab(async (tab) => {
    await tab.call("idleGpu");
    await tab.chooseQuality("High");
    const results: Result[] = [];
    let most = 0;
    for (const [name, spot] of Object.entries(STOPS)) {
      await tab.teleport(spot);
      await tab.call("recordFrames", 1, STAY_SECONDS);
      await tab.call("settle");
      const { gpu } = await tab.call<{ gpu: number }>("memoryInUse");
      const heaps = await tab.call<number>("allHeaps");
      most = Math.max(most, gpu + heaps);
      results.push(
        reported(`tour, ${name}: heaps`, heaps / MEGABYTE, "MB"),
        reported(`tour, ${name}: GPU data`, gpu / MEGABYTE, "MB"),
      );
    }
    return [...results, atMost("tour on High: most heap and GPU data", most / MEGABYTE, "MB", 400)];
  });
}
