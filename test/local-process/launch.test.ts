import { lookup } from "node:dns/promises";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parseServer } from "../../src/cli/addresses.ts";
import { launch } from "../../src/node/local-process/launch.ts";
import { readCapture } from "../../src/protocol/index.ts";
import { datFiles, folderWith } from "../support/archives.ts";
import { addressOf, openTab, stubPage } from "./stand-ins.ts";
import { joinSandbox, offerOf, until } from "./tabs.ts";

vi.mock("node:dns/promises", { spy: true });

async function launched(venue, options = {}) {
  const running = await launch({ venue, port: 0, pageDir: stubPage(), ...options });
  onTestFinished(() => running.close());
  return { ...addressOf(running.url), close: running.close };
}

describe("the sandbox", { tags: "external" }, () => {
  test("makes two tabs two players, and one that dies leaves the world at once", async () => {
    const local = await launched({ kind: "sandbox" });
    const [one, two] = [await joinSandbox(local), await joinSandbox(local)];
    await until(
      [one, two],
      one,
      ({ type, objectId }) => type === "CreateObject" && objectId === two.id,
    );
    two.vanish();
    const gone = await until([one], one, ({ type }) => type === "DeleteObject");
    expect(gone.objectId).toBe(two.id);
  });

  test("is recorded without the password", async () => {
    const recordTo = join(folderWith({}), "play.pcap");
    const local = await launched({ kind: "sandbox" }, { recordTo });
    const { guest } = await joinSandbox(local);
    await local.close();
    const file = readFileSync(recordTo);
    expect(file.includes(guest.account)).toBe(true);
    expect(file.includes(guest.password)).toBe(false);
    expect(readCapture(file).messages.length).toBeGreaterThan(10);
  });
});

test("files without a server are offered for exploring, with no relay", {
  tags: "external",
}, async () => {
  const local = await launched({ kind: "explorer", datDir: folderWith(datFiles()) });
  expect(await offerOf(local)).toEqual({ kind: "explorer" });
  await expect(openTab(local)).rejects.toThrow("404");
});

test("a server whose name is unknown is reported before anything is served", async () => {
  vi.mocked(lookup).mockRejectedValueOnce(new Error("ENOTFOUND"));
  const server = { address: "example.test", port: 9000 };
  const venue = { kind: "server", datDir: folderWith(datFiles()), server };
  await expect(launched(venue)).rejects.toThrow('Cannot find the server "example.test"');
});

test("a page that was never built is reported", async () => {
  const venue = { kind: "explorer", datDir: folderWith(datFiles()) };
  await expect(launched(venue, { pageDir: folderWith({}) })).rejects.toThrow("npm run build");
});

describe("a server's address", () => {
  test.each([
    ["example.test", "", "example.test", 9000],
    [" example.test:9050\r\n", "", "example.test", 9050],
    ["192.0.2.1", "9100", "192.0.2.1", 9100],
    ["192.0.2.1:9050", "9100", "192.0.2.1", 9050],
  ])("%j with ACDREAM_TEST_PORT=%j is %s, port %i", (text, fallback, address, port) => {
    vi.stubEnv("ACDREAM_TEST_PORT", fallback);
    onTestFinished(() => vi.unstubAllEnvs());
    expect(parseServer(text)).toEqual({ address, port });
  });

  test.each(["a.test:", "a.test:0", "a.test:65535", "a.test:9e3", "a.test:-1"])(
    "%s has a bad port",
    (text) => expect(() => parseServer(text)).toThrow("is not a port"),
  );

  test.each(["udp://a.test", "me:secret@a.test", "::1", ":9000", "a b"])(
    "%s is refused without being repeated",
    (text) => expect(() => parseServer(text)).toThrow(/^The host must be .*org:9000\.$/),
  );
});

test("a tab that comes before the practice server has started can play", {
  tags: "external",
}, async () => {
  let joining;
  await launched(
    { kind: "sandbox" },
    { onServing: (url) => (joining = joinSandbox(addressOf(url))) },
  );
  expect((await joining).id).toBeGreaterThan(0);
});

test("a practice server that cannot start takes the page down again", {
  tags: "external",
}, async () => {
  const saveDir = join(folderWith({ taken: "" }), "taken");
  const onServing = vi.fn();
  await expect(launched({ kind: "sandbox", saveDir }, { onServing })).rejects.toThrow("EEXIST");
  await expect(fetch(onServing.mock.calls[0][0])).rejects.toThrow("fetch failed");
});
