// @module-tag external
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { runningGames } from "../../src/node/bots/ticker.ts";
import { dataFolder } from "../../src/node/home.ts";
import { places } from "../../src/sandbox/content/places.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { HUNTERS_LAYOUT } from "../support/window-layouts.ts";
import { PATIENCE } from "./hero.ts";
import { Venue } from "./venue.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 300_000 });

describeInBrowser("chat, by keyboard", () => {
  let venue;
  let hero;
  let friend;

  const poll = (look) => expect.poll(look, { timeout: PATIENCE / 3 });
  const region = (name) => hero.page.getByRole("region", { name });
  const mainLog = () => hero.page.getByRole("log", { name: "Chat log" });

  /** The texts of the lines that are within the main log's frame. */
  const inView = () =>
    mainLog().evaluate((log) => {
      const frame = log.getBoundingClientRect();
      const isIn = ({ top, bottom }) => bottom > frame.top + 2 && top < frame.bottom - 2;
      const lines = [...log.querySelectorAll("p")].filter((line) =>
        isIn(line.getBoundingClientRect()),
      );
      return lines.map((line) => line.textContent);
    });

  async function tabTo(control) {
    for (
      let presses = 0;
      !(await control.evaluate((it) => it === document.activeElement));
      presses++
    ) {
      if (presses > 40) throw new Error("Tab does not come to it.");
      await hero.press("Tab");
    }
  }

  /** Each is refused, in a line that has its number. */
  const flood = (first, count) =>
    hero.page.evaluate(
      ([from, many]) => {
        for (let at = from; at < from + many; at++) window.acdream.say(`/loadui none ${at}`);
      },
      [first, count],
    );

  async function arrive(bot) {
    const { cell, x, y, z } = places.dungeon;
    const arrived = bot.waitForEvent("arrived");
    bot.say(`@teleloc 0x${cell.toString(16)} ${x} ${y} ${z}`);
    await arrived;
  }

  beforeAll(async () => {
    venue = await Venue.open();
    const { bot } = await venue.standIn("Isolde");
    await arrive(bot);
    const [game] = runningGames();
    const options = { ...game.options.described, interfaceSettings: HUNTERS_LAYOUT };
    game.act({ type: "SaveOptions", options });
    await bot.logOut();
    [hero, friend] = await Promise.all([venue.visit(), venue.bringBot("Corwin")]);
    await hero.click("Enter the world");
    await Promise.all([hero.reaches("world"), arrive(friend)]);
    for (const popup of await hero.button("OK").all()) await popup.click();
  });
  afterEach(async ({ task }) => {
    if (task.result.state === "fail") await hero.screenshot(`failure ${task.name}`);
    expect(hero.errors).toEqual([]);
  });
  afterAll(() => venue?.close());

  test("retail's layout is offered, and can be taken and given back", async () => {
    await hero.window("Your retail layout").focus();
    await hero.screenshot("retail offer");
    await hero.press("Tab", "Enter");
    await region("Chat window Hunt").waitFor();
    expect((await region("Radar").boundingBox()).x).toBeLessThan(20);
    await hero.screenshot("retail layout");
    await hero.say("/loadui previous");
    await region("Chat window Hunt").waitFor({ state: "detached" });
    expect(await hero.window("Your retail layout").count()).toBe(0);
  });

  test("a new window shows what its filter lets through, and speaks", async () => {
    await hero.press("Enter");
    await tabTo(hero.button("Filter and windows"));
    await hero.press("Enter");
    await tabTo(hero.button("Add a window"));
    await hero.press("Enter");
    const log = region("Chat window Tells").getByRole("log");
    const name = `Isolde${venue.tag}`;
    friend.speak("Aloud");
    await friend.tell(name, "Psst");
    await hero.sees("Psst", log);
    expect(await log.getByText("Aloud").count()).toBe(0);
    await tabTo(hero.page.getByRole("checkbox", { name: "Nearby" }));
    await hero.press("Space");
    await hero.sees("Aloud", log);
    await hero.screenshot("chat options");
    await hero.press("Escape", "Escape");

    const answer = friend.waitForEvent("chat", { where: ({ kind }) => kind === "tell" });
    await hero.type("Chat in Tells", "/r Yes?");
    await hero.press("Enter");
    expect((await answer).text).toBe("Yes?");
    await hero.type("Chat in Tells", "/clear");
    await hero.press("Enter");
    await log.getByText("Psst").waitFor({ state: "detached" });
    await hero.sees("Psst", mainLog());
  });

  test("10,000 lines are kept, few are drawn, and what is being read stays in view", async () => {
    await flood(0, 10_500);
    await poll(async () => (await inView()).at(-1)).toContain('"none 10499"');
    expect(await mainLog().locator("p").count()).toBeLessThan(100);
    await hero.press("Enter", "Control+Home");
    await poll(async () => (await inView())[0]).toMatch(/"none 50\d"/);

    await hero.press("Control+KeyF");
    await hero.keyboard.type('NONE 777"');
    await hero.sees("10 of 10");
    await hero.press("Enter", "Enter");
    await hero.sees("8 of 10");
    await poll(async () => (await inView()).join()).toContain('"none 7777"');
    await hero.screenshot("chat search");
    const before = await inView();
    await flood(10_500, 30);
    await hero.settle();
    await poll(inView).toEqual(before);

    await tabTo(hero.button("Show only the matches"));
    await hero.press("Enter");
    await poll(() => mainLog().locator("p").count()).toBe(10);
    await tabTo(hero.button("End the search"));
    await hero.press("Enter");
    await poll(async () => (await inView()).join()).toContain('"none 10529"');
  });

  test("keys split a stack, give part of it and drop the rest", async () => {
    await hero.select(friend.name, ["Control+Slash", "Period"]);
    await hero.press("KeyI");
    await hero.item("100 Coins").click();
    await hero.press("Control+KeyH");
    await poll(() => hero.item("50 Coins").count()).toBe(2);
    await hero.press("Control+KeyG");
    await friend.waitFor(() => friend.coins === 150);
    await poll(() => hero.item("50 Coins").count()).toBe(1);
    await hero.item("50 Coins").click();
    await hero.press("Control+Backspace");
    await hero.sees(/^0 pyreals/);
    await hero.press("KeyI");
  });

  test("a key saves the picture, and /loadfile types a file's lines", async () => {
    // Otherwise a test's browser leaves most frames undrawn.
    await hero.page.evaluate("window.isPosing = true");
    const [download] = await Promise.all([
      hero.page.waitForEvent("download"),
      hero.press("Alt+KeyP"),
    ]);
    expect(download.suggestedFilename()).toMatch(/^acdream \d{4}-.*\.png$/);
    await hero.page.evaluate("window.isPosing = false");
    const colours = await hero.page.evaluate(
      async (base64) => {
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        const canvas = new OffscreenCanvas(64, 36).getContext("2d");
        canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 64, 36);
        return new Set(new Uint32Array(canvas.getImageData(0, 0, 64, 36).data.buffer)).size;
      },
      await readFile(await download.path(), "base64"),
    );
    expect(colours).toBeGreaterThan(200);

    const [chooser] = await Promise.all([
      hero.page.waitForEvent("filechooser"),
      hero.say("/loadfile"),
    ]);
    const buffer = Buffer.from("\ufeff/framerate\r\n\r\nFrom a file\r\n/notell maybe\r\nToo far");
    await chooser.setFiles({ name: "lines.txt", mimeType: "text/plain", buffer });
    await hero.hears("lines.txt stopped at line 4.");
    await hero.hears("From a file");
    await hero.sees(/\d+ fps/);
    await hero.screenshot("frame rate");
  });

  test("the log has the last line before the tab closed", async () => {
    for (let count = 0; count < 20; count++) friend.speak(`Last word ${count}`);
    await hero.hears("Last word 19");
    await hero.page.close({ runBeforeUnload: true });
    const logs = join(dataFolder(), "logs");
    const [server] = await readdir(logs);
    const read = () => readFile(join(logs, server, `Isolde${venue.tag}.txt`), "utf8");
    await poll(async () => (await read()).match(/Last word/g)?.length).toBe(20);
    expect(await read()).toMatch(/^\d{4}-\d\d-\d\d [\d:]{8} \+?Corwin\w* tells you, "Psst"$/m);
  });
});
