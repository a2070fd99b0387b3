// @module-tag external
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { openDatFolder } from "../../src/node/dat-folder.ts";
import { startGateway } from "../../src/node/gateway/gateway.ts";
import { launch } from "../../src/node/local-process/launch.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { openTab } from "../browser/tab.ts";
import { launchThriftily } from "../browser/thrift.ts";
import { pick, typeLogin } from "../launcher/visits.ts";
import { folderWith } from "../support/archives.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { PatchingServer } from "./patching-server.ts";
import { altered, palette } from "./records.ts";

const LOGIN = { account: "ann", password: "secret" };
const RISE = 50;

describeInBrowser("a server's own content, in the page", () => {
  let browser;
  let datDir;
  let raisedRoom;
  beforeAll(async () => {
    [browser, datDir] = await Promise.all([launchThriftily(), sandboxDatDir()]);
    const folder = await openDatFolder(datDir);
    raisedRoom = await altered(folder, "cell", spots.dungeon.cell, ({ frame }) => {
      frame.origin.z += RISE;
    });
    await folder.close();
  });
  afterAll(() => browser?.close());

  /** Its first room is so high that only the patched record has a floor under the character. */
  async function serve() {
    const portal = [[palette(1, 1)], [palette(2, 2), palette(3, 3)]];
    const server = new PatchingServer({ portal, cell: [[raisedRoom]] });
    const { origin } = spots.dungeon;
    server.start = { ...spots.dungeon, origin: { ...origin, z: origin.z + RISE } };
    server.allowance = 2;
    const { host: address, port, boot } = await server.listen();
    return { server, boot, endpoint: { address, port } };
  }

  async function cutAndResume(tab, { server, boot }) {
    await tab.press("Log in");
    await tab.page.getByText("2 of 3 records").waitFor();
    boot();
    Object.assign(server, { allowance: Infinity, sent: [] });
    await tab.press("Reconnect");
    await tab.enterAs("Tester");
    const { position } = await tab.until(({ onGround }) => onGround);
    expect(position.z).toBeCloseTo(server.start.origin.z, 1);
    expect(server.sent).toEqual([palette(2)[0], palette(3)[0], spots.dungeon.cell]);
    expect(tab.errors).toEqual([]);
  }

  test("is kept in the data folder, and can be deleted", async () => {
    const home = folderWith({});
    vi.stubEnv("ACDREAM_HOME", home);
    onTestFinished(() => vi.unstubAllEnvs());
    const served = await serve();
    const venue = { kind: "server", datDir, server: served.endpoint, credentials: LOGIN };
    const local = await launch({ venue, port: 0 });
    onTestFinished(() => local.close());
    const tab = await openTab(browser, local.url);
    onTestFinished(() => tab.page.close());
    await cutAndResume(tab, served);
    const entries = () => readdirSync(join(home, `patches/v1/127.0.0.1_${served.endpoint.port}`));
    expect(entries()).toHaveLength(7);

    served.boot();
    await tab.press("Back to the start");
    await tab.press("Delete its downloaded content…");
    await tab.press("Delete it, and download it again");
    await tab.page.getByText("downloads it afresh").waitFor();
    expect(entries()).toEqual([]);
  });

  test("is kept in the browser behind a gateway", async () => {
    const served = await serve();
    const settings = { server: served.endpoint, name: "Vale", bind: "127.0.0.1", port: 0 };
    const gateway = await startGateway(settings);
    onTestFinished(() => gateway.close());
    const tab = await openTab(browser, gateway.link);
    onTestFinished(() => tab.page.close());
    await pick(tab, "Choose the folder", datDir);
    await typeLogin(tab, LOGIN);
    await cutAndResume(tab, served);

    await tab.page.reload();
    await pick(tab, "Choose the folder", datDir);
    await typeLogin(tab, LOGIN);
    await tab.press("Log in");
    await tab.enterAs("Tester");
    await tab.until(({ onGround }) => onGround);
    expect(served.server.sent).toHaveLength(3);
  });
});
