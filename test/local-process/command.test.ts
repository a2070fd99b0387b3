// @module-tag external
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import packageFile from "../../package.json" with { type: "json" };
import { openClientSocket } from "../../src/node/udp.ts";
import { datFiles, folderWith } from "../support/archives.ts";
import { runCli, startCli } from "../support/cli.ts";
import { addressOf, serveStandIns, standInServer } from "./stand-ins.ts";
import { joinSandbox, joinWorld, offerOf, until } from "./tabs.ts";

const NO_STAND_INS = { ACDREAM_DAT_DIR: "", ACDREAM_TEST_HOST: "", ACDREAM_TEST_PORT: "" };

/** A command that runs until it is stopped. */
function start(args, env = {}) {
  const child = startCli(args, { ...NO_STAND_INS, ...env });
  onTestFinished(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ended = Promise.all([once(child, "exit"), text(child.stderr)]);
  return {
    nextLine: async () => (await lines.next()).value,
    async interrupt() {
      child.kill("SIGINT");
      const [[status], stderr] = await ended;
      return { status, stderr };
    },
  };
}

test("--version and --help", async () => {
  const [version, help] = await Promise.all([runCli(["--version"]), runCli(["--help"])]);
  expect(version.stdout).toBe(`${packageFile.version}\n`);
  expect(help.stdout).toMatch(
    /--dat-dir.*--host.*--listen.*--no-open.*--record.*sandbox.*Examples/s,
  );
});

describe("a start that cannot work ends with one line", () => {
  const files = () => folderWith(datFiles());
  const busyPort = async () => new URL((await serveStandIns()).origin).port;

  test.for([
    ["a host without files", () => ["--host", "127.0.0.1:1"], /needs the game's DAT files/],
    ["a host that is a URL", () => ["--host", "udp://me:secret@a"], /^The host must be a name/],
    [
      "a folder without files",
      () => ["--dat-dir", folderWith({})],
      /^client_portal.dat, client_cell_1.dat, client_local_English.dat: .*no such/,
    ],
    ["a bad port", () => ["--listen", "80a"], /^"80a" is not a port/],
    [
      "a busy port",
      async () => ["--dat-dir", files(), "--host", "127.0.0.1:1", "--listen", await busyPort()],
      /is in use/,
    ],
    ["a mistyped command", () => ["sandbx"], /no command "sandbx"/],
  ])("%s", async ([, makeArguments, cause]) => {
    const { status, stdout, stderr } = await runCli(
      [...(await makeArguments()), "--no-open"],
      NO_STAND_INS,
    );
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(cause)]);
  });

  test("a practice server on a busy port", async () => {
    const { port } = (await standInServer()).endpoint;
    const { status, stderr } = await runCli(["sandbox", "serve", "--port", String(port)]);
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`UDP port ${port} is in use.\n$`));
  });
});

test("plays on a server named by the environment, and Ctrl-C logs the character out", async () => {
  const practice = start(["sandbox", "serve", "--port", "0"]);
  const [, address, port] = (await practice.nextLine()).match(/at (.*):(\d+)$/);
  const [, datDir] = (await practice.nextLine()).match(/--dat-dir "(.*)"/);
  const play = start(["--no-open"], {
    ACDREAM_DAT_DIR: datDir,
    ACDREAM_TEST_HOST: address,
    ACDREAM_TEST_PORT: port,
    ACDREAM_TEST_USER: "ada",
    ACDREAM_TEST_PASS: "hunter2",
  });
  const announcement = await play.nextLine();
  const local = addressOf(announcement.split(" ").at(-1));
  const { credentials } = await offerOf(local);
  expect(credentials).toEqual({ account: "ada", password: "hunter2" });

  const { transport, server } = await openClientSocket(address, Number(port));
  const bea = await joinWorld(transport, server, {
    account: "bea",
    password: "b",
    character: "Bea",
  });
  const ada = await joinSandbox(local, { ...credentials, character: "Ada" });
  const { status, stderr } = await play.interrupt();
  expect(status).toBe(0);
  expect(announcement + stderr).not.toContain("hunter2");
  const gone = await until([bea], bea, ({ type }) => type === "DeleteObject");
  expect(gone.objectId).toBe(ada.id);

  expect((await practice.interrupt()).status).toBe(0);
  await expect(until([bea], bea, () => false)).rejects.toThrow("shutting down");
});
