import { createHash, randomUUID } from "node:crypto";
import { rename, rm, writeFile } from "node:fs/promises";

/** The contents of a folder, by file name. */
export type Files = ReadonlyMap<string, Uint8Array>;

export function checksum(contents: Uint8Array | string): string {
  return createHash("sha256").update(contents).digest("hex");
}

/** Readers see the old file or the whole new one, whenever this process dies. */
export async function writeAtomically(
  path: string,
  contents: Uint8Array | string,
  options: { readonly mode?: number; readonly flush?: boolean } = {},
): Promise<void> {
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await writeFile(draft, contents, options);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
