import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { describeInBrowser, launchChromium } from "../../support/chromium.ts";

const [TABS, WRITES] = [2, 5];

async function serve(entry) {
  const lib = { entry, name: "held", formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false },
  });
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(`<script>${output[0].code}</script>`),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

describeInBrowser("at a gateway", { tags: "external", timeout: 60_000 }, () => {
  test("tabs that write one document at once lose no write", async () => {
    const url = await serve(join(import.meta.dirname, "held-in-page.js"));
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const context = await browser.newContext();
    const tabs = await Promise.all(Array.from({ length: TABS }, () => context.newPage()));
    await Promise.all(tabs.map((tab) => tab.goto(url)));
    async function addUp([name, writes]) {
      function addOne(document) {
        // A tab that is busy hears nothing of the other's writes.
        for (const end = Date.now() + 100; Date.now() < end; );
        return { count: (document?.count ?? 0) + 1 };
      }
      for (let left = writes; left > 0; left--)
        await window.storeOf(name).update("server", "variables", addOne);
    }
    await Promise.all(tabs.map((tab, at) => tab.evaluate(addUp, [`Tab ${at}`, WRITES])));
    const stored = await tabs[0].evaluate(() => window.storeOf("Ann").load("server", "variables"));
    expect(stored).toEqual({ count: TABS * WRITES });
  });
});
