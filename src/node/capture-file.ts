import { readFile } from "node:fs/promises";
import { type Capture, readCapture } from "../protocol/capture/capture.ts";
import { CaptureError } from "../protocol/capture/capture-error.ts";
import { problemWithFile } from "./file-problems.ts";

const TOO_LARGE = {
  ERR_FS_FILE_TOO_LARGE: "It is over 2 GB. Filter it down to the game's traffic first.",
};

export async function readCaptureFile(path: string): Promise<Capture> {
  try {
    return readCapture(await readFile(path));
  } catch (cause) {
    throw new CaptureError(`Cannot read ${path}. ${problemWithFile(cause, TOO_LARGE)}`, { cause });
  }
}
