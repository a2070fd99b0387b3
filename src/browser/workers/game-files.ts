import { ArchiveSet } from "../../dat/archive/archive-set.ts";
import { blobSource } from "../../dat/archive/byte-source.ts";
import type { RecordSource } from "../../dat/record-source.ts";
import type { LocalProcess } from "../local-process/address.ts";
import { servedRecords } from "../local-process/records.ts";

/** Where the DAT files are: with the local process, or picked in the page and read where they lie. */
export type GameFiles = LocalProcess | { readonly picked: readonly File[] };

function pickedRecords(picked: readonly File[]): RecordSource {
  const sources = new Map(picked.map((file) => [file.name, blobSource(file.name, file)]));
  const archives = ArchiveSet.open("the folder", [...sources.keys()], async (name) => {
    const source = sources.get(name);
    if (!source) throw new Error(`${name} was not picked.`);
    return source;
  });
  return {
    async read(archive, ids) {
      try {
        return await (await archives).read(archive, ids);
      } catch (cause) {
        if (!(cause instanceof DOMException)) throw cause;
        const problem = "A DAT file was moved or changed after it was picked. Reload the page.";
        throw new Error(problem, { cause });
      }
    },
  };
}

export function recordsOf(files: GameFiles): RecordSource {
  return "picked" in files ? pickedRecords(files.picked) : servedRecords(files);
}
