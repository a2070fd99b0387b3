/** One of the browser's databases, at version 1. `prepare` makes its stores if it is new. */
export function openDatabase(
  name: string,
  prepare: (database: IDBDatabase) => unknown,
): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => prepare(request.result);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
