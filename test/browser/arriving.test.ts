// @module-tag external
import { afterAll, beforeAll, expect, test } from "vitest";
import { connect } from "../../src/node/index.ts";
import { launch } from "../../src/node/local-process/launch.ts";
import { startSandbox } from "../../src/node/sandbox.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { teleloc } from "../scenarios/rig/whereabouts.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { openTab } from "./tab.ts";
import { launchThriftily } from "./thrift.ts";

const PATIENCE = { timeout: 30_000 };

// The tests share one visit, in dungeons, which are quick to draw.
describeInBrowser("a travelling player's page", { timeout: 120_000 }, () => {
  const credentials = { account: "traveller", password: "secret" };
  let sandbox;
  let browser;
  let local;
  let tab;

  beforeAll(async () => {
    [sandbox, browser] = await Promise.all([startSandbox(), launchThriftily()]);
    const bot = await connect({ ...sandbox, ...credentials, character: "Ysolde", create: true });
    const arrived = bot.waitForEvent("arrived");
    bot.say(teleloc(spots.dungeon));
    await arrived;
    await bot.close();
    const server = { address: sandbox.host, port: sandbox.port };
    const venue = { kind: "server", datDir: sandbox.datDir, server, credentials };
    local = await launch({ venue, port: 0 });
    tab = await openTab(browser, local.url, { width: 640, height: 480 });
    await tab.press("Log in");
    await tab.enterAs("Ysolde");
  }, 120_000);
  afterAll(async () => {
    await browser?.close();
    await local?.close();
    await sandbox?.close();
  });

  test("centres a dragged map again after a teleport", async () => {
    await tab.page.keyboard.press("F10");
    const map = tab.page.getByRole("img", { name: "Your surroundings" });
    const showsPlayerInMiddle = () =>
      map.evaluate((canvas) => {
        const pixel = canvas
          .getContext("2d")
          .getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
        return pixel.data.every((channel) => channel > 240);
      });
    await expect.poll(showsPlayerInMiddle, PATIENCE).toBe(true);
    const { x, y, width, height } = await map.boundingBox();
    await tab.page.mouse.move(x + width / 4, y + height / 2);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
    await tab.page.mouse.up();
    await expect.poll(showsPlayerInMiddle, PATIENCE).toBe(false);
    await tab.teleport(spots.undercroft);
    await expect.poll(showsPlayerInMiddle, PATIENCE).toBe(true);
    await tab.screenshot("map-after-teleport");
    await tab.page.keyboard.press("F10");
  });

  test("reports a tick that throws, once, and plays on", async () => {
    await tab.page.evaluate(() => {
      const { send } = WebSocket.prototype;
      let failures = 3;
      WebSocket.prototype.send = () => {
        if (--failures === 0) WebSocket.prototype.send = send;
        throw new Error("out of order");
      };
    });
    await tab.page.waitForFunction(() => String(WebSocket.prototype.send).includes("native"));
    await tab.teleport(spots.dungeon);
    expect(await tab.page.getByRole("log").getByText("out of order").count()).toBe(1);
    expect(tab.errors).toContain("out of order");
  });

  test("arrives while its tab is hidden", async () => {
    await tab.page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await tab.teleport(spots.undercroft);
    expect((await tab.state()).onGround).toBe(true);
  });
});
