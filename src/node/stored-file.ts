import { randomUUID } from "node:crypto";
import { access, constants, mkdir, readFile, rename } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { z } from "zod";
import { OWNER_ONLY, writeAtomically } from "./files.ts";

class StorageError extends Error {
  override readonly name = "StorageError";
}

export interface StoredFileOptions<Contents> {
  readonly path: string;
  /** Of the format. A file with a higher one is left as it is. */
  readonly version: number;
  readonly schema: z.ZodType<Contents>;
  /** What there is before anything has been stored. */
  readonly empty: Contents;
}

const Envelope = z.object({ version: z.int().positive(), contents: z.unknown() });
/** For 15 s: the lock of a process that was killed is taken over after 10. */
const LOCK_RETRIES = { retries: 300, minTimeout: 10, maxTimeout: 50 };

/** Launchers start a process for each character, and they all share the one file. */
async function whileLocked<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  // Loading it hooks Ctrl-C, which would then wait until the sandbox had been generated.
  const { lock } = await import("proper-lockfile");
  await mkdir(dirname(path), { recursive: true });
  // Otherwise a folder that cannot be written would be tried again as patiently as a lock.
  await access(dirname(path), constants.W_OK);
  // A machine that sleeps while it holds the lock loses it, which is no reason to stop the game.
  const release = await lock(path, { realpath: false, retries: LOCK_RETRIES, onCompromised() {} });
  return work().finally(() => release().catch(() => undefined));
}

/** Something of the player's, as JSON with a format version. What it cannot read, it never overwrites. */
export class StoredFile<Contents> {
  /** For the player: why what they had stored is not there. */
  problem: string | undefined;
  readonly #options: StoredFileOptions<Contents>;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: StoredFileOptions<Contents>) {
    this.#options = options;
  }

  /** Never rejects: it gives the empty contents, and sets `problem`. */
  read(): Promise<Contents> {
    return this.#inTurn(() => this.#load()).catch((error: StorageError) => {
      this.problem = error.message;
      return structuredClone(this.#options.empty);
    });
  }

  /** `change` is given what the file holds now, which another process may have written. */
  update(change: (contents: Contents) => Contents): Promise<Contents> {
    const { path, version } = this.#options;
    return this.#inTurn(async () => {
      const contents = change(await this.#load());
      const text = `${JSON.stringify({ version, contents }, null, 2)}\n`;
      await writeAtomically(path, text, { mode: OWNER_ONLY, flush: true });
      return contents;
    });
  }

  #inTurn(work: () => Promise<Contents>): Promise<Contents> {
    const { path } = this.#options;
    const done = this.#turn.then(() => whileLocked(path, work));
    this.#turn = done.catch(() => undefined);
    return done.catch((cause: NodeJS.ErrnoException) => {
      if (cause.code === "ELOCKED") {
        throw new StorageError(
          `Another program keeps ${path}.lock. If none is running, delete it.`,
        );
      }
      throw cause.code ? new StorageError(`Cannot use ${path} (${cause.code}).`, { cause }) : cause;
    });
  }

  async #load(): Promise<Contents> {
    const { path, empty } = this.#options;
    const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
    if (!bytes) return structuredClone(empty);
    try {
      return this.#parse(new TextDecoder().decode(bytes));
    } catch (error) {
      if (error instanceof StorageError) throw error;
      const aside = `${path}.damaged-${randomUUID().slice(0, 8)}`;
      await rename(path, aside);
      this.problem = `${basename(path)} was damaged, so a new one was begun. The old one is kept as ${aside}.`;
      return structuredClone(empty);
    }
  }

  #parse(text: string): Contents {
    const { path, version, schema } = this.#options;
    const stored = Envelope.parse(JSON.parse(text));
    if (stored.version > version) {
      throw new StorageError(`${path} is from a later acdream, so it is neither read nor changed.`);
    }
    return schema.parse(stored.contents);
  }
}
