import type { Outbox } from "./server-link.ts";

/**
 * Tells which action the server is answering. It takes actions in order, so with a ping on each side
 * of one, what comes between the two pongs is that action's answer and no other's.
 */
export class Fences<Owner> {
  readonly #outbox: Outbox;
  readonly #owners: Owner[] = [];
  #isInside = false;

  constructor(outbox: Outbox) {
    this.#outbox = outbox;
  }

  /** Whose action the server is answering. Undefined between actions. */
  get owner(): Owner | undefined {
    return this.#isInside ? this.#owners[0] : undefined;
  }

  enclose(owner: Owner, send: () => void): void {
    this.#owners.push(owner);
    this.#outbox.queue({ type: "Ping" });
    send();
    this.#outbox.queue({ type: "Ping" });
  }

  /** Takes a pong, and says whose answer it has begun or ended. */
  pass(): { owner: Owner; side: "opening" | "closing" } | undefined {
    if (this.#owners.length === 0) return undefined;
    const [owner] = this.#owners;
    this.#isInside = !this.#isInside;
    if (!this.#isInside) this.#owners.shift();
    return { owner, side: this.#isInside ? "opening" : "closing" };
  }

  clear(): void {
    this.#owners.length = 0;
    this.#isInside = false;
  }
}
