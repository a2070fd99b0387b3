// @module-tag external
import { cpSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { connect } from "../../src/node/index.ts";
import { launch } from "../../src/node/local-process/launch.ts";
import { startSandbox } from "../../src/node/sandbox.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { teleloc } from "../scenarios/rig/whereabouts.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { openTab } from "./tab.ts";
import { launchThriftily } from "./thrift.ts";

const PATIENCE = { timeout: 90_000 };
const LIST = `<locations>
<loc name="&lt;b&gt;Bold&lt;/b&gt; Town" type="Town" NS="42.3" EW="33.6"/>
<loc name="Crypt" type="Dungeon" loc="0x01250126 30 -60 6"/>
<loc name="Portal to the Barrow" type="Portal" NS="42.4" EW="33.6" exitLoc="0x01250126 30 -60 6"/>
</locations>`;

// The tests share one visit, to a server whose files come with no list of places.
describeInBrowser("the map", { timeout: 300_000 }, () => {
  const credentials = { account: "rambler", password: "secret" };
  let home;
  let sandbox;
  let browser;
  let local;
  let tab;
  let landRequests = 0;
  const byRole = (role, name) => tab.page.getByRole(role, { name });
  const canvas = () => byRole("img", "Your surroundings");
  const isDrawn = () =>
    expect.poll(() => canvas().getAttribute("aria-busy"), PATIENCE).toBe("false");

  async function serve(port) {
    const server = { address: sandbox.host, port: sandbox.port };
    const venue = { kind: "server", datDir: join(home, "files"), server, credentials };
    local = await launch({ venue, port });
  }

  async function enter() {
    await tab.press("Log in");
    await tab.enterAs("Rambler");
    landRequests = 0;
    await tab.page.keyboard.press("F10");
  }

  async function pick(text) {
    writeFileSync(join(home, "picked.xml"), text);
    const chooser = tab.page.waitForEvent("filechooser");
    await byRole("button", "locations.xml").click();
    await (await chooser).setFiles(join(home, "picked.xml"));
  }

  beforeAll(async () => {
    [sandbox, browser] = await Promise.all([startSandbox(), launchThriftily()]);
    home = await mkdtemp(join(tmpdir(), "acdream-map-"));
    vi.stubEnv("ACDREAM_HOME", home);
    const filter = (path) => !path.endsWith(".xml");
    cpSync(sandbox.datDir, join(home, "files"), { recursive: true, filter });
    const bot = await connect({ ...sandbox, ...credentials, character: "Rambler", create: true });
    const arrived = bot.waitForEvent("arrived");
    bot.say(teleloc(spots.dungeon));
    await arrived;
    await bot.close();
    await serve(0);
    // Only a survey asks for a thousand records at once.
    const count = (request) => (landRequests += Number(request.postDataBuffer()?.length > 4000));
    const before = (page) => page.context().on("request", count);
    tab = await openTab(browser, local.url, { width: 960, height: 540, before });
    await enter();
    tab.page.setDefaultTimeout(PATIENCE.timeout);
  }, 120_000);
  afterAll(async () => {
    await browser?.close();
    await local?.close();
    await sandbox?.close();
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true });
  });

  test("shows the whole world from a dungeon, with land in the middle and sea round it", async () => {
    await tab.press("The whole world");
    const blueness = (share) =>
      canvas().evaluate((element, part) => {
        const [x, y] = [element.width * part, element.height * part];
        const [red, , blue] = element.getContext("2d").getImageData(x, y, 1, 1).data;
        return blue - red;
      }, share);
    await isDrawn();
    await expect.poll(() => blueness(0.64), PATIENCE).toBeLessThan(0);
    expect(landRequests).toBeGreaterThan(60);
    expect(await blueness(0.03)).toBeGreaterThan(30);
  });

  test("takes a list, names the line of a bad one, and keeps names as text", async () => {
    await pick(LIST.replace('EW="33.6"', 'EW="east"'));
    expect(await byRole("alert").textContent()).toMatch(/picked.xml. Line 2 is not a place/);
    await pick(LIST);
    await byRole("searchbox", "Find a place").fill("bold");
    await byRole("option", "<b>Bold</b> Town").click();
    expect(await byRole("region", "Arrow").textContent()).toBe("<b>Bold</b> TownBeyond a portal");
  });

  test("points the arrow at coordinates in chat, and takes a journey leg by leg", async () => {
    await tab.teleport(spots.town);
    await tab.page.evaluate(() => window.acdream.say("Meet me at 42.3N, 30.6E."));
    await byRole("log").getByRole("button", { name: "42.3N, 30.6E" }).dispatchEvent("click");
    await byRole("region", "Arrow").getByRole("img", { name: "91° to the left" }).waitFor();

    await byRole("searchbox", "Find a place").fill("crypt");
    await tab.page.keyboard.press("Enter");
    await tab.press("Show the way");
    await byRole("listbox", "Legs").getByText("Take Portal to the Barrow").waitFor();
    await tab.press("Go");
    await byRole("log").getByText("You have reached Crypt.").waitFor({ state: "attached" });
    expect((await tab.state()).position.cell).toBe(spots.dungeon.cell);
  });

  test("comes from the cache at the next visit, unless the files have changed", async () => {
    const { port } = new URL(local.url);
    const readsLand = async () => {
      await enter();
      await tab.press("The whole world");
      await tab.page.getByRole("option", { name: "<b>Bold</b> Town" }).waitFor();
      await tab.page.waitForFunction(() => {
        const map = document.querySelector(".map canvas");
        return map.getContext("2d").getImageData(9, 9, 1, 1).data[2] > 100;
      });
      return landRequests > 0;
    };
    await tab.page.reload();
    expect(await readsLand()).toBe(false);
    expect(tab.errors.filter((error) => !error.includes("readback"))).toEqual([]);

    await tab.page.goto("about:blank");
    await local.close();
    utimesSync(join(home, "files", "client_cell_1.dat"), 1, 1);
    await serve(Number(port));
    await tab.page.goto(local.url);
    expect(await readsLand()).toBe(true);
  });
});
