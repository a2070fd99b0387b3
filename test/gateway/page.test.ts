// @module-tag external
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startGateway } from "../../src/node/gateway/gateway.ts";
import { startSandbox } from "../../src/node/sandbox.ts";
import { copyReport, openTab } from "../browser/tab.ts";
import { launchThriftily } from "../browser/thrift.ts";
import { pick, prepareCharacter, typeLogin } from "../launcher/visits.ts";
import { folderWith } from "../support/archives.ts";
import { describeInBrowser } from "../support/chromium.ts";

describeInBrowser("a gateway's page", () => {
  let sandbox;
  let browser;
  beforeAll(async () => {
    sandbox = await startSandbox();
    browser = await launchThriftily(["--host-resolver-rules=MAP gateway.test 127.0.0.1"]);
  });
  afterAll(async () => {
    await browser?.close();
    await sandbox?.close();
  });

  async function serve(options = {}) {
    const server = { address: sandbox.host, port: sandbox.port };
    const settings = { server, name: "Lantern <Vale>", bind: "127.0.0.1", port: 0 };
    const gateway = await startGateway({ ...settings, ...options });
    onTestFinished(() => gateway.close());
    return gateway;
  }

  async function visit(url, before) {
    const tab = await openTab(browser, url, { width: 640, height: 360, before });
    onTestFinished(() => tab.page.close());
    return { ...tab, problem: () => tab.page.getByRole("alert").textContent() };
  }

  test("plays with files picked from disk, and sends none of them", {
    timeout: 300_000,
  }, async () => {
    const gateway = await serve({ token: "friends" });
    const login = await prepareCharacter(sandbox, "Linked");
    const posts = [];
    let bytesSent = 0;
    const tab = await visit(gateway.link, (page) => {
      page.on("request", (request) => {
        if (request.method() !== "GET") posts.push([request.url(), request.postData()]);
      });
      page.on("websocket", (socket) => {
        socket.on("framesent", ({ payload }) => (bytesSent += payload.length));
      });
    });
    await tab.page.getByRole("heading", { name: "Lantern <Vale>" }).waitFor();

    await pick(tab, "Choose the folder", folderWith({ "client_portal.dat": "not one" }));
    expect(await tab.problem()).toMatch(
      /client_portal.dat cannot be used.*client_cell_1.dat missing/,
    );
    await pick(tab, "Choose the folder", sandbox.datDir);
    await typeLogin(tab, login);
    expect(await tab.page.getByRole("link").count()).toBe(0);
    await tab.press("Log in");
    await tab.enterAs("Linked");
    const { position } = await tab.until(({ triangles }) => triangles > 1000);
    await tab.hold("w", (now) => now.position.y > position.y + 3);
    await tab.screenshot("gateway");
    expect(await copyReport(tab)).toMatch(/through a gateway.*\nok +meshes: .*\nok +landblocks: /s);
    expect(posts).toEqual([[`${gateway.origin}/welcome`, null]]);
    expect(bytesSent).toBeGreaterThan(0);
    expect(bytesSent).toBeLessThan(100_000);
    expect(tab.errors).toEqual([]);

    const stored = await tab.page.evaluate(() => localStorage.accounts);
    expect(stored).not.toContain(login.password);
    await tab.page.evaluate(() => localStorage.setItem("settings", "{"));
    await tab.page.evaluate(() => window.acdream.say("For the log"));
    await tab.page.getByRole("log").getByText("For the log").waitFor();
    await tab.page.reload();
    await pick(tab, "Choose the folder", sandbox.datDir);
    await tab.page.getByLabel("Password").fill(login.password);
    await tab.press("Play as Linked");
    await tab.until(({ phase }) => phase === "world");
    const kept = await tab.page.evaluate(() => Object.entries(localStorage));
    expect(kept).toContainEqual([expect.stringMatching(/^settings.damaged/), "{"]);
    const [download] = await Promise.all([
      tab.page.waitForEvent("download"),
      tab.page.evaluate(() => window.acdream.say("/log save")),
    ]);
    expect(download.suggestedFilename()).toBe("Linked.txt");
    expect(await readFile(await download.path(), "utf8")).toContain('You say, "For the log"\n');

    await gateway.close();
    await tab.page.getByRole("alert").filter({ hasText: "The gateway is stopping" }).waitFor();
  });

  test("keeps no password, and offers no deleted character", { timeout: 300_000 }, async () => {
    const login = await prepareCharacter(sandbox, "Doomed");
    const { origin, link } = await serve();
    const contents = [{ server: origin, account: "doomed", character: "Doomed" }];
    const tab = await visit(link, (page) =>
      page.addInitScript(
        (text) => localStorage.setItem("accounts", text),
        JSON.stringify({ version: 1, contents }),
      ),
    );
    const { page } = tab;
    await page.setViewportSize({ width: 900, height: 600 });
    const [password, offer] = [page.getByLabel("Password"), page.getByText("Play as Doomed")];
    await pick(tab, "Choose the folder", sandbox.datDir);
    await password.fill(login.password);
    await tab.press("Log in");
    await tab.press("Disconnect");
    await offer.waitFor();
    expect(await password.inputValue()).toBe("");

    await password.fill(login.password);
    await tab.press("Log in");
    await tab.press("Delete…");
    await page.getByRole("textbox").fill("Doomed");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Restore" }).waitFor();
    await tab.press("Disconnect");
    await password.fill("wrong");
    expect(await offer.count()).toBe(0);
    expect(await page.evaluate(() => localStorage.accounts)).not.toContain("Doomed");

    await tab.press("Log in");
    await tab.problem();
    await tab.press("Forget doomed");
    expect(await password.inputValue()).toBe("");
    await tab.press("Fly over the world");
    await page.getByRole("button", { name: /Leave|Back/ }).click();
    const account = page.getByLabel("Account", { exact: true });
    expect([await account.inputValue(), await password.inputValue()]).toEqual(["", ""]);
  });

  test("gives up on a stalled gateway or server, and names it", { timeout: 300_000 }, async () => {
    const silent = createSocket("udp4").bind(0, "127.0.0.1");
    await once(silent, "listening");
    onTestFinished(() => silent.close());
    const gateway = await serve({ server: silent.address() });
    // A socket's handshake is never answered until `isStalled` is cleared.
    const stall = () => {
      const Real = WebSocket;
      Object.assign(window, { isStalled: true, closes: 0 });
      window.WebSocket = new Proxy(Real, {
        construct: (_, [url]) =>
          window.isStalled ? { close: () => window.closes++ } : new Real(url),
      });
    };
    const tab = await visit(gateway.link, (page) =>
      Promise.all([page.clock.install(), page.addInitScript(stall)]),
    );
    const { page } = tab;
    await pick(tab, "Choose the folder", sandbox.datDir);
    await typeLogin(tab, { account: "ada", password: "secret" });
    await tab.press("Log in");
    await tab.screenshot("connecting");
    await tab.press("Cancel");
    await tab.press("Log in");
    await page.clock.fastForward(20_000);
    expect(await tab.problem()).toMatch(/^The gateway to Lantern <Vale> does not answer/);
    expect(await page.evaluate(() => window.closes)).toBe(2);

    await page.evaluate(() => (window.isStalled = false));
    await Promise.all([once(silent, "message"), tab.press("Log in")]);
    await page.clock.fastForward(20_000);
    expect(await tab.problem()).toMatch(/^Lantern <Vale> does not answer\D*$/);
  });

  test("asks for the whole link", async () => {
    const tab = await visit((await serve({ token: "friends" })).origin);
    expect(await tab.problem()).toContain("needs the whole link");
  });

  test("refuses to play unencrypted, off loopback", async () => {
    // The command would not take this origin, but a proxy can still put the page there.
    const origins = [];
    const { origin } = await serve({ origins });
    origins.push(new URL(origin.replace("127.0.0.1", "gateway.test")));
    const tab = await visit(origins[0].href);
    expect(await tab.problem()).toContain("without encryption");
    expect(await tab.page.locator("input").count()).toBe(0);
  });
});
