import { resolve } from "node:path";
import { RecordReader } from "../../dat/record-reader.ts";
import { type Assets, loadAssets } from "../../game/assets.ts";
import { WorldDecoder } from "../../world/loading/world-decoder.ts";
import { type DatFolder, openDatFolder } from "../dat-folder.ts";

interface Shared {
  readonly opened: Promise<{ assets: Assets; folder: DatFolder }>;
  users: number;
}

export interface BorrowedAssets {
  readonly assets: Assets;
  release(): void;
}

const byFolder = new Map<string, Shared>();

async function open(path: string): Shared["opened"] {
  const folder = await openDatFolder(path);
  try {
    const records = new RecordReader(folder);
    return { assets: await loadAssets(records, new WorldDecoder(records)), folder };
  } catch (error) {
    await folder.close();
    throw error;
  }
}

/** All the bots in a process share one folder's files and data. The last to leave closes them. */
export async function borrowAssets(datDir: string): Promise<BorrowedAssets> {
  const path = resolve(datDir);
  const shared = byFolder.get(path) ?? { opened: open(path), users: 0 };
  byFolder.set(path, shared);
  shared.users++;
  const { assets, folder } = await shared.opened.catch((error) => {
    byFolder.delete(path);
    throw error;
  });
  function release(): void {
    if (--shared.users > 0) return;
    byFolder.delete(path);
    void folder.close();
  }
  return { assets, release };
}
