import type { PatchStore } from "../../game/patches/store.ts";
import { unpackRecords } from "../../launch/record-batch.ts";
import { MAX_PATCH_NAMES, ROUTES } from "../../launch/routes.ts";
import { type LocalProcess, post, postForJson } from "./address.ts";

/** The venue's patches in the local process's data folder, for the page or a worker. */
export function servedPatches(local: LocalProcess): PatchStore {
  function inBatches(route: string, names: readonly string[]): Promise<Uint8Array[]> {
    const batches = Array.from({ length: Math.ceil(names.length / MAX_PATCH_NAMES) }, (_, n) =>
      names.slice(n * MAX_PATCH_NAMES, (n + 1) * MAX_PATCH_NAMES),
    );
    // As bytes: the browser limits how much text may be on its way at once.
    const bodies = batches.map((batch) => new TextEncoder().encode(JSON.stringify(batch)));
    return Promise.all(bodies.map((body) => post(local, route, { body })));
  }

  return {
    list: () => postForJson(local, ROUTES.listPatches),
    read: async (names) => (await inBatches(ROUTES.readPatches, names)).flatMap(unpackRecords),
    async write(name, body) {
      await post(local, `${ROUTES.writePatch}?${new URLSearchParams({ name })}`, { body });
    },
    async remove(names) {
      await inBatches(ROUTES.removePatches, names);
    },
  };
}
