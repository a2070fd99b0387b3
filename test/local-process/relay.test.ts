// @module-tag external
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { packWill, unpackWill } from "../../src/launch/relay-frame.ts";
import { MAX_RELAYED_TABS } from "../../src/node/local-process/web-server.ts";
import { MAX_RELAY_MESSAGE_SIZE } from "../../src/node/web/relay.ts";
import { openTab, serveStandIns, standInServer } from "./stand-ins.ts";

// The framing is spelt out, since other projects' relays and clients rely on these bytes.
const word = (value) => Buffer.from([value >> 8, value & 0xff]);
const frame = (port, text) => Buffer.concat([word(port), Buffer.from(text)]);
const entry = (port, text) => Buffer.concat([word(text.length), frame(port, text)]);
const will = (...entries) => Buffer.concat([word(0), ...entries]);

async function loggedInTab(local, greeting = "login") {
  const tab = await openTab(local);
  tab.send(frame(9000, greeting));
  await expect.poll(() => local.game.texts()).toContain(greeting);
  return { tab, from: local.game.heard().find(({ text }) => text === greeting).from };
}

test("the page's two ports stand for the server's, both ways", async () => {
  const local = await serveStandIns();
  const { tab, from } = await loggedInTab(local);
  tab.send(frame(9001, "cookie"));
  await expect
    .poll(() => local.game.heard())
    .toMatchObject([{ side: 0 }, { side: 1, from: { port: from.port } }]);

  for (const side of [0, 1]) {
    local.game.send(side, from, "answer");
    expect((await once(tab, "message"))[0]).toEqual(frame(9000 + side, "answer"));
  }
});

test("each tab has a UDP socket of its own", async () => {
  const local = await serveStandIns();
  const [one, two] = [await loggedInTab(local, "one"), await loggedInTab(local, "two")];
  expect(one.from.port).not.toBe(two.from.port);
});

test("nothing goes to any server but the chosen one, and nothing comes from one", async () => {
  const [local, other] = [await serveStandIns(), await standInServer()];
  const tab = await openTab(local);
  const { port } = other.endpoint;
  for (const each of [port, port - 1, port + 2]) tab.send(frame(each, `to ${each - port}`));
  tab.send("text is not a frame");
  tab.send(Buffer.from([1]));
  tab.send(frame(port, "last"));
  await expect.poll(() => local.game.texts()).toEqual(["to 0", "last"]);
  expect(other.texts()).toEqual([]);

  const [{ from }] = local.game.heard();
  other.send(0, from, "stranger");
  local.game.send(0, from, "server");
  expect((await once(tab, "message"))[0]).toEqual(frame(port, "server"));
});

describe("a will", () => {
  test("is packed as the relay reads it", () => {
    const packed = packWill({ port: 9000, datagram: Buffer.from("bye") });
    expect(Buffer.from(packed)).toEqual(will(entry(9000, "bye")));
    expect(unpackWill(entry(9000, "cut short").subarray(0, -1))).toEqual([]);
  });

  test("is delivered when the tab dies: the latest, in order, within the two ports", async () => {
    const local = await serveStandIns();
    const { tab } = await loggedInTab(local);
    tab.send(will(entry(9000, "replaced")));
    tab.send(will(entry(9000, "log off"), entry(9002, "elsewhere"), entry(9000, "disconnect")));
    tab.send(frame(9000, "alive"));
    await expect.poll(() => local.game.texts()).toEqual(["login", "alive"]);
    tab.terminate();
    await expect.poll(() => local.game.texts().slice(2)).toEqual(["log off", "disconnect"]);
  });

  test("is delivered when the process stops, unless an empty one has cleared it", async () => {
    const local = await serveStandIns();
    const [cleared, kept] = [await openTab(local), await openTab(local)];
    for (const message of [will(entry(1, "cleared")), will(), frame(1, "a")]) cleared.send(message);
    for (const message of [will(entry(1, "kept")), frame(1, "b")]) kept.send(message);
    await expect.poll(() => local.game.texts().length).toBe(2);
    await local.close();
    await expect.poll(() => local.game.texts().slice(2)).toEqual(["kept"]);
  });
});

describe("refusals", () => {
  test.each([
    ["a wrong token", { token: "guess" }, {}, 401],
    ["a foreign Host", {}, { headers: { Host: "example.test" } }, 403],
    ["another path", {}, { path: "/elsewhere" }, 404],
  ])("%s", async (_, changes, options, status) => {
    const local = await serveStandIns();
    await expect(openTab({ ...local, ...changes }, options)).rejects.toThrow(String(status));
  });

  test("a foreign Origin, even with the token", async () => {
    const local = await serveStandIns();
    await expect(openTab(local, { site: "http://example.test" })).rejects.toThrow("403");
  });

  test("an oversized message ends that tab alone", async () => {
    const local = await serveStandIns();
    const [rude, polite] = [await openTab(local), await openTab(local)];
    rude.send(frame(9000, "x".repeat(MAX_RELAY_MESSAGE_SIZE)));
    expect((await once(rude, "close"))[0]).toBe(1009);
    polite.send(frame(9000, "still here"));
    await expect.poll(() => local.game.texts()).toEqual(["still here"]);
  });

  test("one tab too many is told the limit", async () => {
    const local = await serveStandIns();
    await Promise.all(Array.from({ length: MAX_RELAYED_TABS }, () => openTab(local)));
    const [, reason] = await once(await openTab(local), "close");
    expect(String(reason)).toBe(`All ${MAX_RELAYED_TABS} connections are in use.`);
  });
});
