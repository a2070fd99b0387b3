// @module-tag external
import { afterAll, beforeAll, expect, test } from "vitest";
import { isIndoors } from "../../src/geometry/cell-id.ts";
import { launch } from "../../src/node/local-process/launch.ts";
import { places } from "../../src/sandbox/content/places.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { openTab } from "./tab.ts";
import { launchThriftily } from "./thrift.ts";

describeInBrowser("a first visit to the sandbox", () => {
  let server;
  let browser;
  beforeAll(async () => {
    server = await launch({ venue: { kind: "sandbox" }, port: 0 });
    browser = await launchThriftily();
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  test("leads through the town, a portal and three rooms to a wall", {
    timeout: 300_000,
  }, async () => {
    const tab = await openTab(browser, server.url, { width: 640, height: 360 });
    await tab.press("Play the sandbox");
    const inTown = await tab.until(({ phase, drawCalls }) => phase === "world" && drawCalls > 3);
    expect(inTown).toMatchObject({ onGround: true, position: { cell: places.town.cell } });
    await tab.screenshot("town");

    await tab.hold("w", ({ phase }) => phase === "portal");
    const arrived = await tab.until(({ phase }) => phase === "world");
    expect(arrived).toMatchObject({ onGround: true, position: { cell: places.dungeon.cell } });
    expect(arrived.position.z).toBeCloseTo(places.dungeon.z, 1);
    await tab.screenshot("dungeon");

    const cells = new Set();
    const wall = places.dungeon.y + 45;
    await tab.page.keyboard.down("w");
    await tab.until(({ position }) => cells.add(position.cell) && position.y > wall - 1);
    await tab.frames(40);
    const { position, onGround } = await tab.state();
    await tab.screenshot("wall");

    expect(position.y).toBeLessThan(wall - 0.3);
    expect(onGround).toBe(true);
    expect([...cells].filter(isIndoors).length).toBeGreaterThanOrEqual(3);
    expect(tab.errors).toEqual([]);
  });
});
