import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { LogFile, LogStore } from "../game/text/chat-logger.ts";
import { checksum, OWNER_ONLY } from "./files.ts";
import { dataFolder } from "./home.ts";

/** Past this, a log is put aside under its date and begun anew, so that an editor can open it. */
const MOST_BYTES = 32 * 2 ** 20;
/** Even at four bytes each, with a date and an ending, these fit in a file's name. */
const MOST_LETTERS = 48;
/** Windows keeps these for devices, whatever their ending. "Con" and "Aux" are likely names. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i;

/**
 * One harmless part of a path. A name that cannot be kept as it is gets a checksum, so that no two
 * share a file.
 */
function partFor(name: string): string {
  const letters = [...name.replaceAll(/[^\p{L}\p{M}\p{N} '_-]/gu, "_").trim()];
  const plain = letters.slice(0, MOST_LETTERS).join("");
  const isKept = plain === name && name !== "" && !DEVICE.test(name);
  return isKept ? name : `${plain}~${checksum(name).slice(0, 8)}`;
}

function pathOf({ server, name }: LogFile): string {
  return join(dataFolder(), "logs", partFor(server), `${partFor(name)}.txt`);
}

/** Each line is with the system before the call returns, so none is lost when the process ends. */
function append(file: LogFile, text: string): void {
  const path = pathOf(file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) {
    mkdirSync(dirname(path), { recursive: true });
  } else if (stats.size >= MOST_BYTES) {
    const date = stats.mtime.toISOString().replaceAll(":", "-");
    renameSync(path, path.replace(/txt$/, `${date}.txt`));
  }
  appendFileSync(path, text, { mode: OWNER_ONLY });
}

export const chatLogs = { append, placeOf: pathOf } satisfies LogStore;
