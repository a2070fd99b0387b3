import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { exportToFolder } from "../../src/node/sandbox/export-folder.ts";

test("someone else's file with the receipt's name stops an export", async () => {
  const folder = mkdtempSync(join(tmpdir(), "export-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "acdream-export.json");
  writeFileSync(path, '{"notes":"mine"}');
  await expect(exportToFolder(folder, [], expect.fail)).rejects.toThrow(/Nothing was written/);
  expect(readFileSync(path, "utf8")).toBe('{"notes":"mine"}');
});
