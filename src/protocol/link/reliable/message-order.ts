const FURTHEST_AHEAD = 4096;

/**
 * Puts whole messages back in the order that they were sent. Packets in order are not enough: ACE
 * fills a packet with small messages while a larger, earlier one waits for the next.
 *
 * That needs messages numbered without gaps, which retail's are not. At the first sign of another
 * numbering, messages pass straight through for good.
 */
export class MessageOrder {
  readonly #early = new Map<number, Uint8Array>();
  readonly #deliver: (message: Uint8Array) => void;
  #expected: number;
  #isGapless = true;

  constructor(firstNumber: number, deliver: (message: Uint8Array) => void) {
    this.#expected = firstNumber;
    this.#deliver = deliver;
  }

  add(number: number, message: Uint8Array): void {
    if (this.#ahead(number) > FURTHEST_AHEAD || this.#early.has(number)) this.#stopOrdering();
    if (!this.#isGapless) this.#deliver(message);
    else if (number === this.#expected) this.#deliverRun(message);
    else this.#early.set(number, message);
  }

  /** The sender has finished a burst, so a number that is still missing will never come. */
  endBurst(): void {
    if (this.#early.size > 0) this.#stopOrdering();
  }

  #ahead(number: number): number {
    return (number - this.#expected) >>> 0;
  }

  #deliverRun(first: Uint8Array): void {
    for (let next: Uint8Array | undefined = first; next; next = this.#early.get(this.#expected)) {
      this.#early.delete(this.#expected);
      this.#expected = (this.#expected + 1) >>> 0;
      this.#deliver(next);
    }
  }

  #stopOrdering(): void {
    const held = [...this.#early].sort(([a], [b]) => this.#ahead(a) - this.#ahead(b));
    this.#isGapless = false;
    this.#early.clear();
    for (const [, message] of held) this.#deliver(message);
  }
}
