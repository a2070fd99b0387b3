// @module-tag external
import { once } from "node:events";
import { homedir, hostname } from "node:os";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { describeReport } from "../../src/cli/bench/report.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { openTab } from "../browser/tab.ts";
import { launchThriftily } from "../browser/thrift.ts";
import { datFiles, folderWith } from "../support/archives.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { runCli, startCli } from "../support/cli.ts";

const datDir = await sandboxDatDir();

async function startBench(...options) {
  const child = startCli(["bench", "--dat-dir", datDir, "--no-open", ...options]);
  onTestFinished(() => child.kill());
  let said = "";
  child.stderr.on("data", (chunk) => (said += chunk));
  const ended = Promise.all([text(child.stdout), once(child, "close")]).then(
    ([stdout, [status]]) => ({ stdout, status, lastLine: said.trim().split("\n").at(-1) }),
  );
  await once(child.stderr, "data");
  return { child, url: said.match(/http\S+/)[0], said: () => said, ended };
}

function setHidden(page, value) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);
}

test("Ctrl-C ends it with one line and no report", async () => {
  const { child, ended } = await startBench();
  child.kill("SIGINT");
  const lastLine = "Stopped before the flight ended.";
  expect(await ended).toEqual({ status: 1, stdout: "", lastLine });
});

test("files that the page could not start with are refused in one line, with no browser", async () => {
  const { status, stderr } = await runCli(["bench", "--dat-dir", await folderWith(datFiles())]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^client_portal\.dat, .*\n$/)]);
});

describeInBrowser("in a browser", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchThriftily();
  });
  afterAll(() => browser?.close());

  test("it flies what the files have, waits for a hidden tab, and reports", async () => {
    const { url, said, ended } = await startBench("--seconds", "0.3", "--quality", "low", "--json");
    const { page, errors } = await openTab(browser, url, { width: 320, height: 180 });
    await page.getByText("Town, stop 1 of 6").waitFor();
    await setHidden(page, true);
    await expect.poll(said, { timeout: 60_000 }).toContain("The tab is hidden");
    await setHidden(page, false);

    const { status, stdout } = await ended;
    const report = JSON.parse(stdout);
    // Loads may still have been under way as the command ended.
    const complaints = errors.filter((line) => !/acdream has stopped|net::ERR_/.test(line));
    expect([status, complaints]).toEqual([0, []]);
    expect(report).toMatchObject({ quality: "low", files: "own", problems: 0 });
    expect(report.iterations.portal).toBeGreaterThan(0);
    expect(report.stops.map(({ name }) => name)).toEqual(["Town", "Open land", "Hall"]);
    const [town, land, hall] = report.stops.map(({ figures }) => figures);
    expect(town.allLoaded).toBeNull();
    expect(hall.allLoaded).toBeGreaterThan(hall.firstPicture);
    expect(land.triangles.median).toBeGreaterThan(hall.triangles.median);
    expect(town.sections.map(({ name }) => name)).toContain("terrain");
    for (const secret of [datDir, homedir(), url.split("=")[1]])
      expect(stdout).not.toContain(secret);
    expect(stdout.split(/[\s",]/)).not.toContain(hostname());
    await page.getByText("The report is in the terminal.").waitFor();

    const printed = describeReport(report).join("\n");
    expect(printed).toMatch(/^All loaded \(s\) +- +[\d.]+ +[\d.]+$/m);
    expect(printed).toContain("Left out: Dungeon (0x00D1), as these files lack it.");
    await page.close();
  });

  test("closing the tab ends it", async () => {
    const { url, ended } = await startBench();
    const { page } = await openTab(browser, url, { width: 160, height: 90 });
    await page.getByText("Town, stop 1 of 6").waitFor();
    await page.close();
    const lastLine = "The tab closed before the flight ended.";
    expect(await ended).toEqual({ status: 1, stdout: "", lastLine });
  });
});
