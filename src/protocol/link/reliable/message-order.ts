const FURTHEST_AHEAD = 4096;

/** Takes a whole message, which is the bytes from `start` up to `end`. */
export type Deliver = (bytes: Uint8Array, start: number, end: number) => void;

/**
 * Puts whole messages back in the order that they were sent. Packets in order are not enough: ACE
 * fills a packet with small messages while a larger, earlier one waits for the next.
 *
 * That needs messages numbered without gaps, which retail's are not. At the first sign of another
 * numbering, messages pass straight through for good.
 */
export class MessageOrder {
  readonly #early = new Map<number, Uint8Array>();
  readonly #deliver: Deliver;
  #expected: number;
  #isGapless = true;

  constructor(firstNumber: number, deliver: Deliver) {
    this.#expected = firstNumber;
    this.#deliver = deliver;
  }

  add(number: number, bytes: Uint8Array, start = 0, end = bytes.length): void {
    if (this.#isGapless && number !== this.#expected) {
      if (this.#ahead(number) <= FURTHEST_AHEAD && !this.#early.has(number)) {
        this.#early.set(number, bytes.subarray(start, end));
        return;
      }
      this.#stopOrdering();
    }
    this.#expected = (number + 1) >>> 0;
    this.#deliver(bytes, start, end);
    if (this.#early.size > 0) this.#deliverWaiting();
  }

  /** The sender has finished a burst, so a number that is still missing will never come. */
  endBurst(): void {
    if (this.#early.size > 0) this.#stopOrdering();
  }

  #ahead(number: number): number {
    return (number - this.#expected) >>> 0;
  }

  #deliverWaiting(): void {
    for (let next = this.#early.get(this.#expected); next; next = this.#early.get(this.#expected)) {
      this.#early.delete(this.#expected);
      this.#expected = (this.#expected + 1) >>> 0;
      this.#deliver(next, 0, next.length);
    }
  }

  #stopOrdering(): void {
    const held = [...this.#early].sort(([a], [b]) => this.#ahead(a) - this.#ahead(b));
    this.#isGapless = false;
    this.#early.clear();
    for (const [, message] of held) this.#deliver(message, 0, message.length);
  }
}
