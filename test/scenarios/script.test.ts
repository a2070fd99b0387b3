// @module-tag external
// What the other scenarios leave out: `connect`, real sockets, and a process of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { connect } from "../../src/node/index.ts";
import { startSandbox } from "../../src/node/sandbox.ts";
import { capturedMessages } from "../support/captured-messages.ts";
import { WITH_TYPESCRIPT } from "../support/node-flags.ts";
import { isLive, newTag } from "./rig/mode.ts";

const server = isLive ? (await import("./rig/live-venue.ts")).target : await startSandbox();
const { host, port, datDir, user = "script", password = "open sesame" } = server;
const folder = await mkdtemp(join(tmpdir(), "acdream-"));
afterAll(() => Promise.all([server.close?.(), rm(folder, { recursive: true })]));

function newLogin() {
  const character = `Script${newTag()}`;
  const account = `${user}-${character}`;
  return { host, port, datDir, account, password, character, create: true };
}

test("Ctrl-C logs a script's character out at once, and leaves its recording whole", async () => {
  const login = { ...newLogin(), record: join(folder, "script.pcap") };
  const script = `
    import { connect } from "${new URL("../../src/node/index.ts", import.meta.url)}";
    const bot = await connect(JSON.parse(process.env.LOGIN));
    // Whatever is stored loads the library for locks, which listens for Ctrl-C too.
    await import("proper-lockfile");
    bot.say("Still here.");`;
  const watcher = await connect(newLogin());
  const heard = [];
  watcher.on("chat", ({ sender, text }) => sender.endsWith(login.character) && heard.push(text));
  const isSeen = () => watcher.objects().some(({ name }) => name.endsWith(login.character));
  const child = spawn(process.execPath, [...WITH_TYPESCRIPT, "--input-type=module", "-e", script], {
    env: { ...process.env, LOGIN: JSON.stringify(login) },
    stdio: "inherit",
  });
  try {
    await vi.waitUntil(() => heard.length > 0 && isSeen(), { timeout: 60_000 });
    child.kill("SIGINT");
    await once(child, "exit");
    // A server takes a minute to notice silence.
    await vi.waitUntil(() => !isSeen(), { timeout: 30_000 });
  } finally {
    child.kill();
    await watcher.close();
  }
  expect(capturedMessages(login.record).all("Talk")).toMatchObject([{ text: "Still here." }]);
  expect((await readFile(login.record)).includes(password)).toBe(false);
}, 120_000);
