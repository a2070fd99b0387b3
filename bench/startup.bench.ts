import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { formatLocation } from "../src/geometry/locations.ts";
import { connect } from "../src/node/index.ts";
import { type Sandbox, startSandbox } from "../src/node/sandbox.ts";
import { denseSpots } from "../src/sandbox/content/dense/places.ts";
import { openTab } from "../test/browser/tab.ts";
import { launchChromium } from "../test/support/find-chromium.ts";
import { atMost, median, type Result, reported } from "./result.ts";

const ROOT = join(import.meta.dirname, "..");
const STARTS = 5;
const TARGET_SECONDS = 2.5;
const PASSWORD = "secret";

/** What is typed after `npm start`, and what is then clicked in the page. */
interface Way {
  readonly flags: readonly string[];
  readonly selector: string;
  readonly event: "click" | "dblclick";
}

const SANDBOX: Way = { flags: [], selector: ".invitation .primary", event: "click" };

/** A locator would look again only every half second, once it had missed a few times. */
const press = ({ selector, event }: Way): string => `new Promise(function look(resolve) {
  const target = document.querySelector("${selector}");
  if (target) resolve(target.dispatchEvent(new MouseEvent("${event}", { bubbles: true })));
  else setTimeout(look, 10, resolve);
})`;

/** As a launcher starts it, for a character who was left in the busy town. */
async function wayToMarket(server: Sandbox, number: number): Promise<Way> {
  const letter = String.fromCharCode("a".charCodeAt(0) + number);
  const login = { account: `starter${letter}`, password: PASSWORD, character: `Starter${letter}` };
  const bot = await connect({ ...server, ...login, create: true });
  const arrived = bot.waitForEvent("arrived");
  bot.say(`@teleloc ${formatLocation(denseSpots.market).replace(/[[\]]/g, "")}`);
  await arrived;
  await bot.close();
  const host = `${server.host}:${server.port}`;
  const flags = [
    "--dat-dir",
    `"${server.datDir}"`,
    "-h",
    host,
    "-a",
    login.account,
    "-v",
    PASSWORD,
  ];
  return { flags, selector: "[role=option]", event: "dblclick" };
}

/** Every chunk and worker, whether or not a visit loads it. */
function gzippedPageBytes(): number {
  const folder = join(ROOT, "dist/page");
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(js|css|html)$/.test(name))
    .reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
}

/** Seconds from typing `npm start`, with a browser open and the button pressed as it appears. */
async function start(browser: Browser, way: Way): Promise<{ served: number; playing: number }> {
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  const npm = spawn(["npm start --silent -- --no-open", ...way.flags].join(" "), {
    cwd: ROOT,
    shell: true,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(npm, "close");
  try {
    for await (const line of createInterface(npm.stdout)) {
      const url = line.match(/http:\S+/)?.[0];
      if (!url) continue;
      const served = elapsed();
      const { page, until } = await openTab(browser, url, { width: 160, height: 90 });
      await page.evaluate(press(way));
      await until(({ phase }) => phase === "world");
      const playing = elapsed();
      await page.close();
      return { served, playing };
    }
    throw new Error("npm start printed no address.");
  } finally {
    npm.stdout.resume();
    process.kill(-(npm.pid as number), "SIGINT");
    await ended;
  }
}

/** The first start is not counted. */
async function secondStarts(browser: Browser, where: string, ways: Way[]): Promise<Result[]> {
  const all = [];
  for (const way of ways) all.push(await start(browser, way));
  const starts = all.slice(1);
  const [served, playing] = [starts.map((s) => s.served), starts.map((s) => s.playing)].map(median);
  return [
    reported(`a second start, ${where}: serves the page`, served, "s"),
    atMost(`a second start, ${where}: reaches the world`, playing, "s", TARGET_SECONDS),
  ];
}

async function startsOnDenseFiles(browser: Browser): Promise<Result[]> {
  const server = await startSandbox({ preset: "dense" });
  try {
    const ways: Way[] = [];
    while (ways.length <= STARTS) ways.push(await wayToMarket(server, ways.length));
    return await secondStarts(browser, "on the dense preset's server", ways);
  } finally {
    await server.close();
  }
}

export default async function measure(): Promise<Result[]> {
  const browser = await launchChromium();
  try {
    return [
      atMost("the page's code, gzipped", gzippedPageBytes() / 1000, "KB", 500),
      ...(await secondStarts(browser, "in the sandbox", Array(STARTS + 1).fill(SANDBOX))),
      ...(await startsOnDenseFiles(browser)),
    ];
  } finally {
    await browser.close();
  }
}
