import type { Bot } from "acdream";
import { growTo, movingInView } from "./fleet/crowd.ts";
import { type Pace, paceOf } from "./fleet/pace.ts";
import { withPracticeServer } from "./fleet/server.ts";
import { atLeast, atMost, type Result, reported } from "./result.ts";

const [FEW, MANY, MOST] = [50, 500, 1000];
/** The server keeps those who met in the town told of each other for 25 s. */
const SETTLING = 30;
const SECONDS = 20;
const MEGABYTE = 1e6;

interface Figures extends Pace {
  readonly retained: number;
  readonly resident: number;
  readonly fewestMoving: number;
}

async function measure(bots: readonly Bot[]): Promise<Figures> {
  await bots[0].wait(SETTLING);
  const pace = await paceOf(bots[0], SECONDS);
  const fewestMoving = Math.min(...(await movingInView(bots)));
  globalThis.gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  return { ...pace, retained: heapUsed + external, resident: rss, fewestMoving };
}

function paceRows(size: number, figures: Figures): Result[] {
  const name = `fleet of ${size}`;
  return [
    atLeast(`${name}: fewest moving objects in a bot's view`, figures.fewestMoving, "objects", 20),
    atLeast(`${name}: ticks a second`, figures.ticksPerSecond, "ticks/s", 30),
    reported(`${name}: between ticks, 99th percentile`, figures.longWait, "ms"),
    atMost(`${name}: processor time`, 100 * figures.share, "% of a core", 100),
  ];
}

function resultsOf(few: Figures, many: Figures): Result[] {
  const perBot = (key: "retained" | "resident"): number =>
    (many[key] - few[key]) / (MANY - FEW) / MEGABYTE;
  const perTick = ({ share, ticksPerSecond }: Figures): number => share / ticksPerSecond;
  return [
    ...paceRows(MANY, many),
    reported(`fleet of ${FEW}: processor time`, 100 * few.share, "% of a core"),
    atMost(
      `fleet: cost of a tick of ${MANY} over ${FEW}`,
      perTick(many) / perTick(few),
      "times",
      12,
    ),
    atMost("fleet: heap and buffers for each added bot", perBot("retained"), "MB", 1),
    atMost("fleet: resident memory for each added bot", perBot("resident"), "MB", 1),
  ];
}

export default function (): Promise<Result[]> {
  return withPracticeServer(async (login, bots) => {
    await growTo(FEW, bots, login);
    const few = await measure(bots);
    await growTo(MANY, bots, login);
    const many = await measure(bots);
    await growTo(MOST, bots, login);
    return [...resultsOf(few, many), ...paceRows(MOST, await measure(bots))];
  });
}
