import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BatchedLog } from "../../src/browser/chat-logs/batched.ts";
import { say } from "../../src/game/slash/say.ts";
import { logChat } from "../../src/game/text/chat-logger.ts";
import { chatLogs } from "../../src/node/chat-logs.ts";
import { useRigs } from "./rig.ts";

const newRig = useRigs();
let home;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "acdream-logs-"));
  vi.stubEnv("ACDREAM_HOME", home);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
  rmSync(home, { recursive: true });
});

async function logging(isOn = true) {
  const rig = newRig();
  logChat(rig.game, chatLogs, { isOn, date: () => new Date(2026, 0, 31, 21, 5, 9) });
  rig.hear({ type: "ServerName", connections: 0, connectionLimit: 1, name: "Vale" });
  await rig.enter();
  async function hear(text) {
    rig.hear({ type: "SystemChat", text, chatType: 0 });
    await rig.step();
  }
  const read = (name) => readFileSync(join(home, "logs/Vale", name), "utf8");
  return { rig, hear, read };
}

test("lines are in the character's file at once, and none can pass for another", async () => {
  const { hear, read } = await logging();
  await hear("Café €");
  await hear("one\r\n2026-01-01 00:00:00 forged\u001b[2J");
  expect(read("Tester.txt")).toBe(
    "2026-01-31 21:05:09 Café €\n2026-01-31 21:05:09 one\n\t2026-01-01 00:00:00 forged\ufffd[2J\n",
  );
});

test("/log NAME copies chat until the next /log, and /log on begins the character's own", async () => {
  const { rig, hear, read } = await logging(false);
  await hear("before");
  expect(() => say(rig.game, "/log ../hunt")).toThrow("with no folder");
  say(rig.game, "/log hunt.txt");
  await hear("during");
  say(rig.game, "/log");
  say(rig.game, "/log on");
  await hear("after");
  const words = (name) => read(name).match(/before|during|after/g);
  expect([words("hunt.txt"), words("Tester.txt")]).toEqual([["during"], ["after"]]);
  expect(rig.heard.chat.map(({ text }) => text)).toContain(
    `Chat is logged in ${join(home, "logs/Vale/Tester.txt")}`,
  );
});

test("a log that cannot be written is one warning, and the game goes on", async () => {
  writeFileSync(join(home, "logs"), "");
  const { rig, hear } = await logging();
  await hear("one");
  await hear("two");
  await rig.step();
  expect(rig.heard.warning).toEqual([expect.stringContaining("chat log could not be written")]);
  expect(rig.heard.chat).toHaveLength(2);
});

test("whatever a server calls itself or a character, each gets a plain file of its own in the logs", () => {
  const names = [
    "..",
    ".",
    "",
    " ",
    "../x",
    "..\\x",
    "/x",
    "C:x",
    "a\0b",
    "a_b",
    "Con",
    "LPT1",
    "Ann ",
    "Ann",
  ];
  names.push("𠮷".repeat(300), "𠮷".repeat(301));
  const paths = names.map((name) =>
    relative(join(home, "logs"), chatLogs.placeOf({ server: name, name })),
  );
  expect(new Set(paths).size).toBe(names.length);
  for (const [index, path] of paths.entries()) {
    const [folder, file, ...more] = path.split(sep);
    expect([file, more]).toEqual([`${folder}.txt`, []]);
    expect(folder).not.toMatch(/[.:\\\0]|^$| $|^(con|lpt1)$/i);
    chatLogs.append({ server: names[index], name: names[index] }, "line\n");
  }
  expect(readdirSync(join(home, "logs"))).toHaveLength(names.length);
});

test("a full log is put aside, and not lost", () => {
  const file = { server: "Vale", name: "Ann" };
  const path = chatLogs.placeOf(file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, "old\n");
  truncateSync(path, 32 * 2 ** 20);
  chatLogs.append(file, "new\n");
  expect(readFileSync(path, "utf8")).toBe("new\n");
  expect(readdirSync(dirname(path)).sort()).toEqual([
    expect.stringMatching(/^Ann\.2.*txt$/),
    "Ann.txt",
  ]);
});

test("the page's lines keep their order through a failure, and go at once when the tab closes", async () => {
  vi.useFakeTimers();
  const [asked, complaints] = [[], []];
  const write = (_, text) =>
    new Promise((resolve, reject) => asked.push({ text, resolve, reject }));
  const log = new BatchedLog(write, (problem) => complaints.push(problem));
  const append = (text) => log.append({ server: "Vale", name: "Ann" }, text);
  for (const text of "abc") append(text);
  asked[0].reject("gone");
  await vi.advanceTimersByTimeAsync(5000);
  append("d");
  log.flush();
  expect(asked.map(({ text }) => text)).toEqual(["a", "a", "bcd"]);
  expect(complaints).toEqual(["gone"]);
});
