import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { launch } from "../../src/node/local-process/launch.ts";
import { launchLightly } from "../support/find-chromium.ts";

/** Builds the page in `root`, serves it with the local process, and opens it in Chromium. */
export async function openPage({
  root,
  venue,
  width = 320,
  height = 240,
  launchBrowser = launchLightly,
}) {
  const pageDir = await mkdtemp(join(tmpdir(), "acdream-page-"));
  const configFile = join(import.meta.dirname, "../../vite.config.ts");
  await build({ configFile, root, logLevel: "error", build: { outDir: pageDir } });
  const server = await launch({ venue, port: 0, pageDir });
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width, height } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    const isNoise = message.text().includes("GPU stall");
    if (["error", "warning"].includes(message.type()) && !isNoise) errors.push(message.text());
  });
  await page.goto(server.url);
  async function close() {
    await browser.close();
    await server.close();
    await rm(pageDir, { recursive: true });
  }
  return { page, errors, close };
}

/** Draws views of the DAT files in `datDir`. `show` takes `{at, heading, pitch, time, actors}`. */
export async function openHarness(datDir, options = {}) {
  const venue = { kind: "explorer", datDir };
  const opened = await openPage({ root: import.meta.dirname, venue, ...options });
  const { page } = opened;
  await page.waitForFunction(() => window.harness);
  const call = (name, ...args) =>
    page.evaluate(([method, values]) => window.harness[method](...values), [name, args]);

  async function picture(method = "snapshot") {
    const { width, height, rgba } = await call(method);
    const bytes = Buffer.from(rgba, "base64");
    const at = (x, y) => (Math.floor(y * height) * width + Math.floor(x * width)) * 4;
    /** `x` and `y` run from 0 to 1, from the top left. */
    const colourAt = (x, y) => [...bytes.subarray(at(x, y), at(x, y) + 3)];
    return { width, height, bytes, colourAt };
  }

  return { ...opened, call, picture, show: (view) => call("show", view) };
}
