import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { startSandbox } from "../../src/node/sandbox.ts";
import { openClientSocket } from "../../src/node/udp.ts";
import { joinWorld } from "../local-process/tabs.ts";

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

test("a process ends by itself once its sandbox is closed", async () => {
  const entry = new URL("../../src/node/sandbox.ts", import.meta.url);
  const script = `
    const sandbox = await (await import("${entry}")).startSandbox();
    await sandbox.close();
    await sandbox.close();
    console.log(sandbox.host);`;
  const options = ["--import", "tsx", "--input-type=module", "--eval", script];
  const { stdout } = await promisify(execFile)(process.execPath, options);
  expect(stdout).toBe("127.0.0.1\n");
});
