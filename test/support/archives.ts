import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { writeArchive } from "../../src/dat/archive/write-archive.ts";
import { ARCHIVE_FILES } from "../../src/dat/record-source.ts";

/** A folder with these files in it, which lasts as long as the test. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "acdream-dat-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}

/** The three required DAT files by name, holding the `[id, bytes]` pairs given for each archive. */
export function datFiles(records = {}) {
  const names = new Set(["portal", "cell", "language", ...Object.keys(records)]);
  return Object.fromEntries(
    [...names].map((name) => [ARCHIVE_FILES[name], writeArchive(name, new Map(records[name]))]),
  );
}
