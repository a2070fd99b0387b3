import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { openTab } from "../test/browser/tab.ts";
import { launchChromium } from "../test/support/find-chromium.ts";
import { atMost, median, type Result, reported } from "./result.ts";

const ROOT = join(import.meta.dirname, "..");
const STARTS = 5;

/** A locator would look again only every half second, once it had missed a few times. */
const PRESS_PLAY = `new Promise(function look(resolve) {
  const button = document.querySelector(".invitation .primary");
  if (button) resolve(button.click());
  else setTimeout(look, 10, resolve);
})`;

/** Every chunk and worker, whether or not a visit loads it. */
function gzippedPageBytes(): number {
  const folder = join(ROOT, "dist/page");
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(js|css|html)$/.test(name))
    .reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
}

/** Seconds from typing `npm start`, with a browser open and the button pressed as it appears. */
async function start(browser: Browser): Promise<{ served: number; playing: number }> {
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  const npm = spawn("npm start --silent -- --no-open", {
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
      await page.evaluate(PRESS_PLAY);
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

export default async function measure(): Promise<Result[]> {
  const browser = await launchChromium();
  try {
    await start(browser);
    const starts = [];
    while (starts.length < STARTS) starts.push(await start(browser));
    return [
      atMost("the page's code, gzipped", gzippedPageBytes() / 1000, "KB", 500),
      reported("a second npm start serves the page", median(starts.map((s) => s.served)), "s"),
      atMost("a second npm start reaches the world", median(starts.map((s) => s.playing)), "s", 3),
    ];
  } finally {
    await browser.close();
  }
}
