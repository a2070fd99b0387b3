import { mkdir, readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { checksum, type Files, writeAtomically } from "../files.ts";

const RECEIPT_NAME = "acdream-export.json";

/** The files that exports have put in a folder. */
const Receipt = z.array(z.object({ size: z.number(), sha256: z.string() }));
type Receipt = z.infer<typeof Receipt>;

class ExportError extends Error {
  override readonly name = "ExportError";
}

function inTheWay(folder: string, name: string): ExportError {
  return new ExportError(
    `${folder} holds a ${name} that is not an unchanged export of the sandbox. Nothing was written: choose another folder.`,
  );
}

function readReceipt(folder: string): Promise<Receipt> {
  return readFile(join(folder, RECEIPT_NAME), "utf8")
    .then((text) => Receipt.parse(JSON.parse(text)))
    .catch(({ code }: NodeJS.ErrnoException) => {
      if (code === "ENOENT") return [];
      throw inTheWay(folder, RECEIPT_NAME);
    });
}

async function findIn(receipt: Receipt, path: string): Promise<Receipt[number] | undefined> {
  // Sizes come first, which spares reading a gigabyte of the player's own files.
  const { size } = await stat(path);
  if (!receipt.some((entry) => entry.size === size)) return undefined;
  const sha256 = checksum(await readFile(path));
  return receipt.find((entry) => entry.sha256 === sha256);
}

/** The receipt of the files at stake: all DAT files, and those named. Throws if one is not ours. */
async function claim(folder: string, names: readonly string[]): Promise<Receipt> {
  const receipt = await readReceipt(folder);
  const taken = new Set(names.map((name) => name.toLowerCase()));
  const claimed: Receipt = [];
  for (const name of await readdir(folder)) {
    const lowered = name.toLowerCase();
    if (!lowered.endsWith(".dat") && !taken.has(lowered)) continue;
    const entry = await findIn(receipt, join(folder, name));
    if (!entry) throw inTheWay(folder, name);
    claimed.push(entry);
  }
  return claimed;
}

/**
 * Puts what `make` gives in a folder, replacing only what an earlier export left there unchanged.
 * `names` lists what it gives besides DAT files, so that a refusal need not wait for it.
 */
export async function exportToFolder(
  folder: string,
  names: readonly string[],
  make: () => Promise<Files>,
): Promise<string[]> {
  await mkdir(folder, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
    const isFile = code === "EEXIST" || code === "ENOTDIR";
    throw new ExportError(
      `Cannot make the folder ${folder}: ${isFile ? "a file is in the way" : code}`,
    );
  });
  const old = await claim(folder, names);
  const files = await make();
  const receipt = [...files.values()].map((bytes) => ({
    size: bytes.length,
    sha256: checksum(bytes),
  }));
  const writeReceipt = (entries: Receipt): Promise<void> =>
    writeAtomically(join(folder, RECEIPT_NAME), JSON.stringify(entries));

  // An export that is cut short leaves some old files and some new, and must own them all.
  await writeReceipt([...old, ...receipt]);
  for (const [name, bytes] of files) await writeAtomically(join(folder, name), bytes);
  await writeReceipt(receipt);
  return [...files.keys()];
}
