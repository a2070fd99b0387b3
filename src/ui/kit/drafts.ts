import { signal } from "@preact/signals";

export interface Draft {
  readonly text: string;
  /** Of a book. */
  readonly index?: number;
}

/** Text that the server does not have yet, by object. It outlasts its window and the connection. */
export class Drafts {
  readonly #all = signal<ReadonlyMap<number, Draft>>(new Map());

  constructor() {
    // The browser asks before unsaved text goes with the page. Node has no such event.
    globalThis.addEventListener?.("beforeunload", (event) => {
      if (!this.isEmpty) event.preventDefault();
    });
  }

  get isEmpty(): boolean {
    return this.#all.value.size === 0;
  }

  of(id: number): Draft | undefined {
    return this.#all.value.get(id);
  }

  keep(id: number, draft: Draft): void {
    this.#all.value = new Map(this.#all.value).set(id, draft);
  }

  discard(id: number): void {
    this.#all.value = new Map([...this.#all.value].filter(([other]) => other !== id));
  }

  /** Says whether nothing is left unsaved: more may have been typed while `send` was under way. */
  async save(id: number, send: (draft: Draft) => Promise<boolean>): Promise<boolean> {
    const draft = this.of(id);
    if (draft && (await send(draft)) && this.of(id) === draft) this.discard(id);
    return !this.of(id);
  }
}
