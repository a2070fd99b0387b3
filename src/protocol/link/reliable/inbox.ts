import { Isaac } from "../../packets/isaac.ts";
import type { Packet } from "../../packets/packet.ts";
import { unwrapSequence, wrapSequence } from "../../packets/sequence.ts";

export type Arrival = "fresh" | "duplicate" | "bad";

/** Takes the place of a packet that will never come. */
export const NO_PACKET = "no packet";

/** Retail rejects a longer request. */
const MOST_MISSING_NAMED = 114;

/** Checks the keys of the peer's packets, and gives the packets out once each and in order. */
export class Inbox {
  readonly #keyStream: Isaac;
  readonly #window: number;
  readonly #early = new Map<number, Packet | typeof NO_PACKET>();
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

  accept(packet: Packet): Arrival {
    if (packet.sequence === 0) return packet.key === undefined ? "fresh" : "bad";
    const sequence = unwrapSequence(packet.sequence, this.#delivered);
    if (packet.key !== undefined) {
      if (sequence <= this.#delivered || this.#early.has(sequence)) return "duplicate";
      if (!this.#isKeyOf(sequence, packet.key)) return "bad";
      this.#early.set(sequence, packet);
    } else if (packet.resent) {
      // A plain packet repeats the sender's latest sequence, except that ACE gives its refusals
      // sequences of their own. That shows only when we ask for the sequence and get one again.
      this.#stopWaitingFor(sequence);
    }
    this.#newest = Math.max(this.#newest, Math.min(sequence, this.#delivered + this.#window));
    for (const refused of packet.sections.refuseResend ?? []) {
      const missing = unwrapSequence(refused, this.#delivered);
      if (missing <= sequence) this.#stopWaitingFor(missing);
    }
    return "fresh";
  }

  /** The next packet in order, if it is here. */
  take(): Packet | typeof NO_PACKET | undefined {
    const packet = this.#early.get(this.#delivered + 1);
    if (packet === undefined) return undefined;
    this.#early.delete(++this.#delivered);
    if (packet !== NO_PACKET && packet.key !== undefined) {
      this.#comingKeys.splice(0, this.#comingKeys.indexOf(packet.key) + 1);
      this.#lastKeyed = this.#delivered;
    }
    return packet;
  }

  missing(): number[] {
    const missing: number[] = [];
    for (let sequence = this.#delivered + 1; sequence <= this.#newest; sequence++) {
      if (!this.#early.has(sequence)) missing.push(wrapSequence(sequence));
      if (missing.length === MOST_MISSING_NAMED) break;
    }
    return missing;
  }

  #stopWaitingFor(sequence: number): void {
    const isMissing = sequence > this.#delivered && sequence <= this.#newest;
    if (isMissing && !this.#early.has(sequence)) this.#early.set(sequence, NO_PACKET);
  }

  /** Each sequence normally takes one key. ACE's refusals take none, so a key may come early. */
  #isKeyOf(sequence: number, key: number): boolean {
    if (sequence - this.#delivered > this.#window) return false;
    const reach = sequence - this.#lastKeyed;
    while (this.#comingKeys.length < reach) this.#comingKeys.push(this.#keyStream.next());
    return this.#comingKeys.lastIndexOf(key, reach - 1) >= 0;
  }
}
