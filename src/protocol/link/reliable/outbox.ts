import { FRAGMENT_HEADER_SIZE, type Fragment, LARGEST_FRAGMENT } from "../../packets/fragment.ts";
import { Isaac } from "../../packets/isaac.ts";
import type { Sections } from "../../packets/sections.ts";
import { unwrapSequence, wrapSequence } from "../../packets/sequence.ts";

/** A packet of the reliable stream, kept until the peer has it. */
export interface Sent {
  readonly sequence: number;
  readonly key: number;
  readonly sections: Sections;
  readonly fragments: readonly Fragment[];
  readonly firstSentAt: number;
  lastSentAt: number;
}

/** About 7 MB. */
const MOST_FRAGMENTS_WAITING = 16_384;
const MOST_PACKETS_KEPT = 4096;
/** The end of the window that messages leave free, so that a stalled peer can still be prodded. */
const RESERVED_FOR_ECHOES = 50;

/** Packs fragments into numbered, keyed packets, and keeps those for resending. */
export class Outbox {
  readonly #keyStream: Isaac;
  readonly #window: number;
  readonly #waiting: Fragment[] = [];
  /** Consecutive, and ending with packet `#latest`. */
  readonly #kept: Sent[] = [];
  #latest: number;
  #latestWithFragments: number;
  /** The peer has handled every packet up to this one. */
  #confirmed: number;

  /** `window` is how many packets may be unconfirmed at once. */
  constructor(seed: number, window: number, lastSequence: number) {
    this.#keyStream = new Isaac(seed);
    this.#window = window;
    this.#latest = lastSequence;
    this.#latestWithFragments = lastSequence;
    this.#confirmed = lastSequence;
  }

  get latestSequence(): number {
    return wrapSequence(this.#latest);
  }

  get oldestUnconfirmed(): Sent | undefined {
    return this.#find(this.#confirmed + 1);
  }

  /** Whether any message has yet to reach the peer. */
  get isBusy(): boolean {
    return this.#waiting.length > 0 || this.#latestWithFragments > this.#confirmed;
  }

  get canSendFragments(): boolean {
    return this.#waiting.length > 0 && this.#room > RESERVED_FOR_ECHOES;
  }

  get canSend(): boolean {
    return this.#room > 0;
  }

  /** Returns false, and adds nothing, if too much is waiting already. */
  add(fragments: readonly Fragment[]): boolean {
    if (this.#waiting.length + fragments.length > MOST_FRAGMENTS_WAITING) return false;
    this.#waiting.push(...fragments);
    return true;
  }

  /** Makes the next packet. It carries `lastSections` unless another is ready to follow it. */
  pack(now: number, lastSections: Sections): Sent {
    const fragments = this.canSendFragments ? this.#takePacketful() : [];
    this.#latest++;
    if (fragments.length > 0) this.#latestWithFragments = this.#latest;
    const sent = {
      sequence: this.latestSequence,
      key: this.#keyStream.next(),
      sections: this.canSendFragments ? {} : lastSections,
      fragments,
      firstSentAt: now,
      lastSentAt: now,
    };
    if (this.#kept.push(sent) > MOST_PACKETS_KEPT) this.#kept.shift();
    return sent;
  }

  kept(sequence: number): Sent | undefined {
    return this.#find(unwrapSequence(sequence, this.#latest));
  }

  unconfirmed(limit: number): Sent[] {
    const first = this.#indexOf(this.#confirmed + 1);
    return this.#kept.slice(first, first + limit);
  }

  acknowledge(sequence: number): void {
    const through = unwrapSequence(sequence, this.#latest);
    if (!this.#find(through)) return;
    this.#kept.splice(0, this.#indexOf(through) + 1);
    this.#confirmed = Math.max(this.#confirmed, through);
  }

  /**
   * ACE handles packets in order, so its answer to an echo confirms all that went before. Other
   * servers may still ask for those, so they are kept. Returns the packet that was answered.
   */
  confirmEcho(echoed: number): Sent | undefined {
    const sent = this.#kept.findLast(({ sections }) => sections.echoRequest === echoed);
    if (!sent) return undefined;
    this.#confirmed = Math.max(this.#confirmed, unwrapSequence(sent.sequence, this.#latest));
    return sent;
  }

  get #room(): number {
    return this.#window - (this.#latest - this.#confirmed);
  }

  #indexOf(counter: number): number {
    return this.#kept.length - 1 - (this.#latest - counter);
  }

  #find(counter: number): Sent | undefined {
    return this.#kept[this.#indexOf(counter)];
  }

  #takePacketful(): Fragment[] {
    let count = 0;
    let size = 0;
    for (const { bytes } of this.#waiting) {
      size += FRAGMENT_HEADER_SIZE + bytes.length;
      if (size > LARGEST_FRAGMENT) break;
      count++;
    }
    return this.#waiting.splice(0, count);
  }
}
