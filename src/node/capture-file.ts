import { readFile } from "node:fs/promises";
import { type Capture, readCapture } from "../protocol/capture/capture.ts";
import { CaptureError } from "../protocol/capture/capture-error.ts";

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder.",
  ERR_FS_FILE_TOO_LARGE: "It is over 2 GB. Filter it down to the game's traffic first.",
};

export async function readCaptureFile(path: string): Promise<Capture> {
  try {
    return readCapture(await readFile(path));
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new CaptureError(`Cannot read ${path}. ${FILE_PROBLEMS[code] ?? message}`, { cause });
  }
}
