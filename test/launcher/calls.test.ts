// @module-tag external
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { call, post } from "../../src/browser/local-process/address.ts";
import { servedRecords } from "../../src/browser/local-process/records.ts";
import { launch } from "../../src/node/local-process/launch.ts";
import { Seats } from "../../src/node/local-process/seats.ts";
import { listen } from "../../src/node/web/site.ts";
import { frame } from "../gateway/stand-ins.ts";
import { addressOf, openTab, standInServer, stubPage } from "../local-process/stand-ins.ts";
import { datFiles, folderWith } from "../support/archives.ts";
import { newUser } from "./machine.ts";

const VALE = { name: "Vale", host: "vale.example", port: 9000, emulator: "ACE" };
const filesOf = (mark) => datFiles({ portal: [[1, Uint8Array.of(mark)]] });

async function launched() {
  const venue = { kind: "explorer", datDir: folderWith(filesOf(0)) };
  const running = await launch({ venue, port: 0, pageDir: stubPage() });
  onTestFinished(() => running.close());
  const local = addressOf(running.url);
  return { local, ask: (name, argument) => call(local, name, argument) };
}

test("servers, accounts and last characters outlast the process, and passwords are never stored", async () => {
  const { stored } = newUser();
  const first = await launched();
  const server = "vale.example:9000";
  await first.ask("addServers", [
    { ...VALE, datDir: "own" },
    { ...VALE, port: 9002 },
  ]);
  await first.ask("addServers", [{ ...VALE, host: "Vale.example", name: "Other", tags: ["PvE"] }]);
  await first.ask("removeServer", { ...VALE, port: 9002 });
  await first.ask("rememberLogin", {
    server,
    account: "ada",
    character: "Ada",
    password: "hunter2",
  });
  for (const account of ["bea", "cy", "ADA"]) await first.ask("rememberLogin", { server, account });
  await first.ask("forgetAccount", { server, account: "Cy" });

  const { servers, accounts } = await (await launched()).ask("lobby");
  expect(servers).toMatchObject([{ name: "Vale", datDir: "own", tags: ["PvE"] }]);
  expect(accounts).toEqual([
    { server, account: "ADA", character: "Ada" },
    { server, account: "bea" },
  ]);
  expect(readFileSync(join(stored, "profile.json"), "utf8")).not.toContain("hunter2");
});

test("a profile of format 1 opens whole", async () => {
  const contents = {
    servers: [{ ...VALE, description: "Quiet", tags: ["PvE"], datDir: "own" }],
    accounts: [{ server: "vale.example:9000", account: "ada", character: "Ada" }],
  };
  newUser().put("acdream", { "profile.json": JSON.stringify({ version: 1, contents }) });
  expect(await (await launched()).ask("lobby")).toMatchObject(contents);
});

test("a server is never saved over another", async () => {
  newUser();
  const { ask } = await launched();
  const servers = [
    { ...VALE, datDir: "own" },
    { ...VALE, name: "Hill", port: 9002 },
  ];
  await ask("addServers", servers);
  const server = { ...VALE, host: "VALE.example", name: "Typed" };
  for (const replaces of [undefined, servers[1]]) {
    await expect(ask("saveServer", { server, replaces })).rejects.toThrow(
      'listed already, as "Vale"',
    );
  }
  expect((await ask("lobby")).servers).toEqual(servers);
});

test("a server that moves, or is removed and brought back, keeps its place and accounts", async () => {
  newUser();
  const { ask } = await launched();
  const [hill, moved] = [
    { ...VALE, name: "Hill", port: 9002 },
    { ...VALE, host: "new.example" },
  ];
  await ask("addServers", [VALE, hill]);
  await ask("rememberLogin", { server: "new.example:9000", account: "ADA", character: "Stale" });
  await ask("rememberLogin", { server: "vale.example:9002", account: "bea" });
  await ask("rememberLogin", { server: "vale.example:9000", account: "ada", character: "Ada" });
  await ask("saveServer", { server: moved, replaces: VALE });
  await ask("removeServer", moved);
  await ask("saveServer", { server: moved, place: 0 });
  const { servers, accounts } = await ask("lobby");
  expect(servers).toEqual([moved, hill]);
  expect(accounts).toEqual([
    { server: "new.example:9000", account: "ada", character: "Ada" },
    { server: "vale.example:9002", account: "bea" },
  ]);
});

test("tabs that save settings at once keep each other's, and all that format 1 stored", async () => {
  const keys = { jump: ["KeyJ"], use: ["KeyU"] };
  const file = JSON.stringify({ version: 1, contents: { keys, scale: 1.2 } });
  newUser().put("acdream", { "settings.json": file });
  const [one, two] = [await launched(), await launched()];
  await Promise.all([
    one.ask("saveSettings", { keys: { from: keys, to: { ...keys, map: ["F2"] } } }),
    two.ask("saveSettings", { keys: { from: keys, to: { jump: ["KeyJ"] } }, view: { to: "long" } }),
  ]);
  expect(await one.ask("readSettings")).toEqual({
    values: { keys: { jump: ["KeyJ"], map: ["F2"] }, scale: 1.2, view: "long" },
  });
});

test("damaged files are set aside, and the page is told", async () => {
  const stored = newUser().put("acdream", { "profile.json": "{", "settings.json": "\0\0" });
  const { ask } = await launched();
  expect((await ask("lobby")).problem).toContain("profile.json was damaged");
  expect((await ask("readSettings")).problem).toContain("settings.json was damaged");
  expect(readdirSync(stored).filter((name) => name.includes(".damaged-"))).toHaveLength(2);
});

test("a folder is remembered only if it can be played with", async () => {
  const { put, stored } = newUser();
  const { ask } = await launched();
  const whole = put("whole", datFiles());
  for (const folder of [whole, put("part", { "client_portal.dat": "" })])
    await ask("chooseFolder", folder);
  expect((await ask("lobby")).files.folder).toBe(whole);
  expect(JSON.parse(readFileSync(join(stored, "profile.json"))).contents.datDir).toBe(whole);
});

test("each tab has its own server and files, and only a server that the player added", async () => {
  const { put } = newUser();
  const { local, ask } = await launched();
  const games = [await standInServer(), await standInServer()];
  const servers = games.map(({ endpoint: { port } }) => ({ ...VALE, host: "127.0.0.1", port }));
  await expect(ask("open", { kind: "server", ...servers[0] })).rejects.toThrow("not among yours");
  await ask("addServers", [servers[0], { ...servers[1], datDir: put("custom", filesOf(1)) }]);

  for (const [index, server] of servers.entries()) {
    const { venue } = await ask("open", { kind: "server", ...server });
    const [record] = await servedRecords({ ...local, venue }).read("portal", [1]);
    expect([...record]).toEqual([index]);
    const tab = await openTab({ ...local, token: `${local.token}&venue=${venue}` });
    tab.send(frame(9000, `tab ${index}`));
  }
  await expect.poll(() => games.map((game) => game.texts())).toEqual([["tab 0"], ["tab 1"]]);
  await expect(servedRecords({ ...local, venue: "length" }).read("portal", [1])).rejects.toThrow(
    "Nothing has been chosen",
  );
});

test.each([
  ["addServers", JSON.stringify([{ ...VALE, port: 0 }]), "port"],
  ["open", '{"kind": "replay", "file": "a"}', "Invalid"],
  ["saveSettings", "{", "is JSON"],
  ["constructor", "", "no such route"],
])("a bad call of %s is refused", async (name, body, cause) => {
  newUser();
  await expect(post((await launched()).local, `/calls/${name}`, { body })).rejects.toThrow(cause);
});

test("the next port is taken when the usual one is in use", async () => {
  const [first, second] = [createServer(), createServer()];
  onTestFinished(() => [first.close(), second.close()]);
  const taken = await listen(first, "127.0.0.1", [0]);
  expect(await listen(second, "127.0.0.1", [taken, 0])).not.toBe(taken);
});

test("a seat in the sandbox is free again once its tab has gone, or never came", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const seats = new Seats();
  const [leave] = [seats.take().occupy(), seats.take()];
  expect(seats.take().number).toBe(2);
  vi.advanceTimersByTime(60_000);
  expect(seats.take().number).toBe(1);
  leave();
  expect(seats.take().number).toBe(0);
});
