// The sandbox's files, opened once for all the test files of a worker: finding them intact reads them whole.
import { RecordReader } from "../../src/dat/record-reader.ts";
import { loadAssets } from "../../src/game/assets.ts";
import { openDatFolder } from "../../src/node/dat-folder.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { WorldDecoder } from "../../src/world/loading/world-decoder.ts";

export const datDir = await sandboxDatDir();
export const folder = await openDatFolder(datDir);

/** Assets of a test's own. `alter` may change or withhold each record's bytes. */
export function alteredAssets(alter) {
  const read = async (archive, ids) =>
    (await folder.read(archive, ids)).map((bytes, index) => alter(archive, ids[index], bytes));
  const records = new RecordReader({ read });
  return loadAssets(records, new WorldDecoder(records));
}

/** Shared by all tests, as they are by all the bots of a process. */
export const sandboxAssets = await alteredAssets((_archive, _id, bytes) => bytes);
