import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { writeTranscript } from "../support/transcript.ts";

/** For `join`. With `RECORD=1`, what that player hears replaces the transcript that `npm test` reads. */
export function recording(name) {
  if (!process.env.RECORD) return {};
  const folder = mkdtempSync(join(tmpdir(), "acdream-recording-"));
  const record = join(folder, `${name}.pcap`);
  onTestFinished(() => {
    writeTranscript(name, record);
    rmSync(folder, { recursive: true });
  });
  return { record };
}
