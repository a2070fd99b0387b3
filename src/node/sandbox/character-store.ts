import { scryptSync } from "node:crypto";
import { mkdir, readdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { possessions } from "../../sandbox/server/character/character.ts";
import { type Hoard, hoarded } from "../../sandbox/server/character/item.ts";
import type { Account, Store } from "../../sandbox/server/lobby/accounts.ts";
import { checksum } from "../files.ts";
import { lockFolder } from "./folder-lock.ts";
import { finishWriting, writeTogether } from "./journal.ts";
import { formatAccount, parseAccount } from "./saved-account.ts";
import { LaterVersionError } from "./saved-parts.ts";
import { formatWorld, parseWorld } from "./saved-world.ts";

export interface CharacterStore extends Store {
  /** Settles once all that was saved is on disk, and lets another server have the folder. */
  close(): Promise<void>;
}

type Warn = (message: string) => void;

const WORLD = "world.json";
/** Light, since hundreds of bots may log in at once to a server that only this machine can reach. */
const SCRYPT = { N: 1024 };
const DIGEST_BYTES = 32;

function fileNameOf(account: string): string {
  return `${account.replace(/[^a-z0-9]+/g, "-")}-${checksum(account).slice(0, 8)}.json`;
}

function digest(account: string, password: string): string {
  return scryptSync(password, account, DIGEST_BYTES, SCRYPT).toString("hex");
}

interface Reading {
  readonly accounts: Account[];
  readonly hoards: Hoard[];
  /** The reason, by path. */
  readonly damaged: Map<string, string>;
}

/** A file that was put back from a backup can hold an item that has since changed hands. */
function renumberTwins({ accounts, hoards }: Reading): void {
  const owned = accounts.flatMap(({ characters }) => characters.flatMap(possessions));
  const items = [...owned, ...hoarded(hoards)];
  let highest = items.reduce((most, { id }) => Math.max(most, id), 0);
  const taken = new Set<number>();
  for (const item of items) {
    if (taken.has(item.id)) item.id = ++highest;
    taken.add(item.id);
  }
}

/** Changes nothing. Throws if a later acdream has been here. */
async function readFolder(folder: string): Promise<Reading> {
  const reading: Reading = { accounts: [], hoards: [], damaged: new Map() };
  const taken = new Set<number>();
  const admit = (name: string, account: Account): void => {
    if (name !== fileNameOf(account.name)) throw new Error("its name is not its account's");
    const ids = account.characters.map(({ id }) => id);
    if (ids.some((id) => taken.has(id))) throw new Error("a character has another's number");
    for (const id of ids) taken.add(id);
    reading.accounts.push(account);
  };
  for (const name of (await readdir(folder)).filter((each) => each.endsWith(".json")).sort()) {
    const path = join(folder, name);
    const source = await readFile(path, "utf8");
    try {
      if (name === WORLD) reading.hoards.push(...parseWorld(source));
      else admit(name, parseAccount(source));
    } catch (error) {
      const { message } = error as Error;
      if (!(error instanceof LaterVersionError)) reading.damaged.set(path, message);
      else throw new Error(`${path} needs a later acdream: ${message}. It was left as it is.`);
    }
  }
  renumberTwins(reading);
  return reading;
}

function writingTo(folder: string, found: readonly Hoard[], warn: Warn) {
  /** As last saved, by file name. Those not yet on disk are also in `unwritten`. */
  const texts = new Map([[WORLD, formatWorld(found)]]);
  const unwritten = new Map<string, string>();
  let writes = Promise.resolve();
  const note = (name: string, text: string): void => {
    if (texts.get(name) !== text) unwritten.set(name, text);
    texts.set(name, text);
  };
  const write = async (): Promise<void> => {
    const files = new Map(unwritten);
    if (files.size > 0) await writeTogether(folder, files);
    for (const [name, text] of files) if (unwritten.get(name) === text) unwritten.delete(name);
  };
  return {
    settled: () => writes,
    save(accounts: readonly Account[], hoards: readonly Hoard[]): void {
      // All are formatted first, so that one which throws leaves no half of a trade behind.
      const files = accounts.map((account) => [fileNameOf(account.name), formatAccount(account)]);
      for (const [name, text] of [...files, [WORLD, formatWorld(hoards)]]) note(name, text);
      writes = writes.then(write).catch(({ code }: NodeJS.ErrnoException) => {
        warn(`The sandbox could not be saved in ${folder} (${code}).`);
      });
    },
  };
}

/**
 * A file for each account, and one for what lies in the world. While another server has the folder,
 * it is read but not written.
 */
export async function openCharacterStore(folder: string, report: Warn): Promise<CharacterStore> {
  const troubles: string[] = [];
  const warn: Warn = (message) => {
    if (troubles.includes(message)) return;
    troubles.push(message);
    report(message);
  };
  await mkdir(folder, { recursive: true });
  const unlock = await lockFolder(folder);
  if (!unlock) {
    const { accounts, hoards } = await readFolder(folder);
    warn("Another sandbox is running, so this one will save nothing.");
    return { accounts, hoards, troubles, digest, save: () => {}, close: async () => {} };
  }
  try {
    await finishWriting(folder);
    const { accounts, hoards, damaged } = await readFolder(folder);
    for (const [path, reason] of damaged) {
      const aside = `${path}.damaged-${Date.now()}`;
      await rename(path, aside);
      warn(`A file of the sandbox's is damaged (${reason}). It was set aside as ${aside}.`);
    }
    const { save, settled } = writingTo(folder, hoards, warn);
    return { accounts, hoards, troubles, digest, save, close: () => settled().then(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}
