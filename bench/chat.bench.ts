import { spots } from "../src/sandbox/content/places.ts";
import { type BenchTab, withBenchTab } from "./bench-tab.ts";
import { atMost, type Result, reported } from "./result.ts";

const LINES = 200;

/** Each is refused in a line of the page's own, so the server takes no part. */
function addLines({ page }: BenchTab, count: number, drawsEach: boolean): Promise<void> {
  return page.evaluate(`(async () => {
    for (let line = 0; line < ${count}; line++) {
      window.acdream.say("/r " + line);
      if (!${drawsEach}) continue;
      // Preact draws in microtasks, and a height is known only after layout.
      for (let turn = 0; turn < 10; turn++) await null;
      document.body.offsetHeight;
    }
  })()`);
}

/** In milliseconds of the page's own thread, which other programs do not lengthen. */
async function timeOfLine(tab: BenchTab): Promise<number> {
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Performance.enable");
  async function threadTime(): Promise<number> {
    const { metrics } = await session.send("Performance.getMetrics");
    return (
      1000 * (metrics.find(({ name }: { name: string }) => name === "ThreadTime")?.value ?? NaN)
    );
  }
  await addLines(tab, LINES, true);
  const before = await threadTime();
  await addLines(tab, LINES, true);
  return ((await threadTime()) - before) / LINES;
}

export default function measure(): Promise<Result[]> {
  return withBenchTab({ kind: "sandbox" }, { width: 640, height: 360 }, async (tab) => {
    await tab.call("idleGpu");
    await tab.press("Play the sandbox");
    await tab.until(({ phase }) => phase === "world");
    await tab.teleport(spots.dungeon);
    const short = await timeOfLine(tab);
    await addLines(tab, 10_000, false);
    const full = await timeOfLine(tab);
    return [
      reported("a chat line, drawn and laid out, after 200 others", short, "ms"),
      atMost("a chat line, drawn and laid out, after 10,000 others", full, "ms", 8),
    ];
  });
}
