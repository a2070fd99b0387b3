import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";

/** The contents of a folder, by file name. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** The mode of a file that holds what is private to the player. */
export const OWNER_ONLY = 0o600;

export function checksum(contents: Uint8Array | string): string {
  return createHash("sha256").update(contents).digest("hex");
}

/** Readers see the old file or the whole new one, whenever this process dies. */
export function writeAtomically(
  path: string,
  contents: Uint8Array | string,
  { mode, flush = false }: { readonly mode?: number; readonly flush?: boolean } = {},
): Promise<void> {
  // The library's own write takes a short one, as a full disk makes, for a whole one.
  const tmpfileCreated = (draft: string): Promise<void> => writeFile(draft, contents);
  return writeFileAtomic(path, "", { mode, fsync: flush, tmpfileCreated });
}
