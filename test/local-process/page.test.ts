// @module-tag external
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { describeInBrowser, launchLightly } from "../support/chromium.ts";
import { serveStandIns } from "./stand-ins.ts";

describeInBrowser("the page's side of the local process", () => {
  let browser: Browser;
  let pageDir = "";

  beforeAll(async () => {
    pageDir = mkdtempSync(join(tmpdir(), "acdream-"));
    const root = join(import.meta.dirname, "page");
    await build({ root, configFile: false, logLevel: "silent", build: { outDir: pageDir } });
    browser = await launchLightly();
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

  const offerIn = (page) => page.evaluate(() => harness.offer);
  const patiently = { timeout: 20_000 };

  test("a worker reads records", async () => {
    const page = await (await visit()).open();
    const found = await page.evaluate(() => harness.readInWorker([2, 3]));
    expect(found).toEqual(["portal 2", undefined]);
  });

  test("a second tab needs no token", async () => {
    const { local, open } = await visit();
    await offerIn(await open());
    expect(await offerIn(await open(local.origin))).toEqual({ server: local.game.endpoint });
  });

  test("a browser that was never given the token is told what to do", async () => {
    const { local, open } = await visit();
    await expect(offerIn(await open(local.origin))).rejects.toThrow("address that acdream printed");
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
