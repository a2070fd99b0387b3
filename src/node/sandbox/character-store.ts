import { scryptSync } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { possessions } from "../../sandbox/server/character/character.ts";
import type { Account, Store } from "../../sandbox/server/lobby/accounts.ts";
import { checksum, writeAtomically } from "../files.ts";
import { formatAccount, LaterVersionError, parseAccount } from "./saved-account.ts";

export interface CharacterStore extends Store {
  /** Settles once all that was saved is on disk, and lets another server have the folder. */
  close(): Promise<void>;
}

type Warn = (message: string) => void;

const LOCK = "in-use.pid";
/** Light, since hundreds of bots may log in at once to a server that only this machine can reach. */
const SCRYPT = { N: 1024 };
const DIGEST_BYTES = 32;
const OWNER_ONLY = 0o600;

function fileNameOf(account: string): string {
  return `${account.replace(/[^a-z0-9]+/g, "-")}-${checksum(account).slice(0, 8)}.json`;
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** False if a running server has the folder. The mark of one that has died is taken over. */
async function claim(lock: string): Promise<boolean> {
  try {
    await writeFile(lock, String(process.pid), { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    if (isRunning(Number(await readFile(lock, "utf8")))) return false;
    await writeFile(lock, String(process.pid));
  }
  return true;
}

/** After a crash, an item that had just changed hands can be in the files of both its owners. */
function renumberTwins(accounts: readonly Account[]): void {
  const items = accounts.flatMap(({ characters }) => characters.flatMap(possessions));
  let highest = items.reduce((most, { id }) => Math.max(most, id), 0);
  const taken = new Set<number>();
  for (const item of items) {
    if (taken.has(item.id)) item.id = ++highest;
    taken.add(item.id);
  }
}

interface Reading {
  readonly accounts: Account[];
  /** The reason, by path. */
  readonly damaged: Map<string, string>;
}

/** Changes nothing. Throws if a later acdream has been here. */
async function readAccounts(folder: string): Promise<Reading> {
  const reading: Reading = { accounts: [], damaged: new Map() };
  const taken = new Set<number>();
  for (const name of (await readdir(folder)).filter((each) => each.endsWith(".json")).sort()) {
    const path = join(folder, name);
    const source = await readFile(path, "utf8");
    try {
      const account = parseAccount(source);
      if (name !== fileNameOf(account.name)) throw new Error("its name is not its account's");
      const ids = account.characters.map(({ id }) => id);
      if (ids.some((id) => taken.has(id))) throw new Error("a character has another's number");
      for (const id of ids) taken.add(id);
      reading.accounts.push(account);
    } catch (error) {
      const { message } = error as Error;
      if (!(error instanceof LaterVersionError)) reading.damaged.set(path, message);
      else throw new Error(`${path} needs a later acdream: ${message}. It was left as it is.`);
    }
  }
  renumberTwins(reading.accounts);
  return reading;
}

function writingTo(folder: string, warn: Warn) {
  const written = new Map<string, string>();
  let writes = Promise.resolve();
  return {
    settled: () => writes,
    save(account: Account): void {
      const source = formatAccount(account);
      if (written.get(account.name) === source) return;
      written.set(account.name, source);
      const path = join(folder, fileNameOf(account.name));
      writes = writes.then(() =>
        writeAtomically(path, source, { mode: OWNER_ONLY, flush: true }).catch(
          (error: NodeJS.ErrnoException) => {
            written.delete(account.name);
            warn(`The account "${account.name}" could not be saved in ${folder} (${error.code}).`);
          },
        ),
      );
    },
  };
}

/** A file for each account. While another server has the folder, it is read but not written. */
export async function openCharacterStore(folder: string, report: Warn): Promise<CharacterStore> {
  const troubles: string[] = [];
  const warn: Warn = (message) => {
    if (troubles.includes(message)) return;
    troubles.push(message);
    report(message);
  };
  await mkdir(folder, { recursive: true });
  const { accounts, damaged } = await readAccounts(folder);
  const digest = (account: string, password: string): string =>
    scryptSync(password, account, DIGEST_BYTES, SCRYPT).toString("hex");
  const lock = join(folder, LOCK);
  if (!(await claim(lock))) {
    warn(`Another sandbox is running, so this one will save nothing. If none is, delete ${lock}.`);
    return { accounts, troubles, digest, save: () => {}, close: async () => {} };
  }
  for (const [path, reason] of damaged) {
    const aside = `${path}.damaged-${Date.now()}`;
    await rename(path, aside);
    warn(`A file of characters is damaged (${reason}). It was set aside as ${aside}.`);
  }
  const { save, settled } = writingTo(folder, warn);
  const close = async (): Promise<void> => {
    await settled();
    await rm(lock, { force: true });
  };
  return { accounts, troubles, digest, save, close };
}
