import type { ArchiveName, RecordSource } from "../../dat/record-source.ts";
import { MAX_BATCH_IDS, packIds, unpackRecords } from "../../launch/record-batch.ts";
import { ROUTES } from "../../launch/routes.ts";
import { type LocalProcess, post } from "./address.ts";

/** The local process's DAT files, for the page or a worker. */
export function servedRecords(local: LocalProcess): RecordSource {
  async function fetchBatch(
    archive: ArchiveName,
    ids: readonly number[],
  ): Promise<(Uint8Array | undefined)[]> {
    return unpackRecords(await post(local, ROUTES.records + archive, { body: packIds(ids) }));
  }

  return {
    async read(archive, ids) {
      const distinct = [...new Set(ids)];
      const batches = Array.from({ length: Math.ceil(distinct.length / MAX_BATCH_IDS) }, (_, n) =>
        fetchBatch(archive, distinct.slice(n * MAX_BATCH_IDS, (n + 1) * MAX_BATCH_IDS)),
      );
      const records = (await Promise.all(batches)).flat();
      const byId = new Map(distinct.map((id, index) => [id, records[index]]));
      return ids.map((id) => byId.get(id));
    },
  };
}
