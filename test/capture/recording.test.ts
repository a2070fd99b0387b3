import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { readCaptureFile } from "../../src/node/capture-file.ts";
import { openRecording } from "../../src/node/recorder.ts";
import { showMessage } from "../../src/protocol/capture/inspect.ts";
import { PASSWORD, Rig, talk } from "../link/rig.ts";
import { runCli } from "../support/cli.ts";
import { conversation, LONG_LINE, pcapOf, START } from "./conversation.ts";

const folder = mkdtempSync(join(tmpdir(), "acdream-capture-"));
afterAll(() => rmSync(folder, { recursive: true }));

function record(name, logins) {
  const path = join(folder, name);
  const recording = openRecording(path);
  onTestFinished(recording.close);
  const rig = new Rig();
  const clients = logins.map((login) =>
    rig.logIn({ ...login, transport: recording.wrap(rig.network.open()) }),
  );
  return { path, rig, clients };
}

describe("a recording", () => {
  test("is whole without being closed, and keeps its connections apart", async () => {
    const { path, rig, clients } = record("two.pcap", [{ account: "one" }, { account: "two" }]);
    for (const client of clients) client.send(talk("hello"));
    rig.run(5);
    const { checksums, messages } = await readCaptureFile(path);
    const names = messages.map((message) => showMessage(message).name);
    expect(names).toEqual(["ServerName", "ServerName", "Talk", "Talk"]);
    expect(checksums).toMatchObject({ unchecked: 0, bad: 0 });
  });

  test("replaces an old recording, and is continued by a reconnection", async () => {
    writeFileSync(join(folder, "again.pcap"), readFileSync(record("old.pcap", [{}]).path));
    record("again.pcap", [{}]);
    const { messages } = await readCaptureFile(record("again.pcap", [{}]).path);
    const names = messages.map((message) => showMessage(message).name);
    expect(names).toEqual(["ServerName", "ServerName"]);
  });

  test("holds no password, though the server got them, and its checksums are good", async () => {
    const { path, rig, clients } = record("secret.pcap", [{}, { emulator: "gdle" }]);
    const command = `@passwd ${PASSWORD} ééééééééé-swordfish`;
    clients[0].send(talk(command));
    rig.run(1);
    expect(rig.heard).toEqual([command]);
    const text = readFileSync(path, "latin1");
    expect(text).not.toMatch(/sesame|swordfish/);
    expect(text).toMatch(/tester:.*@passwd \*+/s);
    expect((await readCaptureFile(path)).checksums.bad).toBe(0);
  });

  test.each([
    ["client_portal.dat", Buffer.alloc(4096, 7)],
    ["notes.pcap", Buffer.from("x")],
    ["tcpdump.pcap", pcapOf(conversation())],
  ])("leaves %s as it is", (name, contents) => {
    const path = join(folder, name);
    writeFileSync(path, contents);
    expect(() => openRecording(path)).toThrow(/Cannot record to .*did not record/);
    expect(readFileSync(path)).toEqual(contents);
  });

  test.each([
    ["an empty file", ""],
    ["a recording of nothing", pcapOf([])],
  ])("takes the place of %s", async (name, contents) => {
    writeFileSync(join(folder, name), contents);
    expect((await readCaptureFile(record(name, [{}]).path)).messages).toHaveLength(1);
  });

  test("that cannot be created says why", () => {
    expect(() => openRecording(join(folder, "absent", "a.pcap"))).toThrow(/Cannot record to/);
  });
});

describe.concurrent("acdream capture", { tags: "external" }, () => {
  function save(name, datagrams) {
    writeFileSync(join(folder, name), pcapOf(datagrams));
    return join(folder, name);
  }

  test("show prints a line a message, and no password", async () => {
    const path = save("show.pcap", conversation({}, ["/AccountCreate bob swordfish"]));
    const { status, stdout } = await runCli(["capture", "show", path]);
    const [, command, notice] = stdout.trimEnd().split("\n").map(JSON.parse);
    expect(command).toEqual({
      time: expect.closeTo(START, -1),
      direction: "c2s",
      opcode: 0xf7b1,
      name: "Talk",
      fields: { sequence: 1, action: { type: "Talk", text: "/AccountCreate ***" } },
    });
    expect(notice).toMatchObject({ direction: "s2c", fields: { text: LONG_LINE } });
    expect([status, stdout.includes(PASSWORD)]).toEqual([0, false]);
  });

  test("verify fails on a bad checksum, and still prints its report", async () => {
    const datagrams = conversation();
    datagrams.at(-1).bytes = datagrams.at(-1).bytes.with(8, 0);
    const run = await runCli(["capture", "verify", save("bad.pcap", datagrams), "--json"]);
    expect([run.status, JSON.parse(run.stdout).badChecksums]).toEqual([1, 1]);
    expect(run.stderr).toMatch(/^.*Bad checksums: 1.*\n$/);
  });

  test("a missing file gets one line", async () => {
    const path = join(folder, "absent.pcap");
    const stderr = `Cannot read ${path}. There is no such file.\n`;
    expect(await runCli(["capture", "show", path])).toEqual({ status: 1, stdout: "", stderr });
  });
});
