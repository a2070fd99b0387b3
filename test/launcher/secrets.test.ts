import { expect, test } from "vitest";
import { withoutTypedValues } from "../../src/cli/secrets.ts";
import { runCli } from "../support/cli.ts";

test.each([
  ["--password=hunter2", "--password=…"],
  ["--pasword=hun=ter$&2", "--pasword=…"],
  ["--password:hunter2", "--password:…"],
  ["--password hunter2", "--password …"],
  ["--passwordhunter2", "--password…"],
  ["—password=hunter2", "—password=…"],
  ["-vhunter=2", "-v…"],
  ["-aada:hunter2", "-a…"],
  ["ACDREAM_TEST_PASS=hunter2", "ACDREAM_TEST_PASS=…"],
  ["--password", "--password"],
  ["--no-opne", "--no-opne"],
  ["C:\\a=b.pcap", "C:\\a=b.pcap"],
])("%s is repeated as %s", (word, shown) => {
  expect(withoutTypedValues(`unknown '${word}'`, ["run", word])).toBe(`unknown '${shown}'`);
});

test.concurrent.each([
  ["--password=hunter2", "unknown option '--password=…'"],
  ["capture show a.pcap --pasword=hunter2", "unknown option '--pasword=…'"],
  ["servers password=hunter2", "Cannot read password=…"],
  ["--record --password=hunter2", "--record needs a value"],
  ["ada:hunter2", "no such command"],
])("acdream %s fails without the password", { tags: "external" }, async (line, cause) => {
  const { status, stdout, stderr } = await runCli(line.split(" "));
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(stdout + stderr).not.toContain("hunter2");
});
