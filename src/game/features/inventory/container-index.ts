import { ContentKind } from "../../../protocol/messages/constants/items.ts";

interface Rows {
  readonly items: number[];
  readonly packs: number[];
}

/** Which ids are in which containers, in order. An id may be listed before its object is described. */
export class ContainerIndex {
  /** Rises at every change. */
  revision = 0;
  readonly #rows = new Map<number, Rows>();
  readonly #containers = new Map<number, number>();

  itemsIn(containerId: number): readonly number[] {
    return this.#rows.get(containerId)?.items ?? [];
  }

  packsIn(containerId: number): readonly number[] {
    return this.#rows.get(containerId)?.packs ?? [];
  }

  containerOf(id: number): number | undefined {
    return this.#containers.get(id);
  }

  /** Directly, or in a pack there. Packs do not nest. */
  isWithin(id: number, containerId: number): boolean {
    const home = this.containerOf(id);
    return home !== undefined && (home === containerId || this.containerOf(home) === containerId);
  }

  put(id: number, containerId: number, index: number, isPack: boolean): void {
    this.takeOut(id);
    const rows = this.#rows.get(containerId) ?? { items: [], packs: [] };
    this.#rows.set(containerId, rows);
    (isPack ? rows.packs : rows.items).splice(index, 0, id);
    this.#containers.set(id, containerId);
  }

  fill(containerId: number, contents: readonly { objectId: number; kind: number }[]): void {
    this.empty(containerId);
    for (const { objectId, kind } of contents) {
      this.put(objectId, containerId, Infinity, kind !== ContentKind.item);
    }
  }

  takeOut(id: number): void {
    this.revision++;
    const rows = this.#rows.get(this.containerOf(id) ?? -1);
    this.#containers.delete(id);
    const row = rows?.items.includes(id) ? rows.items : rows?.packs;
    row?.splice(row.indexOf(id), 1);
  }

  /** Gives what was there. */
  empty(containerId: number): number[] {
    this.revision++;
    const ids = [...this.itemsIn(containerId), ...this.packsIn(containerId)];
    for (const id of ids) this.#containers.delete(id);
    this.#rows.delete(containerId);
    return ids;
  }
}
