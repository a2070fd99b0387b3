import { type Fragment, FragmentCursor, splitMessage } from "../../packets/fragment.ts";
import { type ArrivedPacket, encodePacket, type Packet } from "../../packets/packet.ts";
import { Reassembler } from "../../packets/reassembler.ts";
import type { Section, Sections } from "../../packets/sections.ts";
import { SEQUENCE_BEFORE_FIRST } from "../../packets/sequence.ts";
import type { Counters } from "../counters.ts";
import { Inbox, NO_PACKET } from "./inbox.ts";
import { type Deliver, MessageOrder } from "./message-order.ts";
import { Outbox, type Sent } from "./outbox.ts";

/** How the client's end of a link differs from the server's. */
export interface Role {
  readonly firstMessageSent: number;
  readonly firstMessageReceived: number;
  readonly sendWindow: number;
  readonly receiveWindow: number;
  /** Whether plain packets carry the latest sequence, or zero. */
  readonly numbersPlainPackets: boolean;
  stamp(number: number, queue: number): number;
}

export interface LinkOptions {
  readonly role: Role;
  readonly senderId: number;
  readonly iteration: number;
  readonly sendSeed: number;
  readonly receiveSeed: number;
  readonly counters: Counters;
  transmit(datagram: Uint8Array): void;
  readonly deliver: Deliver;
}

/** ACE drops a session after this many seconds, so waiting longer is no use. */
export const STALL_LIMIT = 60;

const INTERVALS_PER_SECOND = 2;
const ROUND_TRIP_SMOOTHING = 0.25;

/** No link is given a packet while another delivers, so all share it. */
const fragment = new FragmentCursor();

/**
 * Messages both ways, once each and in order, over datagrams. It reacts to the peer; when to
 * acknowledge, ask again and resend unasked is up to the end that owns it.
 */
export class Link {
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  /** In seconds, smoothed. Undefined until an echo has come back. */
  roundTrip: number | undefined;
  readonly #options: LinkOptions;
  readonly #reassembler = new Reassembler();
  readonly #order: MessageOrder;
  #nextMessage: number;
  #lastDeliveryAt: number;
  #echoToAnswer: number | undefined;

  constructor(options: LinkOptions, now: number, lastSequence = SEQUENCE_BEFORE_FIRST) {
    const { role } = options;
    this.#options = options;
    this.inbox = new Inbox(options.receiveSeed, role.receiveWindow, lastSequence);
    this.outbox = new Outbox(options.sendSeed, role.sendWindow, lastSequence);
    this.#order = new MessageOrder(role.firstMessageReceived, options.deliver);
    this.#nextMessage = role.firstMessageSent;
    this.#lastDeliveryAt = now;
  }

  /** How long one direction or the other has made no progress. */
  stalledFor(now: number): number {
    return now - Math.min(this.#lastDeliveryAt, this.outbox.oldestUnconfirmed?.firstSentAt ?? now);
  }

  /** Returns whether the packet was intact and new. */
  receive(packet: ArrivedPacket, now: number): boolean {
    const arrival = this.inbox.accept(packet);
    if (arrival !== "fresh") {
      this.#options.counters[arrival === "bad" ? "badDatagrams" : "duplicates"]++;
      return false;
    }
    const { requestResend, acknowledge, echoResponse } = packet.sections;
    if (requestResend) this.#answerResendRequest(requestResend, now);
    if (acknowledge) this.outbox.acknowledge(acknowledge);
    if (echoResponse) this.#timeEcho(echoResponse, packet.resent, now);
    for (let next = this.inbox.take(); next; next = this.inbox.take()) {
      this.#lastDeliveryAt = now;
      if (next !== NO_PACKET) this.#open(next);
    }
    return true;
  }

  /** Returns false if the peer is so far behind that the message cannot be kept. */
  enqueue(message: Uint8Array, queue: number): boolean {
    const number = this.#nextMessage;
    const stamp = this.#options.role.stamp(number, queue);
    if (!this.outbox.add(splitMessage(message, { number, stamp, queue }))) return false;
    this.#nextMessage = (number + 1) >>> 0;
    return true;
  }

  /** Sends waiting messages as far as the window allows, with `sections` on the last packet. */
  flush(now: number, sections?: Sections): void {
    const echoed = this.#echoToAnswer;
    const hasSections = sections !== undefined || echoed !== undefined;
    if (!(hasSections ? this.outbox.canSend : this.outbox.canSendFragments)) return;
    this.#echoToAnswer = undefined;
    const echoResponse = echoed === undefined ? undefined : { echoed, held: 0 };
    const lastSections = { ...sections, echoResponse };
    do this.#transmit(this.outbox.pack(now, lastSections), false, now);
    while (this.outbox.canSendFragments);
  }

  /** Sends sections outside the reliable stream. */
  sendPlain(sections: Sections, now: number): void {
    const sequence = this.#options.role.numbersPlainPackets ? this.outbox.latestSequence : 0;
    this.#transmit({ sequence, key: undefined, sections, fragments: [] }, false, now);
  }

  askForMissing(now: number): void {
    this.sendPlain({ requestResend: this.inbox.missing() }, now);
  }

  resend(sent: Sent, now: number): void {
    sent.lastSentAt = now;
    this.#options.counters.resent++;
    this.#transmit(sent, true, now);
  }

  /** Sends a copy of a packet that is not known to be lost. */
  repeat(sent: Sent, now: number): void {
    this.#transmit(sent, true, now);
  }

  #open({ sections, bytes, fragmentsAt }: ArrivedPacket): void {
    this.#echoToAnswer = sections.echoRequest ?? this.#echoToAnswer;
    if (fragmentsAt === bytes.length) this.#order.endBurst();
    for (fragment.open(bytes, fragmentsAt); fragment.next(); ) {
      if (fragment.count === 1)
        this.#order.add(fragment.number, bytes, fragment.start, fragment.end);
      else this.#join(fragment.toFragment());
    }
  }

  #join(part: Fragment): void {
    const message = this.#reassembler.add(part);
    if (message) this.#order.add(part.number, message);
  }

  #answerResendRequest(sequences: readonly number[], now: number): void {
    const refuseResend: number[] = [];
    for (const sequence of sequences) {
      const sent = this.outbox.kept(sequence);
      if (sent) this.resend(sent, now);
      else refuseResend.push(sequence);
    }
    if (refuseResend.length > 0) this.sendPlain({ refuseResend }, now);
  }

  #timeEcho({ echoed, held }: Section<"echoResponse">, wasResent: boolean, now: number): void {
    const sent = this.outbox.confirmEcho(echoed);
    if (!sent || wasResent || sent.lastSentAt !== sent.firstSentAt) return;
    const elapsed = now - sent.firstSentAt;
    // Where retail says how long it held the echo, ACE gives the difference between the clocks.
    const sample = held > 0 && held < elapsed ? elapsed - held : elapsed;
    const smoothed = this.roundTrip ?? sample;
    this.roundTrip = smoothed + (sample - smoothed) * ROUND_TRIP_SMOOTHING;
  }

  #transmit(
    { sequence, key, sections, fragments }: Pick<Packet, keyof Packet & keyof Sent>,
    resent: boolean,
    now: number,
  ): void {
    const { senderId, iteration, transmit } = this.#options;
    const interval = (now * INTERVALS_PER_SECOND) & 0xffff;
    transmit(
      encodePacket({ sequence, senderId, interval, iteration, resent, key, sections, fragments }),
    );
  }
}
