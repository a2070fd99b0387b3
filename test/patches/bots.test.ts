// @module-tag external
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { stateOf } from "../../src/bot/members.ts";
import { openDatFolder } from "../../src/node/dat-folder.ts";
import { connect } from "../../src/node/index.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { folderWith } from "../support/archives.ts";
import { PatchingServer } from "./patching-server.ts";
import { palette, RUN, raisedTown, runNamed } from "./records.ts";

const datDir = await sandboxDatDir();
const folder = await openDatFolder(datDir);
afterAll(() => folder.close());

let home;
beforeEach(() => {
  home = folderWith({});
  vi.stubEnv("ACDREAM_HOME", home);
  return () => vi.unstubAllEnvs();
});

async function bring({ host, port }, account, more) {
  const bot = await connect({
    host,
    port,
    datDir,
    account,
    password: "secret",
    character: "Tester",
    ...more,
  });
  onTestFinished(() => bot.close());
  return bot;
}

const runOf = (bot) => stateOf(bot).game.assets.tables.skills.get(RUN).name;
const changeTimes = () => readdirSync(datDir).map((file) => statSync(join(datDir, file)).mtimeMs);

test("bots on three servers, with the same files, each have their own server's records", async () => {
  const before = changeTimes();
  const hilly = new PatchingServer({
    portal: [[await runNamed(folder, "Dash")]],
    cell: [[await raisedTown(folder, 2)]],
  });
  const other = new PatchingServer({ portal: [[await runNamed(folder, "Trot")]] });
  const places = await Promise.all([hilly, other, new PatchingServer({})].map((s) => s.listen()));
  const progress = [];
  const bots = await Promise.all([
    bring(places[0], "ann"),
    bring(places[0], "bob"),
    bring(places[1], "cy", { onPatch: (each) => progress.push(each) }),
    bring(places[2], "di"),
  ]);
  expect(bots.map(runOf)).toEqual(["Dash", "Dash", "Trot", "Run"]);
  expect(progress.at(-1)).toMatchObject({ during: "login", records: 1, totalRecords: 1 });
  const rise = (bot) => Math.round(bot.position.z - spots.town.origin.z);
  await expect.poll(() => bots.map(rise)).toEqual([4, 4, 0, 0]);
  expect(stateOf(bots[0]).game.assets).toBe(stateOf(bots[1]).game.assets);
  expect(readdirSync(join(home, "patches/v1")).sort()).toEqual(
    places
      .slice(0, 2)
      .map(({ port }) => `127.0.0.1_${port}`)
      .sort(),
  );
  expect(changeTimes()).toEqual(before);
});

test("a download can be called off, and a bot that comes back takes a newer patch", async () => {
  const server = new PatchingServer({ portal: [[palette(1, 1)], [palette(2, 2)]] });
  const place = await server.listen();
  server.allowance = 1;
  const stopper = new AbortController();
  const onPatch = ({ records }) => records === 1 && stopper.abort(new Error("Enough."));
  await expect(bring(place, "ann", { signal: stopper.signal, onPatch })).rejects.toThrow("Enough.");

  Object.assign(server, { allowance: Infinity, sent: [] });
  const bot = await bring(place, "bob", { reconnect: { firstDelay: 0.05 } });
  expect(server.sent).toEqual([palette(2, 2)[0]]);

  const progress = [];
  bot.on("patch", (each) => progress.push(each));
  server.revisions.portal.push([await runNamed(folder, "Dash")]);
  place.boot();
  await bot.waitForEvent("reconnected");
  expect([runOf(bot), progress.at(-1).records]).toEqual(["Dash", 1]);
});
