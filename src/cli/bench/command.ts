import { cpus } from "node:os";
import { Command, Option } from "commander";
import open from "open";
import { VERSION } from "../../common/version.ts";
import { BenchNews, type BenchOffer, QUALITY_NAMES } from "../../launch/bench.ts";
import { isPlayable, shortcomingOf } from "../../launch/dat-report.ts";
import { borrowAssets } from "../../node/bots/shared-assets.ts";
import { taking } from "../../node/local-process/answers.ts";
import { launch } from "../../node/local-process/launch.ts";
import { findGameFiles, inspectFolder } from "../../node/profiles/game-files.ts";
import { Profile } from "../../node/profiles/profile.ts";
import { sandboxDatDir } from "../../node/sandbox/dat-files.ts";
import { parsePort } from "../addresses.ts";
import { interrupted } from "../interrupt.ts";
import { datDirOption } from "../options.ts";
import { printable, printLines } from "../print-lines.ts";
import { clearProgress, generationProgress, showProgress } from "../progress.ts";
import { describeReport, type Report } from "./report.ts";
import { BenchWatch, type Finish } from "./watch.ts";

interface Options {
  readonly datDir?: string;
  readonly dense?: boolean;
  readonly quality?: BenchOffer["quality"];
  readonly seconds: string;
  readonly listen: string;
  readonly open: boolean;
  readonly json?: boolean;
}

const MOST_SECONDS = 600;

function parseSeconds(typed: string): number {
  const seconds = Number(typed);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new Error(`--seconds takes a number above 0 and up to ${MOST_SECONDS}.`);
}

/** Those that the player would play with. */
async function ownFolder(given: string | undefined): Promise<string | undefined> {
  const found = given
    ? await inspectFolder(given)
    : await findGameFiles((await new Profile().read()).datDir);
  if (!found || isPlayable(found)) return found?.folder;
  if (given) throw new Error(shortcomingOf(found));
  console.error(`The sandbox stands in for your files. ${shortcomingOf(found)}`);
  return undefined;
}

async function chooseFiles({ datDir, dense }: Options): Promise<[Report["files"], string]> {
  const own = dense ? undefined : await ownFolder(datDir);
  if (own) return ["own", own];
  const onProgress = generationProgress();
  if (dense) return ["dense", await sandboxDatDir({ preset: "dense", onProgress })];
  return ["sandbox", await sandboxDatDir({ onProgress })];
}

/** It reads what the page needs in order to start, so such damage is told before a browser opens. */
async function iterationsIn(datDir: string): Promise<Report["iterations"]> {
  const { assets, release } = await borrowAssets(datDir);
  release();
  const totals = assets.versions.map(({ archive, iterations }) => [
    archive,
    iterations.reduce((sum, { count }) => sum + count, 0),
  ]);
  return Object.fromEntries(totals);
}

function describeSystem(): string {
  const cores = cpus();
  const processor = `${cores[0]?.model.trim() ?? "an unknown processor"}, ${cores.length} threads`;
  return `${processor}, ${process.platform} ${process.arch}, Node ${process.version}`;
}

async function flyInBrowser(offer: BenchOffer, datDir: string, options: Options): Promise<Finish> {
  const watch = new BenchWatch({
    progress: (fraction) => showProgress("Flying", fraction),
    hidden() {
      clearProgress();
      console.error("The tab is hidden, so the flight waits. Bring it to the front.");
    },
  });
  const server = await launch({
    venue: {
      kind: "bench",
      datDir,
      offer,
      hear: taking(BenchNews, async (news) => watch.hear(news)),
    },
    port: parsePort(options.listen),
  });
  void interrupted().then(() => watch.fail("Stopped before the flight ended."));
  console.error(`${options.open ? "If no browser opens, go" : "Go"} to ${server.url}`);
  if (options.open) {
    watch.expectTab();
    open(server.url).catch(() => undefined);
  }
  try {
    return await watch.finish;
  } finally {
    clearProgress();
    // The tab's last news is answered first.
    await new Promise(setImmediate);
    await server.close();
  }
}

async function bench(options: Options): Promise<void> {
  const seconds = parseSeconds(options.seconds);
  const [files, datDir] = await chooseFiles(options);
  const iterations = await iterationsIn(datDir);
  const offer = { kind: "bench", seconds, quality: options.quality } as const;
  const { findings, problems } = await flyInBrowser(offer, datDir, options);
  const damage = problems[0] && `${printable(problems[0])} (acdream doctor checks the files.)`;
  if (findings.stops.length === 0)
    throw new Error(damage || "These files have none of the places that the flight visits.");
  if (damage) console.error(damage);
  const report: Report = {
    version: VERSION,
    system: describeSystem(),
    files,
    iterations,
    seconds,
    ...findings,
    problems: problems.length,
  };
  await printLines(options.json ? [JSON.stringify(report)] : describeReport(report).map(printable));
}

export const benchCommand = new Command("bench")
  .description("time a fixed flight in your browser, and print a report to paste")
  .addOption(datDirOption("the folder of your DAT files; with none found, the sandbox's"))
  .option("--dense", "fly over the sandbox of retail's size instead, which takes 1 GB")
  .addOption(new Option("--quality <name>", "by default, your own choice").choices(QUALITY_NAMES))
  .option("--seconds <seconds>", "of flight at each stop", "10")
  .option("--listen <port>", "the page's port on this machine; 0 is any free one", "0")
  .option("--no-open", "print the page's address without opening a browser")
  .option("--json", "print the report as JSON")
  .action(bench);
