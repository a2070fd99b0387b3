// @module-tag external
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { describeCheck } from "../../src/doctor/check.ts";
import { examine } from "../../src/node/doctor/examine.ts";
import { launch } from "../../src/node/local-process/launch.ts";
import { openSandbox } from "../../src/node/sandbox/open.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { copyReport, openTab } from "./tab.ts";
import { launchThriftily, TAKES_PICTURES } from "./thrift.ts";

describeInBrowser("with retail's heritages", { timeout: 180_000 }, () => {
  let sandbox;
  let local;
  let browser;
  let tab;

  beforeAll(async () => {
    [sandbox, browser] = await Promise.all([
      openSandbox({ preset: "miniature" }),
      launchThriftily(),
    ]);
    const { host: address, port, datDir } = sandbox;
    const credentials = { account: "player", password: "secret" };
    local = await launch({
      venue: { kind: "server", datDir, server: { address, port }, credentials },
      port: 0,
    });
    tab = await openTab(
      browser,
      local.url,
      TAKES_PICTURES ? { width: 1280, height: 720 } : { width: 640, height: 360 },
    );
    await tab.press("Log in");
  }, 300_000);
  afterEach(() => expect(tab.errors).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    await local?.close();
    await sandbox?.close();
  });

  const textsOf = (locator) =>
    locator.allTextContents().then((all) => all.map((text) => text.trim()));
  const open = (name) => tab.page.getByRole("tab", { name }).click();

  async function choicesOf(heritage, looks) {
    await open("Origin");
    await tab.page.getByRole("radio", { name: heritage }).check();
    const towns = await textsOf(
      tab.page.getByRole("group", { name: "Starting town" }).locator("label"),
    );
    await tab.screenshot(`${heritage}'s origin`);
    await open(looks);
    const features = await textsOf(tab.page.locator(".feature > span"));
    await tab.screenshot(`${heritage}'s looks`);
    return {
      steps: (await textsOf(tab.page.getByRole("tab"))).join(),
      features: features.join(),
      towns,
    };
  }

  test("creation offers only what each body has", async () => {
    await tab.press("Create a character");
    expect(await choicesOf("Lugian", "Face")).toMatchObject({
      steps: "Origin,Face,Clothes,Profession,Skills,Name",
      features: "Skin,Hair,Eyes,Nose,Mouth",
    });
    expect(await choicesOf("Gear Knight", "Body")).toMatchObject({
      steps: "Origin,Body,Profession,Skills,Name",
      features: "Plating,Body,Eyes",
    });
    expect(await choicesOf("Olthoi Spitter", "Body")).toEqual({
      steps: "Origin,Body,Name",
      features: "Shell,Body,Eyes",
      towns: ["Olthoi Lair Home of your people"],
    });
    await tab.press("Next");
    await tab.page.getByRole("textbox", { name: "Name" }).fill("Chitter");
    await tab.screenshot("Olthoi's summary");
    await tab.press("Begin the adventure");
    const { position } = await tab.until(({ phase }) => phase === "world");
    expect(position.cell >>> 16).toBe(0x01f9);
  });

  test("the help window copies the doctor's own report, with the position and the GPU", async () => {
    const [report, { checks }] = await Promise.all([
      copyReport(tab),
      examine({ datDir: sandbox.datDir }),
    ]);
    await tab.screenshot("report");
    expect(report).toContain(checks.map(describeCheck).join("\n"));
    expect(report).toMatch(/position: 0x01F9\w{4} \[.*Underground\nok +gpu: .+, \d+ by \d+ pixels/);
    expect(report).not.toMatch(/Chitter|secret/);
  });
});
