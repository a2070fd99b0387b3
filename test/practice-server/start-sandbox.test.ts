// @module-tag external
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { openSandbox } from "../../src/node/sandbox/open.ts";
import { startSandbox } from "../../src/node/sandbox.ts";
import { openClientSocket } from "../../src/node/udp.ts";
import { joinWorld } from "../local-process/tabs.ts";
import { WITH_TYPESCRIPT } from "../support/node-flags.ts";

test("sandboxes share their files, and nothing else", async () => {
  const sandboxes = [await startSandbox(), await startSandbox()];
  const login = { account: "ada", password: "secret", character: "Ada" };
  const ids = [];
  for (const { host, port, close } of sandboxes) {
    onTestFinished(close);
    const { transport, server } = await openClientSocket(host, port);
    ids.push((await joinWorld(transport, server, login)).id);
  }
  expect(ids).toEqual([0x50000001, 0x50000001]);
  expect(sandboxes[0].datDir).toBe(sandboxes[1].datDir);
  expect(sandboxes[0].places.dungeon.cell & 0xffff).toBeGreaterThanOrEqual(0x100);
});

test("a sandbox with a folder offers, at its next start, the character that was played", async () => {
  const saveDir = mkdtempSync(join(tmpdir(), "characters-"));
  onTestFinished(() => rmSync(saveDir, { recursive: true }));
  const first = await openSandbox({ saveDir });
  const { transport, server } = await openClientSocket(first.host, first.port);
  await joinWorld(transport, server, { ...first.guest(0), character: "Ada" }).finally(first.close);
  const second = await openSandbox({ saveDir });
  await second.close();
  expect(second.guest(0)).toEqual({ ...first.guest(0), character: "Ada" });
});

test("a process ends by itself once its sandbox is closed", async () => {
  const entry = new URL("../../src/node/sandbox.ts", import.meta.url);
  const script = `
    const sandbox = await (await import("${entry}")).startSandbox();
    await sandbox.close();
    await sandbox.close();
    console.log(sandbox.host);`;
  const options = [...WITH_TYPESCRIPT, "--input-type=module", "--eval", script];
  const { stdout } = await promisify(execFile)(process.execPath, options);
  expect(stdout).toBe("127.0.0.1\n");
});
