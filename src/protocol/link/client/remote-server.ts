import { Mailbox } from "../../../common/mailbox.ts";
import { type ArrivedPacket, encodePacket, plainPacket } from "../../packets/packet.ts";
import type { Section, Sections } from "../../packets/sections.ts";
import type { Counters } from "../counters.ts";
import { Link, STALL_LIMIT } from "../reliable/link.ts";
import type { Deliver } from "../reliable/message-order.ts";
import { type Endpoint, secondPort, type Transport } from "../transport.ts";
import { type Ending, noAnswer, timedOut, unfinishedHandshake } from "./endings.ts";
import { Handshake } from "./handshake.ts";
import { CLIENT_ROLE } from "./role.ts";
import { Upkeep } from "./upkeep.ts";

/** What the client's servers share, and where they report. */
export interface Client extends Required<Pick<Transport, "send" | "leaveWill">> {
  readonly counters: Counters;
  readonly onMessage: Deliver;
  /** Told of each intact packet once, as it arrives. */
  onPacket(packet: ArrivedPacket, from: RemoteServer): void;
}

const NO_ANSWER_LIMIT = 15;
/** Keeps a router's mapping for the second port, to which nothing else is sent. */
const KEEP_ALIVE_INTERVAL = 110;
const KEEP_ALIVE = encodePacket(plainPacket({ command: { code: 1, argument: 0 } }));
const MOST_PACKETS_BEFORE_OFFER = 8;
/** Nothing confirms a goodbye. */
const GOODBYE_COPIES = 3;

interface Session {
  readonly link: Link;
  readonly upkeep: Upkeep;
  readonly goodbye: Uint8Array;
}

/** The client's dealings with one server: a handshake, then a link. */
export class RemoteServer {
  readonly endpoint: Endpoint;
  readonly #client: Client;
  readonly #startAt: number;
  /** A refusal is sent right behind the offer whose keys it needs, and may overtake it. */
  readonly #beforeOffer = new Mailbox<ArrivedPacket>(MOST_PACKETS_BEFORE_OFFER);
  #handshake: Handshake | undefined;
  #session: Session | undefined;
  #nextKeepAliveAt: number;
  #lastHeardAt: number | undefined;

  constructor(client: Client, endpoint: Endpoint, greeting: Sections, startAt: number) {
    this.endpoint = endpoint;
    this.#client = client;
    this.#startAt = startAt;
    this.#handshake = new Handshake(client, endpoint, greeting, startAt);
    this.#nextKeepAliveAt = startAt + KEEP_ALIVE_INTERVAL;
  }

  /** Undefined until the handshake is over. */
  get link(): Link | undefined {
    return this.#handshake ? undefined : this.#session?.link;
  }

  sendsFrom({ address, port }: Endpoint): boolean {
    const offset = port - this.endpoint.port;
    return address === this.endpoint.address && (offset === 0 || offset === 1);
  }

  silence(now: number): number {
    return Math.max(0, now - (this.#lastHeardAt ?? this.#startAt));
  }

  isLossy(now: number): boolean {
    return this.#session?.upkeep.isLossy(now) ?? false;
  }

  /** Why it is time to give up on this server, if it is. */
  trouble(now: number): Ending | undefined {
    const { link, endpoint } = this;
    if (link) return link.stalledFor(now) > STALL_LIMIT ? timedOut(endpoint) : undefined;
    const waited = now - this.#startAt;
    if (this.#lastHeardAt === undefined && waited > NO_ANSWER_LIMIT) return noAnswer(endpoint);
    return waited > STALL_LIMIT ? unfinishedHandshake(endpoint) : undefined;
  }

  receive(packet: ArrivedPacket, now: number): void {
    this.#lastHeardAt = now;
    const { connectRequest } = packet.sections;
    if (connectRequest) {
      if (!this.#handshake?.takeOffer(connectRequest, packet.iteration, now)) return;
      this.#session = this.#openSession(connectRequest, packet.iteration, now);
      this.#client.onPacket(packet, this);
      for (const early of this.#beforeOffer.take()) this.receive(early, now);
    } else if (this.#session) {
      if (!this.#session.link.receive(packet, now)) return;
      if (packet.key !== undefined) this.#handshake = undefined;
      this.#client.onPacket(packet, this);
    } else if (packet.key === undefined) {
      this.#client.onPacket(packet, this);
    } else {
      this.#beforeOffer.put(packet);
    }
  }

  advance(now: number): void {
    this.#handshake?.advance(now);
    this.#session?.upkeep.mend(now);
    if (now >= this.#nextKeepAliveAt) {
      this.#client.send(secondPort(this.endpoint), KEEP_ALIVE);
      this.#nextKeepAliveAt = now + KEEP_ALIVE_INTERVAL;
    }
  }

  flush(now: number, serverTime: number): void {
    if (!this.#handshake) this.#session?.upkeep.flush(now, serverTime);
  }

  sayGoodbye(): void {
    if (!this.#session) return;
    for (let copy = 0; copy < GOODBYE_COPIES; copy++) {
      this.#client.send(this.endpoint, this.#session.goodbye);
    }
  }

  #openSession(offer: Section<"connectRequest">, iteration: number, now: number): Session {
    const { send, leaveWill, counters, onMessage } = this.#client;
    const options = {
      role: CLIENT_ROLE,
      senderId: offer.clientId,
      iteration,
      sendSeed: offer.clientSeed,
      receiveSeed: offer.serverSeed,
      counters,
      transmit: (datagram: Uint8Array): void => send(this.endpoint, datagram),
      deliver: onMessage,
    };
    const link = new Link(options, now);
    const goodbye = encodePacket(plainPacket({ disconnect: true }, offer.clientId, iteration));
    leaveWill(this.endpoint, goodbye);
    return { link, upkeep: new Upkeep(link, now), goodbye };
  }
}
