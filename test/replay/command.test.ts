// @module-tag external
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { runCli, startCli } from "../support/cli.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";

const NO_FILES = { ACDREAM_DAT_DIR: undefined };
const SLOW = { timeout: 120_000 };

describeConformance("acdream replay", () => {
  const capture = (name) => conformancePath("captures", `${name}.pcap`);

  test("plays a capture through without a window", SLOW, async () => {
    const { status, stdout } = await runCli(
      ["replay", capture("ace-enter-world"), "--json"],
      // An empty variable counts as none.
      { ACDREAM_DAT_DIR: "" },
    );
    expect([status, JSON.parse(stdout)]).toMatchObject([
      0,
      { arrivals: [{ position: { cell: 0xebe40001 } }], warnings: [] },
    ]);
  });

  test("gives the capture to the page, and to nobody without its token", SLOW, async () => {
    const child = startCli(["replay", capture("ace-enter-world"), "--no-open"], NO_FILES);
    onTestFinished(() => child.kill());
    const [line] = await once(createInterface(child.stdout), "line");
    const { origin, hash } = new URL(line.replace("Watch at ", ""));
    const statusWith = async (token) =>
      (
        await fetch(`${origin}/capture`, {
          method: "POST",
          headers: { Authorization: `Bearer ${token}` },
        })
      ).status;
    expect(await statusWith(hash.split("=")[1])).toBe(200);
    expect(await statusWith("wrong")).toBeGreaterThanOrEqual(400);
  });

  test.for([
    ["a missing file", () => "no-such.pcap", /There is no such file/],
    [
      "a capture of a login alone",
      () => capture("ace-login-aaaaa"),
      /No character is in the world/,
    ],
  ])("refuses %s in one line", SLOW, async ([, file, cause]) => {
    const { status, stderr } = await runCli(["replay", file(), "--no-open"], NO_FILES);
    expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(cause)]]);
  });
});
