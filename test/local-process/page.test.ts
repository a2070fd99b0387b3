import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { describeInBrowser, launchChromium } from "../support/chromium.ts";
import { serveStandIns } from "./stand-ins.ts";

describeInBrowser("the page's side of the local process", () => {
  let browser: Browser;
  let pageDir = "";

  beforeAll(async () => {
    pageDir = mkdtempSync(join(tmpdir(), "acdream-"));
    const root = join(import.meta.dirname, "page");
    await build({ root, configFile: false, logLevel: "silent", build: { outDir: pageDir } });
    browser = await launchChromium();
  });

  afterAll(async () => {
    await browser?.close();
    rmSync(pageDir, { recursive: true });
  });

  async function visit() {
    const local = await serveStandIns({ pageDir });
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    const open = async (url = local.url) => {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    };
    return { local, context, open };
  }

  const guestOf = (page) => page.evaluate(async () => (await harness.offer).guest);
  const patiently = { timeout: 20_000 };

  test("a worker reads records", async () => {
    const page = await (await visit()).open();
    const found = await page.evaluate(() => harness.readInWorker([2, 3]));
    expect(found).toEqual(["portal 2", undefined]);
  });

  test("each tab is its own guest, and stays so when reloaded", async () => {
    const { local, context, open } = await visit();
    const first = await open();
    const guest = await guestOf(first);
    await first.reload();
    expect(await guestOf(first)).toEqual(guest);

    const withoutToken = await open(local.origin);
    // A tab that a page opens starts with a copy of its memory, as a duplicated tab does.
    const [duplicate] = await Promise.all([
      context.waitForEvent("page"),
      first.evaluate(() => void window.open(location.href)),
    ]);
    await duplicate.waitForLoadState();
    const guests = [guest, await guestOf(withoutToken), await guestOf(duplicate)];
    expect(new Set(guests.map(({ account }) => account)).size).toBe(3);
  });

  test("a browser that was never given the token is told what to do", async () => {
    const { local, open } = await visit();
    await expect(guestOf(await open(local.origin))).rejects.toThrow("address that acdream printed");
  });

  test("the relay carries datagrams, and says so when the process stops", async () => {
    const { local, open } = await visit();
    const page = await open();
    await page.evaluate(() => harness.greet());
    await expect.poll(() => local.game.texts(), patiently).toEqual(["hello"]);
    local.game.send(1, local.game.heard()[0].from, "!");
    const { address, port } = local.game.endpoint;
    await expect
      .poll(() => page.evaluate(() => harness.transport.receive()), patiently)
      .toEqual([{ from: { address, port: port + 1 }, bytes: new Uint8Array([33]) }]);

    await local.close();
    const failure = () => page.evaluate(() => harness.transport.failure);
    await expect.poll(failure, patiently).toContain("acdream has stopped");
  });

  test.each([
    ["is closed", (page) => page.close()],
    ["goes elsewhere", (page) => page.goto("about:blank")],
    [
      "crashes",
      async (page) => {
        const devtools = await page.context().newCDPSession(page);
        devtools.send("Page.crash").catch(() => undefined);
      },
    ],
  ])("a tab that %s without a word still says goodbye", async (_, end) => {
    const { local, open } = await visit();
    const page = await open();
    await page.evaluate(() => harness.greet());
    await expect.poll(() => local.game.texts(), patiently).toEqual(["hello"]);
    await end(page);
    await expect.poll(() => local.game.texts(), patiently).toEqual(["hello", "goodbye"]);
  });
});
