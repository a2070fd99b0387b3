// Replacing several files of a folder as one, so that a crash leaves all of them old or all new.
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { OWNER_ONLY, writeAtomically } from "../files.ts";

/** Their text, by name. */
export type Texts = ReadonlyMap<string, string>;

const JOURNAL = "saving.journal";
const Journal = z.array(z.tuple([z.string().regex(/^[\w-]+\.json$/), z.string()]));

function write(folder: string, name: string, text: string): Promise<void> {
  return writeAtomically(join(folder, name), text, { mode: OWNER_ONLY, flush: true });
}

async function carryOut(folder: string, files: Iterable<[string, string]>): Promise<void> {
  for (const [name, text] of files) await write(folder, name, text);
  await rm(join(folder, JOURNAL), { force: true });
}

/** If it fails, the next call must include the same files. */
export async function writeTogether(folder: string, files: Texts): Promise<void> {
  if (files.size > 1) await write(folder, JOURNAL, JSON.stringify([...files]));
  await carryOut(folder, files);
}

/** Completes the `writeTogether` that a crash cut short, if there was one. */
export async function finishWriting(folder: string): Promise<void> {
  const path = join(folder, JOURNAL);
  try {
    await carryOut(folder, Journal.parse(JSON.parse(await readFile(path, "utf8"))));
  } catch (cause) {
    const { code = "it is damaged" } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT") return;
    throw new Error(`The sandbox's last save, in ${path}, cannot be completed (${code}).`, {
      cause,
    });
  }
}
