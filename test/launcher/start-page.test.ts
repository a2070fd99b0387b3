// @module-tag external
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { cacheFolder } from "../../src/node/home.ts";
import { connect } from "../../src/node/index.ts";
import { launch } from "../../src/node/local-process/launch.ts";
import { startSandbox } from "../../src/node/sandbox.ts";
import { openTab } from "../browser/tab.ts";
import { launchThriftily } from "../browser/thrift.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { startCli } from "../support/cli.ts";
import { listOf, listSite, newUser } from "./machine.ts";
import { pick, prepareCharacter, typeLogin } from "./visits.ts";

const SLOW = { timeout: 300_000 };

describeInBrowser("the start page", () => {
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

  /** The sandbox's files stand for their copy of the game. */
  function newPlayer() {
    const cache = cacheFolder();
    const user = newUser();
    mkdirSync(user.stored);
    symlinkSync(cache, join(user.stored, "cache"));
    symlinkSync(sandbox.datDir, join(user.home, "Jeux vidéo"));
    return user;
  }

  async function visit(url) {
    const tab = await openTab(browser, url);
    onTestFinished(() => tab.page.close());
    const follow = (name) => tab.page.getByRole("link", { name }).click();
    const expectProblem = (hasText) => tab.page.getByRole("alert").filter({ hasText }).waitFor();
    return { ...tab, follow, expectProblem };
  }

  async function start() {
    const local = await launch({ venue: { kind: "sandbox" }, port: 0 });
    onTestFinished(() => local.close());
    return local;
  }

  test("takes a new player to a server, and remembers the way", SLOW, async () => {
    const logins = [await prepareCharacter(sandbox, "Ada"), await prepareCharacter(sandbox, "Bea")];
    const { home } = newPlayer();
    const first = await start();
    const tab = await visit(first.url);
    const { page } = tab;

    await page.getByLabel("The game's folder").fill(home);
    await tab.press("Use this folder");
    await tab.expectProblem("client_cell_1.dat missing");
    await page.getByLabel("The game's folder").fill(`"${home}/Jeux vidéo"`);
    await tab.press("Use this folder");
    await tab.press("Add a server");
    await page.getByLabel("Address").fill("127.0.0.1:high");
    await tab.press("Save");
    await tab.expectProblem('"high" is not a port');
    await page.getByLabel("Address").fill(`127.0.0.1:${sandbox.port}`);
    await page.getByLabel("Name").fill("Home");
    await tab.press("Save");
    await tab.follow("Play on Home");
    await typeLogin(tab, logins[0]);
    await tab.press("Log in");
    await tab.enterAs("Ada");
    expect(tab.errors).toEqual([]);
    await page.close();
    await first.close();

    const second = await start();
    const [one, two] = [await visit(second.url), await visit(second.url)];
    await one.follow("Ada ada");
    await one.page.getByLabel("Password").fill("wrong");
    await one.press("Play as Ada");
    await one.expectProblem("password");
    await one.page.getByLabel("Password").fill("secret");
    await one.press("Play as Ada");
    await two.follow("Play on Home");
    await typeLogin(two, logins[1]);
    await two.press("Log in");
    await two.enterAs("Bea");
    await one.until(({ phase }) => phase === "world");
    await one.page.evaluate(() => window.acdream.say("two tabs at once"));
    await two.page.getByRole("log").getByText("two tabs at once").waitFor();
  });

  test(
    "downloads a list only when asked, opens one from a file, and shows text as text",
    SLOW,
    async () => {
      const { put } = newPlayer();
      const entry = (name, host) =>
        `<name>${name}</name><server_host>${host}.example</server_host>`;
      const site = await listSite((response) =>
        response.end(listOf(entry("&lt;img src=x&gt;", "a"), entry("Harbour", "b"))),
      );
      const tab = await visit((await start()).url);
      const names = () => tab.page.getByRole("heading", { level: 3 }).allTextContents();
      const lists = put("lists", {
        "é.xml": `\uFEFF${listOf(entry("Café", "c"))}`,
        "bad.xml": "<a>",
      });

      await pick(tab, "Open a list", join(lists, "bad.xml"));
      await tab.expectProblem("Cannot read bad.xml");
      await pick(tab, "Open a list", join(lists, "é.xml"));
      await tab.press("Add all");
      await tab.page.getByRole("button", { name: "Change Café" }).waitFor();
      expect(site.visits).toBe(0);

      await tab.press("Download the community's list");
      await tab.page.getByRole("searchbox").fill("IMG");
      await tab.press("Add <img src=x>");
      await tab.page.getByText("Added").waitFor();
      await tab.press("Done");
      await expect.poll(names).toEqual(["Café", "<img src=x>"]);
      await tab.press("Change Café");
      await tab.press("Remove");
      await expect.poll(names, { timeout: 30_000 }).toEqual(["<img src=x>"]);
      expect(site.visits).toBe(1);
    },
  );

  test("searches many servers, overwrites none, and undoes a removal", SLOW, async () => {
    const servers = Array.from({ length: 40 }, (_, n) => ({
      name: n === 7 ? "Café Vale" : `World ${n}`,
      host: `w${n}.example`,
      port: 9000,
      emulator: "ACE",
    }));
    const accounts = [{ server: "w7.example:9000", account: "ada", character: "Ada" }];
    const contents = { datDir: sandbox.datDir, servers, accounts };
    newPlayer().put("acdream", { "profile.json": JSON.stringify({ version: 1, contents }) });
    const tab = await visit((await start()).url);
    const { page } = tab;
    await page.setViewportSize({ width: 1280, height: 720 });
    const names = () => page.getByRole("heading", { level: 3 }).allTextContents();

    await page.getByLabel("Search your servers").fill("ADA cafe");
    await expect.poll(names).toEqual(["Café Vale"]);
    await tab.press("Change Café Vale");
    await page.getByLabel("Address").fill("W1.example");
    await tab.press("Save");
    await tab.expectProblem('listed already, as "World 1"');
    await page.getByLabel("Address").fill("moved.example");
    await tab.press("Save");
    await tab.press("Change Café Vale");
    await tab.press("Remove");
    await page.getByLabel("Search your servers").fill("");
    await tab.screenshot("servers");
    await tab.press("Undo");
    await expect.poll(names, { timeout: 30_000 }).toEqual(servers.map(({ name }) => name));
    const link = await page.getByRole("link", { name: "Ada ada" }).getAttribute("href");
    expect(link).toContain("moved.example");

    // An answer that comes after Cancel changes nothing.
    const asked = new Promise((resolve) => page.route("**/calls/open", resolve, { times: 1 }));
    await tab.press("Fly over the world");
    const route = await asked;
    await tab.screenshot("start-waiting");
    await tab.press("Cancel");
    await Promise.all([page.waitForResponse("**/calls/readSettings*"), route.continue()]);
    await tab.press("Add a server");
    expect((await tab.state()).phase).toBe("start");
  });

  test("watches a replay and flies over the world", SLOW, async () => {
    const { home, put } = newPlayer();
    const record = join(home, "play.pcap");
    const login = await prepareCharacter(sandbox, "Recorded");
    await (await connect({ ...sandbox, ...login, record })).close();
    const tab = await visit((await start()).url);

    await pick(tab, "Watch a replay", join(put("", { "notes.pcap": "no capture" }), "notes.pcap"));
    await tab.expectProblem("Cannot read notes.pcap");
    await pick(tab, "Watch a replay", record);
    await tab.until(({ phase }) => phase === "replay");
    await tab.press("Leave");
    await tab.press("Fly over the world");
    await tab.until(({ phase, position }) => phase === "explorer" && position !== null);
    expect(tab.errors).toEqual([]);
  });

  test("is passed by with the retail client's flags", SLOW, async () => {
    await prepareCharacter(sandbox, "Launched");
    symlinkSync(sandbox.datDir, join(newPlayer().home, "AC"));
    const flags = `-h 127.0.0.1 -p ${sandbox.port} -a launched:secret -rodat on`.split(" ");
    const child = startCli([...flags, "--no-open", "--listen", "0"], { ACDREAM_DAT_DIR: "" });
    onTestFinished(() => child.kill());
    const [announcement] = await once(createInterface(child.stdout), "line");
    const tab = await visit(announcement.split(" ").at(-1));

    await tab.page.getByRole("option", { name: "Launched" }).waitFor();
    expect((await tab.state()).phase).toBe("characters");
    expect(announcement + tab.page.url()).not.toContain("secret");
    if (process.platform === "linux") {
      expect(readFileSync(`/proc/${child.pid}/cmdline`, "utf8")).not.toContain("secret");
    }
  });
});
