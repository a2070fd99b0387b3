import { setTimeout } from "node:timers/promises";
import { formatLocation } from "../../src/geometry/locations.ts";
import { keepPicture } from "./thrift.ts";

/** Software drawing on a busy machine is slow, and no test depends on how slow. */
const PATIENCE = { timeout: 90_000, interval: 50 };

/** The real page in a tab, driven as a player would. `errors` has all that it logged as wrong. */
export async function openTab(browser, url, { width = 480, height = 270, before } = {}) {
  const page = await browser.newPage({ viewport: { width, height } });
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    const isNoise = message.text().includes("GPU stall");
    if (["error", "warning"].includes(message.type()) && !isNoise) errors.push(message.text());
  });
  await before?.(page);
  await page.goto(url);

  const state = () => page.evaluate(() => window.acdream.state());
  // Benchmarks use this too, outside Vitest.
  async function until(isSo) {
    const deadline = Date.now() + PATIENCE.timeout;
    for (;;) {
      const now = await state();
      if (isSo(now)) return now;
      if (Date.now() > deadline)
        throw new Error(`Still waiting for ${isSo}, with ${JSON.stringify(now)}`);
      await setTimeout(PATIENCE.interval);
    }
  }
  const press = (name) => page.getByRole("button", { name, exact: true }).click();

  /** Holds a key until the state is as wanted. */
  async function hold(key, isSo) {
    await page.keyboard.down(key);
    const reached = await until(isSo);
    await page.keyboard.up(key);
    return reached;
  }

  /** Lets the game run for this many of its frames. */
  const frames = (count) =>
    page.evaluate(async (wanted) => {
      for (let frame = 0; frame < wanted; frame++) await new Promise(requestAnimationFrame);
    }, count);

  /** From the character list. */
  async function enterAs(name) {
    await page.getByRole("option", { name }).dblclick();
    await until(({ phase }) => phase === "world");
  }

  async function teleport(spot) {
    const line = `@teleloc ${formatLocation(spot).replace(/[[\]]/g, "")}`;
    await page.evaluate((text) => window.acdream.say(text), line);
    await until(({ phase, position }) => phase === "world" && isNear(position, spot));
  }

  const screenshot = (name) => keepPicture(page, name);
  return { page, errors, state, until, press, enterAs, hold, frames, teleport, screenshot };
}

/** Gives what the help window puts on the clipboard. */
export async function copyReport({ page, press }) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.keyboard.press("F1");
  await press("Copy the doctor's report");
  await page.getByText("Copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

function isNear({ cell, x, y }, spot) {
  return cell === spot.cell && Math.hypot(x - spot.origin.x, y - spot.origin.y) < 0.5;
}
