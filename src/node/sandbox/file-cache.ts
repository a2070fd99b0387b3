import { mkdir, readdir, readFile, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { checksum, type Files, writeAtomically } from "../files.ts";

const MANIFEST_NAME = "checksums.json";
const Manifest = z.record(z.string(), z.string());
/** Another installed version may still be using its own folder. */
const KEEP_UNUSED_MS = 24 * 60 * 60 * 1000;

function holds(path: string, expected: string): Promise<boolean> {
  return readFile(path).then(
    (bytes) => checksum(bytes) === expected,
    () => false,
  );
}

async function isIntact(folder: string): Promise<boolean> {
  const listed = await readFile(join(folder, MANIFEST_NAME), "utf8")
    .then((text) => Object.entries(Manifest.parse(JSON.parse(text))))
    .catch(() => []);
  const checks = await Promise.all(listed.map(([name, sum]) => holds(join(folder, name), sum)));
  return checks.length > 0 && checks.every(Boolean);
}

async function store(folder: string, files: Files): Promise<void> {
  const manifest: Record<string, string> = {};
  for (const [name, bytes] of files) {
    manifest[name] = checksum(bytes);
    const path = join(folder, name);
    // Another process may have written it and have it open, and Windows cannot replace an open file.
    if (!(await holds(path, manifest[name]))) await writeAtomically(path, bytes);
  }
  await writeAtomically(join(folder, MANIFEST_NAME), JSON.stringify(manifest));
}

async function pruneUnused(root: string): Promise<void> {
  const removals = (await readdir(root)).map(async (name) => {
    const folder = join(root, name);
    const { mtimeMs } = await stat(folder);
    if (Date.now() - mtimeMs > KEEP_UNUSED_MS) await rm(folder, { recursive: true });
  });
  // One that is in use, or that another process has just removed, can wait or is done.
  await Promise.allSettled(removals);
}

/**
 * The folder `root/key`, holding the files that `make` gives. It is filled if it is new or damaged.
 * `make` must always give the same bytes for a key: that is why two processes need no lock.
 */
export async function cachedFolder(
  root: string,
  key: string,
  make: () => Files | Promise<Files>,
): Promise<string> {
  const folder = join(root, key);
  await mkdir(folder, { recursive: true });
  const now = new Date();
  await utimes(folder, now, now);
  if (!(await isIntact(folder))) await store(folder, await make());
  await pruneUnused(root);
  return folder;
}
