// @module-tag external
import { expect, onTestFinished, test } from "vitest";
import { startSandbox } from "../../src/node/sandbox.ts";
import { datFiles, folderWith } from "../support/archives.ts";
import { runCli } from "../support/cli.ts";

const UNSET = {
  ACDREAM_DAT_DIR: "",
  ACDREAM_TEST_HOST: "",
  ACDREAM_TEST_USER: "",
  ACDREAM_TEST_PASS: "",
};

test("with no folder it checks the sandbox's files, and logs in as the environment says", async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const { status, stdout, stderr } = await runCli(["doctor", "--json"], {
    ...UNSET,
    ACDREAM_TEST_HOST: sandbox.host,
    ACDREAM_TEST_PORT: String(sandbox.port),
    ACDREAM_TEST_USER: "patient",
    ACDREAM_TEST_PASS: "hunter2",
  });

  const names = [
    "system",
    "files",
    "records",
    "references",
    "meshes",
    "pictures",
    "icons",
    "retail",
    "landblocks",
    "login",
    "data versions",
  ];
  const checks = names.map((name) => ({ name, ok: true, detail: expect.any(String) }));
  expect(JSON.parse(stdout)).toEqual({ ok: true, checks });
  expect(status).toBe(0);
  expect(stderr).toContain("Decoding records…\n");
  expect(stdout + stderr).not.toMatch(/patient|hunter2/);
});

test("a fault is marked in the report, and is the command's last line", async () => {
  const dir = folderWith(datFiles({ portal: [[0x04000001, new Uint8Array(2)]] }));
  const { status, stdout, stderr } = await runCli(
    ["doctor", "--dat-dir", dir, "--host", "127.0.0.1"],
    UNSET,
  );

  expect(status).toBe(1);
  expect(stdout).toMatch(/^ok +files: portal version 2072/m);
  expect(stdout).toMatch(/^FAILED records: .*\n +client_portal.dat, record 0x04000001/m);
  expect(stdout).toMatch(/^FAILED login: Give an account/m);
  expect(stderr).toMatch(/\nThe records check failed: client_portal.dat, record 0x04000001.*\n$/);
});
