// @module-tag external
import { expect, onTestFinished, test } from "vitest";
import { launch } from "../../src/node/local-process/launch.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { openTab } from "../browser/tab.ts";
import { launchThriftily } from "../browser/thrift.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";

/** How many pixels of the markers' canvas are of a monster's red. */
const redPixels = (page) =>
  page.locator(".replay canvas").evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red > 120 && data[at + 1] < red * 0.6).length;
  });

describeConformance("the academy capture", () => {
  describeInBrowser("in the page", () => {
    test("plays on markers, and can be paused, sought and flown round", {
      timeout: 300_000,
    }, async () => {
      const file = conformancePath("captures", "retail-academy.pcap");
      const server = await launch({
        venue: { kind: "replay", datDir: await sandboxDatDir(), file },
        port: 0,
      });
      onTestFinished(() => server.close());
      const browser = await launchThriftily();
      onTestFinished(() => browser.close());
      const tab = await openTab(browser, server.url, { width: 800, height: 450 });
      const { page } = tab;
      const clock = page.getByRole("timer");
      const lines = page.getByRole("log").locator("p");
      async function seek(seconds) {
        await page.getByRole("slider", { name: "Time" }).fill(String(seconds));
        await page.locator('[role="timer"][aria-busy="false"]').waitFor();
        await tab.frames(2);
      }

      await tab.until(({ phase, position }) => phase === "replay" && position?.cell === 0x730301ad);
      await tab.press("Pause");
      await seek(665);
      const paused = await tab.state();
      const linesSoFar = await lines.count();
      await tab.frames(10);
      expect([await clock.textContent(), (await tab.state()).position]).toEqual([
        "11:05 of 15:50",
        paused.position,
      ]);
      expect(await redPixels(page)).toBeGreaterThan(200);
      await tab.screenshot("replay-fight");

      await tab.press("Free camera");
      const followed = await redPixels(page);
      await page.keyboard.down("s");
      await expect.poll(() => redPixels(page), { timeout: 60_000 }).toBeLessThan(followed / 2);
      await page.keyboard.up("s");
      await tab.press("Free camera");

      await seek(100);
      expect(await lines.count()).toBeLessThan(linesSoFar);
      expect(await page.getByRole("log").textContent()).toContain("tells you");

      await seek(900);
      await page.getByRole("combobox", { name: "Speed" }).selectOption("16");
      await tab.press("Play");
      await page.getByRole("button", { name: "Play", exact: true }).waitFor();
      expect(await clock.textContent()).toBe("15:50 of 15:50");
      await tab.screenshot("replay-end");
      expect(tab.errors).toEqual([]);
    });
  });
});
