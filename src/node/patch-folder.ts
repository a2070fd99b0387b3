import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { type PatchStore, parseEntryName, STORE_VERSION } from "../game/patches/store.ts";
import type { Endpoint } from "../protocol/link/transport.ts";
import { writeAtomically } from "./files.ts";
import { dataFolder } from "./home.ts";

/** Well within any system's limit on open files. */
const FILES_AT_ONCE = 32;

/** By the server's name as it was written, since its address may change. */
export function patchFolderOf({ address, port }: Endpoint): string {
  const server = `${encodeURIComponent(address.toLowerCase())}_${port}`;
  return join(dataFolder(), "patches", `v${STORE_VERSION}`, server);
}

async function forEach<T>(
  names: readonly string[],
  act: (name: string) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  for (let start = 0; start < names.length; start += FILES_AT_ONCE) {
    results.push(...(await Promise.all(names.slice(start, start + FILES_AT_ONCE).map(act))));
  }
  return results;
}

/** A file for each entry. The folder is made by the first write. */
export function patchFolder(folder: string): PatchStore {
  function pathOf(name: string): string {
    if (!parseEntryName(name)) throw new Error("That is not the name of a patch's entry.");
    return join(folder, name);
  }

  function explain(cause: NodeJS.ErrnoException): never {
    throw new Error(`Cannot use ${folder} (${cause.code}).`, { cause });
  }

  const unlessMissing = (error: NodeJS.ErrnoException): undefined =>
    error.code === "ENOENT" ? undefined : explain(error);

  return {
    list: async () => ((await readdir(folder).catch(unlessMissing)) ?? []).filter(parseEntryName),
    read: (names) => forEach(names, (name) => readFile(pathOf(name)).catch(unlessMissing)),
    async write(name, bytes) {
      const path = pathOf(name);
      await mkdir(folder, { recursive: true }).catch(explain);
      await writeAtomically(path, bytes).catch(explain);
    },
    async remove(names) {
      await forEach(names, (name) => rm(pathOf(name), { force: true }).catch(explain));
    },
  };
}
