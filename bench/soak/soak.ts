import { appendFile, copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Seconds } from "../../src/geometry/scalar.ts";
import { dataFolder } from "../../src/node/home.ts";
import { type Census, describe, growthSince } from "./census.ts";
import { liveData, totalOf, type Weights } from "./live-data.ts";
import { lap, startMacro, type Tourist, wait } from "./tour.ts";
import {
  FEWEST_LAPS,
  KILOBYTE,
  LAPS_PER_CONNECTION,
  perLap,
  STEEPEST_SLOPE,
  slopesOf,
  WARM_UP,
} from "./verdict.ts";

export interface Plan {
  /** Zero is two laps. Any more goes on until there are enough for a slope. */
  readonly minutes: number;
  /** Bytes to leak on purpose in each lap. */
  readonly leak: number;
}

const SETTLING: Readonly<Record<"first" | "later", Seconds>> = { first: 3, later: 30 };
const LAST = join(dataFolder(), "last.heapsnapshot");
const WARM = join(dataFolder(), "warm.heapsnapshot");
/** A line for each lap. In memory they would be a leak of the bot's. */
const WEIGHTS = join(dataFolder(), "weights.jsonl");

/** Sounds and timers come and go, so `pick` chooses each count among samples, until there are enough. */
async function sampleCounts(
  tourist: Tourist,
  pick: (a: number, b: number) => number,
  isEnough: (picked: Census, seconds: Seconds) => boolean,
): Promise<Census> {
  const picked = { ...(await tourist.census()) };
  for (let seconds = 0; !isEnough(picked, seconds); seconds++) {
    await wait(1);
    const census = await tourist.census();
    for (const name of Object.keys(picked)) picked[name] = pick(picked[name], census[name]);
  }
  return picked;
}

/** The first lap's counts are the most of a few seconds. A later lap's have a while to fall back to them. */
function settledCensus(tourist: Tourist, first: Census | undefined): Promise<Census> {
  if (!first) return sampleCounts(tourist, Math.max, (_, seconds) => seconds >= SETTLING.first);
  return sampleCounts(
    tourist,
    Math.min,
    (least, seconds) => seconds >= SETTLING.later || growthSince(first, least).length === 0,
  );
}

async function weigh(tourist: Tourist): Promise<string> {
  await tourist.saveHeapSnapshot(LAST);
  const weights = liveData(JSON.parse(await readFile(LAST, "utf8")));
  await appendFile(WEIGHTS, `${JSON.stringify(weights)}\n`);
  return `live data ${Math.round(totalOf(weights) / KILOBYTE)} KB`;
}

async function findLeaks(log: (line: string) => void): Promise<string[]> {
  const lines = (await readFile(WEIGHTS, "utf8")).split("\n").filter(Boolean);
  const slopes = slopesOf(lines.map((line): Weights => JSON.parse(line)));
  if (slopes.length === 0)
    log(`live data is not judged, which takes ${FEWEST_LAPS} laps. A slow leak would not show.`);
  for (const { name, bytesPerLap } of slopes)
    log(`live data, ${name}: ${perLap(bytesPerLap)} (the limit is ${perLap(STEEPEST_SLOPE)})`);
  return slopes
    .filter(({ isLeak }) => isLeak)
    .map(({ name, suspects }) => `live data grew ${name}: ${suspects.join(", ")}`);
}

/** Tours, and fails the process if a count has risen or live data keeps growing. */
export async function soak(tourist: Tourist, { minutes, leak }: Plan): Promise<void> {
  const log = (line: string): void => console.log(`${tourist.name}: ${line}`);
  const end = Date.now() + minutes * 60_000;
  const fewestLaps = minutes > 0 ? FEWEST_LAPS : 2;
  let first: Census | undefined;
  let risen: string[] = [];
  await writeFile(WEIGHTS, "");
  await startMacro(tourist);
  for (let laps = 0; laps < fewestLaps || Date.now() < end; laps++) {
    if (laps % LAPS_PER_CONNECTION === 0) await tourist.reconnect();
    await lap(tourist, laps === 0);
    if (leak > 0) await tourist.plantLeak(leak);
    await tourist.dropSpares?.();
    const census = await settledCensus(tourist, first);
    first ??= census;
    risen = growthSince(first, census);
    const weight = laps < WARM_UP ? "warming up" : await weigh(tourist);
    log(`lap ${laps + 1}: ${weight}, ${describe(census)}`);
    if (laps === WARM_UP) await copyFile(LAST, WARM);
  }
  await tourist.logOut();
  if (risen.length === 0) log("no count has risen.");
  const faults = [...risen, ...(await findLeaks(log))];
  for (const fault of faults) console.error(`${tourist.name}: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
