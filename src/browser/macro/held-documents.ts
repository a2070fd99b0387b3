// The macro's documents at a gateway, where the browser holds them.
import type { DocumentKey } from "../../launch/macro-files.ts";
import { type DocumentStorage, withDocumentChange } from "../../macro/hosting/documents.ts";
import { transact } from "../database.ts";
import { BrowserStore } from "../venues/browser-store.ts";

/** Documents by name. */
const SHARED = "shared macro documents v1";

function storeOf({ character, name }: DocumentKey): BrowserStore<unknown> {
  return new BrowserStore(`macro ${name} data of character ${character}`, undefined, () => true);
}

/** In local storage, which is written at once, even as the tab closes. Only one tab has the character. */
const own: DocumentStorage = {
  async read(key) {
    const store = storeOf(key);
    const document = store.read();
    if (store.problem) throw new Error(store.problem);
    return document;
  },
  change: (key, change) => storeOf(key).update((stored) => withDocumentChange(stored, change)),
};

/** In a database. A tab's copy of local storage lags behind the others', even under a lock. */
const shared: DocumentStorage = {
  read: async ({ name }) => (await transact(SHARED, "readonly", (all) => [all.get(name)]))[0],
  async change({ name }, change) {
    let refusal: unknown;
    await transact(SHARED, "readwrite", (all) => {
      const reading = all.get(name);
      reading.onsuccess = () => {
        try {
          all.put(withDocumentChange(reading.result, change), name);
        } catch (error) {
          refusal = error;
        }
      };
      return [reading];
    });
    if (refusal) throw refusal;
  },
};

const storageOf = ({ character }: DocumentKey): DocumentStorage =>
  character === undefined ? shared : own;

export const heldDocuments: DocumentStorage = {
  read: (key) => storageOf(key).read(key),
  change: (key, change) => storageOf(key).change(key, change),
};
