import { RecordReader } from "../../src/dat/record-reader.ts";
import { loadAssets } from "../../src/game/assets.ts";
import { openDatFolder } from "../../src/node/dat-folder.ts";
import { sandboxDatDir } from "../../src/node/sandbox/dat-files.ts";
import { WorldDecoder } from "../../src/world/loading/world-decoder.ts";

/** The sandbox's files as a game's assets. `alter` may change or withhold each record's bytes. */
export async function openSandboxAssets(alter = (_archive, _id, bytes) => bytes) {
  const folder = await openDatFolder(await sandboxDatDir());
  const read = async (archive, ids) =>
    (await folder.read(archive, ids)).map((bytes, index) => alter(archive, ids[index], bytes));
  const records = new RecordReader({ read });
  return { ...(await loadAssets(records, new WorldDecoder(records))), close: folder.close };
}
