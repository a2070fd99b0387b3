import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCaptureFile } from "../../src/node/capture-file.ts";
import { verifyCapture } from "../../src/protocol/capture/inspect.ts";
import { runCli } from "../support/cli.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";

const capturePath = (name) => conformancePath("captures", name);

function countOpcodes(messages) {
  const counts = {};
  for (const { direction, bytes } of messages) {
    const opcode = Buffer.from(bytes).readUInt32LE().toString(16).toUpperCase().padStart(4, "0");
    counts[`${direction}:${opcode}`] = (counts[`${direction}:${opcode}`] ?? 0) + 1;
  }
  return counts;
}

describeConformance("captures of the retail client", () => {
  test("each has the expected datagrams, messages and opcodes, and no fault", async () => {
    const expected = Object.entries(JSON.parse(readFileSync(capturePath("expected.json"), "utf8")));
    expect(expected).toHaveLength(5);
    for (const [name, { opcodes, ...counts }] of expected) {
      const capture = await readCaptureFile(capturePath(name));
      const report = verifyCapture(capture);
      expect(report, name).toMatchObject({ ...counts, badChecksums: 0, failed: [] });
      expect(report.identical / report.messages, name).toBeGreaterThanOrEqual(0.99);
      expect(countOpcodes(capture.messages), name).toEqual(opcodes);
    }
  });

  test("keyed checksums are checked across three server switches", async () => {
    const { checksums } = await readCaptureFile(capturePath("retail-academy.pcap"));
    expect(checksums).toMatchObject({ keyed: 6688, unchecked: 1842, bad: 0 });
  });

  test("`capture verify --json` prints the report alone", { tags: "external" }, async () => {
    const path = capturePath("ace-enter-world.pcap");
    const { status, stdout } = await runCli(["capture", "verify", path, "--json"]);
    const report = { datagrams: 51, badChecksums: 0, messages: 35, identical: 35, failed: [] };
    expect([status, JSON.parse(stdout)]).toEqual([0, { ...report, unheard: [] }]);
  });

  test("`capture verify` names what the game does not hear", { tags: "external" }, async () => {
    const path = capturePath("retail-academy.pcap");
    const { stdout } = await runCli(["capture", "verify", path, "--json"]);
    expect(JSON.parse(stdout).unheard).toEqual(["AppraisalDone"]);
  });
});
