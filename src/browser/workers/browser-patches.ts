import { type PatchStore, STORE_VERSION } from "../../game/patches/store.ts";
import { openDatabase } from "../database.ts";

const ENTRIES = "entries";

/** One server's patches in the browser's own storage, for a gateway's page or its workers. */
export function browserPatches(server: string): PatchStore {
  // The player may clear the site's data at any time, which closes a database that is kept open.
  async function transact<T>(
    mode: IDBTransactionMode,
    ask: (entries: IDBObjectStore) => IDBRequest<T>[],
  ): Promise<T[]> {
    const database = await openDatabase(`patches v${STORE_VERSION} ${server}`, (fresh) =>
      fresh.createObjectStore(ENTRIES),
    );
    return new Promise<T[]>((resolve, reject) => {
      const transaction = database.transaction(ENTRIES, mode);
      const requests = ask(transaction.objectStore(ENTRIES));
      transaction.oncomplete = () => resolve(requests.map(({ result }) => result));
      transaction.onabort = () => {
        const { name, message } = transaction.error ?? {};
        const isFull = name === "QuotaExceededError";
        reject(new Error(isFull ? "The browser has no more room for this site." : message));
      };
    }).finally(() => database.close());
  }

  return {
    list: async () => (await transact("readonly", (all) => [all.getAllKeys()]))[0].map(String),
    read: (names) => transact("readonly", (all) => names.map((name) => all.get(name))),
    async write(name, bytes) {
      await transact("readwrite", (all) => [all.put(bytes, name)]);
    },
    async remove(names) {
      await transact("readwrite", (all) => names.map((name) => all.delete(name)));
    },
  };
}
