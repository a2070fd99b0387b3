import { Isaac } from "../../packets/isaac.ts";
import type { ArrivedPacket } from "../../packets/packet.ts";
import { unwrapSequence, wrapSequence } from "../../packets/sequence.ts";

export type Arrival = "fresh" | "duplicate" | "bad";

/** Takes the place of a packet that will never come. */
export const NO_PACKET = "no packet";

type Held = ArrivedPacket | typeof NO_PACKET;

/** Retail rejects a longer request. */
const MOST_MISSING_NAMED = 114;

/** Checks the keys of the peer's packets, and gives the packets out once each and in order. */
export class Inbox {
  readonly #keyStream: Isaac;
  readonly #window: number;
  /** The packet after the last delivered. Most come in order, and need no place in the map. */
  #next: Held | undefined;
  readonly #early = new Map<number, Held>();
  /** The keys that follow that of packet `#lastKeyed`, as far as we have had to look. */
  readonly #comingKeys: number[] = [];
  #lastKeyed: number;
  #delivered: number;
  #newest: number;

  /** `window` is how far past the last delivered packet another may be. */
  constructor(seed: number, window: number, lastSequence: number) {
    this.#keyStream = new Isaac(seed);
    this.#window = window;
    this.#lastKeyed = lastSequence;
    this.#delivered = lastSequence;
    this.#newest = lastSequence;
  }

  /** The sequence up to which nothing is missing. */
  get completeThrough(): number {
    return wrapSequence(this.#delivered);
  }

  /** How far the newest packet that we know of is past that. */
  get lag(): number {
    return this.#newest - this.#delivered;
  }

  accept(packet: ArrivedPacket): Arrival {
    if (packet.sequence === 0) return packet.key === undefined ? "fresh" : "bad";
    const sequence = unwrapSequence(packet.sequence, this.#delivered);
    if (packet.key !== undefined) {
      if (sequence <= this.#delivered || this.#holds(sequence)) return "duplicate";
      if (!this.#isKeyOf(sequence, packet.key)) return "bad";
      this.#hold(sequence, packet);
    } else if (packet.resent) {
      // A plain packet repeats the sender's latest sequence, except that ACE gives its refusals
      // sequences of their own. That shows only when we ask for the sequence and get one again.
      this.#stopWaitingFor(sequence);
    }
    this.#newest = Math.max(this.#newest, Math.min(sequence, this.#delivered + this.#window));
    if (packet.sections.refuseResend) this.#hearRefusals(packet.sections.refuseResend, sequence);
    return "fresh";
  }

  /** The next packet in order, if it is here. */
  take(): Held | undefined {
    const packet = this.#next;
    if (packet === undefined) return undefined;
    this.#delivered++;
    this.#next = this.#early.size > 0 ? this.#early.get(this.#delivered + 1) : undefined;
    if (this.#next) this.#early.delete(this.#delivered + 1);
    if (packet !== NO_PACKET && packet.key !== undefined) {
      for (let used = this.#comingKeys.indexOf(packet.key); used >= 0; used--)
        this.#comingKeys.shift();
      this.#lastKeyed = this.#delivered;
    }
    return packet;
  }

  missing(): number[] {
    const missing: number[] = [];
    for (let sequence = this.#delivered + 1; sequence <= this.#newest; sequence++) {
      if (!this.#holds(sequence)) missing.push(wrapSequence(sequence));
      if (missing.length === MOST_MISSING_NAMED) break;
    }
    return missing;
  }

  #holds(sequence: number): boolean {
    return sequence === this.#delivered + 1 ? this.#next !== undefined : this.#early.has(sequence);
  }

  #hold(sequence: number, packet: Held): void {
    if (sequence === this.#delivered + 1) this.#next = packet;
    else this.#early.set(sequence, packet);
  }

  #hearRefusals(refusals: readonly number[], sequence: number): void {
    for (const refused of refusals) {
      const missing = unwrapSequence(refused, this.#delivered);
      if (missing <= sequence) this.#stopWaitingFor(missing);
    }
  }

  #stopWaitingFor(sequence: number): void {
    const isMissing = sequence > this.#delivered && sequence <= this.#newest;
    if (isMissing && !this.#holds(sequence)) this.#hold(sequence, NO_PACKET);
  }

  /** Each sequence normally takes one key. ACE's refusals take none, so a key may come early. */
  #isKeyOf(sequence: number, key: number): boolean {
    if (sequence - this.#delivered > this.#window) return false;
    const reach = sequence - this.#lastKeyed;
    while (this.#comingKeys.length < reach) this.#comingKeys.push(this.#keyStream.next());
    return this.#comingKeys.lastIndexOf(key, reach - 1) >= 0;
  }
}
