// @module-tag external
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { launch } from "../../src/node/local-process/launch.ts";
import { openTab } from "../browser/tab.ts";
import { launchThriftily } from "../browser/thrift.ts";
import { describeInBrowser } from "../support/chromium.ts";

const PLUGINS = {
  "_words.ts": 'export const motto: string = "<b>Onward</b>";',
  "steward.ts": `
    import { type Bot, GameError, type Script } from "acdream";
    import { motto } from "./_words.ts";

    export default function (bot: Bot, script: Script) {
      let [isLoud, cry] = [false, "Ho"];
      script.command("twirl <way>", "turn about", async (text) => {
        if (!Number(text)) throw new GameError("Give 1 or -1.");
        await bot.walkTo(bot.position);
        bot.move({ turn: Number(text) });
        await bot.waitFor(() => Math.abs(bot.heading - 180) < 150);
        bot.move({});
        return "Twirled.";
      });
      script.panel("Steward", () => [
        motto,
        { label: "Pyreals", value: bot.coins },
        { label: "Vigour", meter: bot.stamina.current / bot.stamina.maximum },
        { label: "Loudly", checked: isLoud, onChange: (checked) => void (isLoud = checked) },
        { label: "Cry", text: cry, onChange: (text) => void (cry = text) },
        { label: "Call out", onClick: () => bot.say(isLoud ? cry.toUpperCase() : cry) },
      ]);
    }`,
  "touchy.js": `export default (bot, script) => {
      script.panel("Touchy", () => ["Hush."]);
      bot.on("chat", ({ text }) => { if (text === "AHOY") throw new Error("Too loud."); });
    };`,
  "timer.js": `export default (bot, script) => {
      script.command("later", "", () => void setTimeout(() => null.length));
    };`,
  "blunt.js": `export default (bot, script) => {
      script.command("drop", "", () => void Promise.reject("Dropped."));
      script.command("fling", "", () => void setTimeout(() => { throw "Flung."; }));
    };`,
  "node.js": '\nimport { connect } from "acdream";\nexport default connect;',
  "typo.ts": "export default (",
};

describeInBrowser("plugins in the player's tab", () => {
  let folder;
  let server;
  let browser;
  beforeAll(async () => {
    const home = await mkdtemp(join(tmpdir(), "acdream-"));
    folder = join(home, "plugins");
    await mkdir(folder);
    for (const [name, code] of Object.entries(PLUGINS)) await writeFile(join(folder, name), code);
    server = await launch({ venue: { kind: "sandbox" }, port: 0 });
    browser = await launchThriftily();
    // Only now, so that the sandbox's files come from the shared cache.
    vi.stubEnv("ACDREAM_HOME", home);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
    vi.unstubAllEnvs();
    await rm(join(folder, ".."), { recursive: true });
  });

  test("add commands and panels, and are switched off when they throw", {
    timeout: 400_000,
  }, async () => {
    const tab = await openTab(browser, server.url, { width: 800, height: 450 });
    const { page } = tab;
    const say = (text) => page.evaluate((line) => window.acdream.say(line), text);
    const reads = (text) => page.getByText(text).last().waitFor();
    const panel = (name) => page.getByRole("dialog", { name });
    await tab.press("Play the sandbox");
    await reads("The plugin typo is switched off: typo.ts:1:");
    await panel("Steward").getByText("<b>Onward</b>").waitFor();
    await tab.screenshot("plugins");

    await panel("Touchy").getByRole("button", { name: "Close" }).click();
    await page.getByLabel("Cry").fill("Ahoy");
    await page.getByText("Loudly").click();
    await say("/plugins on touchy");
    await panel("Touchy").waitFor();
    await page.getByRole("button", { name: "Call out" }).press("Enter");
    await reads("The plugin touchy is switched off: Too loud. (touchy.js:3)");
    await panel("Touchy").waitFor({ state: "detached" });
    await say("/later");
    await reads(/The plugin timer is switched off: .*\(timer\.js:2\)/);
    await reads('node.js:2: In a plugin, acdream has no export named "connect".');
    await say("/drop");
    await reads("A plugin threw this, and nothing caught it: Dropped.");
    await say("/fling");
    await reads("The plugin blunt is switched off: Flung. (blunt.js:3)");

    await say("/twirl about");
    await reads("Give 1 or -1.");
    await say("/twirl 1");
    await reads("[steward] Twirled.");
    expect((await tab.state()).heading).not.toBe(0);

    await writeFile(
      join(folder, "typo.ts"),
      'export default (_, { log }) => log("Mended", { at: 1 });',
    );
    await say("/plugins on typo");
    await reads('[typo] Mended {"at":1}');
    await say("/plugins off steward");
    await reads("steward (off), timer (off), touchy (off), typo (finished).");
    await panel("Steward").waitFor({ state: "detached" });
    await say("/twirl 1");
    await reads("Unknown command: twirl");
    expect(tab.errors).toEqual([]);
  });
});
