// @module-tag external
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { hex } from "../../src/common/hex.ts";
import { connect } from "../../src/node/index.ts";
import { launch } from "../../src/node/local-process/launch.ts";
import { startSandbox } from "../../src/node/sandbox.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { openTab } from "./tab.ts";
import { launchThriftily } from "./thrift.ts";

const PATIENCE = { timeout: 60_000 };

// The tests share one visit, since entering the world is what takes the time.
describeInBrowser("the main screen", { timeout: 180_000 }, () => {
  const login = { account: "player", password: "secret" };
  let home;
  let sandbox;
  let browser;
  let local;
  let friend;
  let tab;

  async function inDungeon(account, character) {
    // One who starts with no spells and no components.
    const create = { profession: "Shield-Bearer" };
    const bot = await connect({ ...sandbox, ...login, account, character, create });
    const arrived = bot.waitForEvent("arrived");
    const { cell, x, y, z } = sandbox.places.dungeon;
    bot.say(`@teleloc ${hex(cell)} ${x} ${y} ${z}`);
    await arrived;
    return bot;
  }

  async function visit() {
    const server = { address: sandbox.host, port: sandbox.port };
    const venue = { kind: "server", datDir: sandbox.datDir, server, credentials: login };
    local = await launch({ venue, port: 0 });
    tab = await openTab(browser, local.url, { width: 640, height: 360 });
    await tab.press("Log in");
    await tab.enterAs("Ysolde");
  }

  const byRole = (role, name) => tab.page.getByRole(role, { name, exact: true });
  const logged = (text) => tab.page.getByRole("log").getByText(text).last().waitFor();
  const say = (line) => tab.page.evaluate((text) => window.acdream.say(text), line);
  async function keys(...names) {
    for (const name of names) await tab.page.keyboard.press(name);
  }

  beforeAll(async () => {
    sandbox = await startSandbox();
    home = await mkdtemp(join(tmpdir(), "acdream-"));
    vi.stubEnv("ACDREAM_HOME", home);
    browser = await launchThriftily();
    await (await inDungeon(login.account, "Ysolde")).close();
    friend = await inDungeon("friend", "Tristan");
    await visit();
  }, 300_000);
  afterEach(() => expect(tab.errors).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    await Promise.all([friend?.close(), local?.close()]);
    await sandbox?.close();
    vi.unstubAllEnvs();
    await rm(home, { recursive: true, force: true });
  });

  test("shows a tell as text, marks its tab, and answers it by the reply key", async () => {
    await byRole("tab", "Combat").click();
    friend.say("/tell Ysolde, <b>café</b>?");
    await byRole("tab", "Tells unread").click();
    await logged('Tristan tells you, "<b>café</b>?"');

    const answer = friend.waitForEvent("chat", { where: ({ kind }) => kind === "tell" });
    await keys("Shift+Enter");
    await tab.page.keyboard.type("wasd 123");
    await keys("Enter");
    expect(await answer).toMatchObject({ text: "wasd 123" });
    await byRole("tab", "All").click();
  });

  test("completes commands, recalls lines, and keeps a line that cannot be sent", async () => {
    const box = byRole("textbox", "Chat");
    await keys("/", "l", "o", "c", "Tab", "Enter");
    await logged("Your location is");
    await keys("Enter", "ArrowUp");
    expect(await box.inputValue()).toBe("/loc");
    await box.fill("雪");
    await keys("Enter");
    await logged("雪");
    expect(await box.inputValue()).toBe("雪");
    await box.fill("");
    await keys("Escape");
  });

  test("keeps what was typed when a name is clicked, and when a tell fails", async () => {
    const box = byRole("textbox", "Chat");
    friend.say("over here");
    await logged("over here");
    await box.fill("half a thought");
    await tab.page.getByRole("log").getByText("Tristan", { exact: true }).last().click();
    await tab.page.keyboard.type("!");
    expect(await box.inputValue()).toBe("/tell Tristan, half a thought!");
    await box.fill("/tell Nobody, a long story");
    await keys("Enter");
    await logged("Nobody of that name");
    await expect.poll(() => box.inputValue()).toBe("/tell Nobody, a long story");
    await keys("/", "r", "Space");
    expect(await box.inputValue()).toBe("/tell Tristan, ");
    await box.fill("");
    await keys("Escape");
  });

  test("asks before /die", async () => {
    await keys("/", "d", "i", "e", "Enter");
    await tab.page.getByRole("dialog", { name: "Kill your character?" }).waitFor();
    await byRole("button", "Cancel").click();
  });

  test("refuses a line for a fellowship that has ended, and keeps it", async () => {
    const [box, list] = [byRole("textbox", "Chat"), byRole("combobox", "Speak to")];
    await keys("F4");
    await tab.page.getByRole("dialog", { name: "Company" }).getByRole("textbox").fill("Ramblers");
    await keys("Enter");
    await logged("You have formed the fellowship Ramblers.");
    await list.focus();
    await list.selectOption("Fellowship");
    await keys("Enter");
    await tab.page.keyboard.type("our secret");
    await tab.page.getByRole("button", { name: /^Leave$/ }).dispatchEvent("click");
    await logged("fellowship Ramblers.");
    await tab.page
      .getByRole("option", { name: "Fellowship (gone)" })
      .waitFor({ state: "attached" });
    await box.press("Enter");
    await logged("You are not in a fellowship.");
    expect(await box.inputValue()).toBe("our secret");
    await box.fill("");
    await list.selectOption("Say");
    await keys("Escape", "Escape");
  });

  test("finds a rebound key and a moved window again after a restart on another port", async () => {
    await keys("F11");
    await byRole("tab", "Keys").click();
    await byRole("button", "Map, key 1: F10").click();
    await keys("j", "Escape", "j");
    const map = () => byRole("dialog", "Map").boundingBox();
    const first = await map();
    await tab.page.mouse.move(first.x + 60, first.y + 6);
    await tab.page.mouse.down();
    await tab.page.mouse.move(first.x + 10, first.y + 26);
    await tab.page.mouse.up();
    await expect.poll(async () => (await map()).x).toBeCloseTo(first.x - 50, 0);
    const moved = await map();
    expect(await byRole("dialog", "Options").count()).toBe(0);
    const stored = () => readFile(join(home, "settings.json"), "utf8");
    await expect.poll(stored, PATIENCE).toContain("placements");

    await say("/logout");
    await tab.page.getByRole("option", { name: "Ysolde" }).waitFor();
    await tab.page.close();
    await local.close();
    await visit();
    await keys("j");
    expect(await map()).toEqual(moved);
    await keys("Escape");
  });

  test("lists components as they come to be needed and carried", async () => {
    await keys("F5");
    await byRole("tab", "Components").click();
    const nettles = byRole("list", "Components")
      .getByRole("listitem")
      .filter({ hasText: "Nettle" });
    await tab.page.getByText("You carry no components, and need none.").waitFor();
    await say("@addspell 2");
    await nettles.getByText("none").waitFor();
    await say("@ci sandbox-component-7 3");
    await nettles.getByText("3").waitFor();
    await keys("Escape");
  });

  test("follows vitals, and a target's health through a fight by the keys", async () => {
    const shown = (name) => byRole("meter", name).evaluate((meter) => meter.value / meter.max);
    await say("@sethealth 7");
    await expect.poll(() => shown("Health"), PATIENCE).toBeLessThan(0.5);
    await say("@heal");
    await say("@create sandbox-barrow-king-tame");
    await expect
      .poll(async () => {
        await keys("Quote");
        return byRole("region", "Selection").allTextContents();
      }, PATIENCE)
      .toEqual([expect.stringContaining("Barrow King")]);
    await keys("End");
    await byRole("slider", "Power").waitFor();
    await expect.poll(() => shown("Target's health"), PATIENCE).toBeLessThan(1);
    await logged(/^You \w+ Barrow King for/);
  });
});
