import type { LogFile } from "../../game/text/chat-logger.ts";
import type { HeldLogs } from "../../ui/page.ts";
import { openDatabase } from "../database.ts";

const DATABASE = "chat-logs";
const BATCHES = "batches";
const BY_FILE = "file";

function prepare(database: IDBDatabase): void {
  database
    .createObjectStore(BATCHES, { autoIncrement: true })
    .createIndex(BY_FILE, ["server", "name"]);
}

/** Chat logs in the browser's database, as batches of lines in the order written. */
export class BrowserLogs implements HeldLogs {
  #database: IDBDatabase | undefined;

  async append(file: LogFile, text: string): Promise<void> {
    await this.#transact((batches) => batches.add({ ...file, text }));
  }

  async read({ server, name }: LogFile): Promise<Blob> {
    const all = await this.#transact((batches) => batches.index(BY_FILE).getAll([server, name]));
    return new Blob(
      all.map(({ text }) => text),
      { type: "text/plain" },
    );
  }

  async erase({ server, name }: LogFile): Promise<void> {
    const keys = await this.#transact((batches) =>
      batches.index(BY_FILE).getAllKeys([server, name]),
    );
    if (keys.length > 0)
      await this.#transact((batches) => keys.map((key) => batches.delete(key))[0]);
  }

  async #open(): Promise<IDBDatabase> {
    const database = await openDatabase(DATABASE, prepare);
    // The browser closes it when the site's data is cleared.
    database.onclose = () => {
      this.#database = undefined;
    };
    return database;
  }

  /** Once the database is open, all is asked for and committed at once, and so outlasts the tab. */
  async #transact<Result>(ask: (batches: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
    this.#database ??= await this.#open();
    const transaction = this.#database.transaction(BATCHES, "readwrite");
    const request = ask(transaction.objectStore(BATCHES));
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
