// @module-tag external
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { hex } from "../../src/common/hex.ts";
import { connect } from "../../src/node/index.ts";
import { launch } from "../../src/node/local-process/launch.ts";
import { startSandbox } from "../../src/node/sandbox.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { openTab } from "./tab.ts";
import { launchThriftily } from "./thrift.ts";

const SMALL = { width: 480, height: 360 };

describeInBrowser("the page, given a player's own files and server", () => {
  let sandbox;
  let browser;
  beforeAll(async () => {
    sandbox = await startSandbox();
    browser = await launchThriftily();
  });
  afterAll(async () => {
    await browser?.close();
    await sandbox?.close();
  });

  async function open(credentials, { port = sandbox.port, before } = {}) {
    const server = { address: sandbox.host, port };
    const venue = { kind: "server", datDir: sandbox.datDir, server, credentials };
    const local = await launch({ venue, port: 0 });
    const tab = await openTab(browser, local.url, { ...SMALL, before });
    onTestFinished(async () => {
      await tab.page.close();
      await local.close();
    });
    return { ...tab, problem: () => tab.page.getByRole("alert").textContent() };
  }

  /** Makes the account, and leaves its character in the dungeon, which is quick to draw. */
  async function prepare(name) {
    const login = { account: name, password: "secret" };
    const bot = await connect({ ...sandbox, ...login, character: name, create: true });
    const arrived = new Promise((resolve) => bot.on("arrived", resolve));
    const { cell, x, y, z } = sandbox.places.dungeon;
    bot.say(`@teleloc ${hex(cell)} ${x} ${y} ${z}`);
    await arrived;
    await bot.close();
    return login;
  }

  async function enter(name, options) {
    const tab = await open(await prepare(name), options);
    await tab.press("Log in");
    await tab.enterAs(name);
    return tab;
  }

  test("says so when there is no WebGL2", async () => {
    const before = (page) =>
      page.addInitScript(() => {
        HTMLCanvasElement.prototype.getContext = () => null;
      });
    const tab = await open({ account: "", password: "" }, { before });
    expect(await tab.problem()).toMatch(/cannot draw with WebGL2/);
  });

  test("says so when the password is wrong, and keeps it out of the address", async () => {
    const tab = await open({ ...(await prepare("Forgetful")), password: "wrong" });
    await tab.press("Log in");
    expect(await tab.problem()).toMatch(/password/);
    expect(tab.page.url()).not.toContain("wrong");
  });

  test("says so when the server does not answer", async () => {
    const silent = createSocket("udp4").bind(0, "127.0.0.1");
    await once(silent, "listening");
    onTestFinished(() => silent.close());
    const before = (page) => page.clock.install();
    const tab = await open({ account: "a", password: "b" }, { ...silent.address(), before });
    const asked = once(silent, "message");
    await tab.press("Log in");
    await asked;
    await tab.page.clock.fastForward(20_000);
    expect(await tab.problem()).toMatch(/does not answer/);
  });

  test("goes on running in a hidden tab, and gives the keys to chat", async () => {
    const tab = await enter("Hidden");
    await tab.page.keyboard.press("q");
    await tab.page.keyboard.press("Enter");
    await tab.page.keyboard.type("sss <b>");
    await tab.page.keyboard.press("Enter");
    await tab.page.getByRole("log").getByText("sss <b>").waitFor();
    await tab.teleport(spots.dungeon);

    await tab.page.keyboard.press("q");
    await tab.page.evaluate(() => {
      // A headless browser hides no tab, so this does what hiding does.
      window.requestAnimationFrame = () => 0;
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    const { position } = await tab.state();
    await tab.until((now) => now.position.y > position.y + 5);
    expect(tab.errors).toEqual([]);
  });

  test("ends mouse-look over a panel and on losing focus, and leaves the keys alone", async () => {
    const before = (page) =>
      page.addInitScript(() => {
        Element.prototype.requestPointerLock = () => undefined;
      });
    const tab = await enter("Looker", { before });
    const { mouse } = tab.page;
    const panel = await tab.page.getByRole("log").boundingBox();
    const endings = [
      () => mouse.move(panel.x + 20, panel.y + 20),
      () => tab.page.evaluate(() => dispatchEvent(new Event("blur"))),
    ];
    for (const end of endings) {
      await mouse.move(SMALL.width / 2, SMALL.height / 3);
      await mouse.down({ button: "right" });
      await end();
      await tab.frames(3);
      await mouse.move(SMALL.width / 2, SMALL.height / 3);
      await tab.frames(3);
      const { heading } = await tab.state();
      await mouse.move(SMALL.width / 2 + 60, SMALL.height / 3);
      await tab.frames(10);
      await mouse.up({ button: "right" });
      expect((await tab.state()).heading).toBeCloseTo(heading);
    }

    const { position } = await tab.state();
    await tab.page.keyboard.down("w");
    await mouse.move(panel.x + 20, panel.y + 20);
    await tab.until((now) => now.position.y > position.y + 3);
  });

  test("starts a crashed worker again, and loses no load", async () => {
    const tab = await enter("Unlucky");
    for (const worker of tab.page.workers()) {
      await worker.evaluate(() => {
        self.fetch = () => {
          setTimeout(() => reportError(new Error("out of memory")));
          return new Promise(() => {});
        };
      });
    }
    await tab.teleport(spots.undercroft);
    expect((await tab.state()).onGround).toBe(true);
    expect(tab.errors).toContainEqual(expect.stringContaining("A loading worker stopped"));
  });

  test("logs the character out at once when its tab closes", async () => {
    const tab = await enter("Leaver");
    const watcher = await connect({ ...sandbox, ...(await prepare("Watcher")) });
    onTestFinished(() => watcher.close());
    const seesLeaver = () => watcher.objects().some(({ name }) => name.endsWith("Leaver"));
    await expect.poll(seesLeaver, { timeout: 30_000 }).toBe(true);
    await tab.page.close();
    // The server would wait a minute for a client that had only gone quiet.
    await expect.poll(seesLeaver, { timeout: 30_000 }).toBe(false);
  });
});
