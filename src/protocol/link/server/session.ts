import { type ServerMessage, serverQueue } from "../../messages/server.ts";
import { type ArrivedPacket, encodePacket, plainPacket } from "../../packets/packet.ts";
import type { Section } from "../../packets/sections.ts";
import type { Counters } from "../counters.ts";
import { Link, type Role, STALL_LIMIT } from "../reliable/link.ts";
import type { Endpoint, Transport } from "../transport.ts";

/** One client, as the server's game sees it. */
export interface Session {
  /** In lower case. */
  readonly account: string;
  /** Queues it for the listener's next `flush`. A message must not change once it is sent. */
  send(message: ServerMessage): void;
  /** Ends the session, with a last message that says why. */
  close(farewell?: ServerMessage): void;
}

/** What a listener's sessions share, and where they report. */
export interface Server {
  readonly transports: readonly [Transport, Transport];
  readonly counters: Counters;
  readonly timeOffset: number;
  encode(message: ServerMessage): Uint8Array;
  onMessage(message: Uint8Array, session: Session): void;
  onClosed(session: Session): void;
}

/** ACE's numbers, so that a client which works here works there. */
const SERVER_ROLE: Role = {
  firstMessageSent: 0,
  firstMessageReceived: 1,
  sendWindow: 2048,
  receiveWindow: 256,
  numbersPlainPackets: true,
  stamp: () => 0x8000_0000,
};
const SERVER_ID = 0x0b;
const ITERATION = 1;
const ACKNOWLEDGE_INTERVAL = 2;
const TIME_SYNC_INTERVAL = 20;
const RESEND_REQUEST_INTERVAL = 1;
/** A gap goes unremarked until two packets have followed it. */
const LAG_WORTH_ASKING = 3;
const LOGIN_STALL_LIMIT = 15;
/** An ended session lasts this long, so that its last message can be asked for again. */
const LINGER = 2;

type Phase = "checking" | "admitted" | "connected" | "ending" | "gone";

/** The server's end of one client's link. */
export class ClientSession implements Session {
  account = "";
  phase: Phase = "checking";
  readonly endpoint: Endpoint;
  readonly offer: Section<"connectRequest">;
  readonly #server: Server;
  readonly #link: Link;
  /** Where the cookie came back from. Once it has, we send there, and from the second port. */
  #replyTo: Endpoint | undefined;
  #nextAcknowledgeAt: number;
  #nextTimeSyncAt = Number.POSITIVE_INFINITY;
  #nextResendRequestAt: number;
  #goneAt: number | undefined;

  constructor(server: Server, endpoint: Endpoint, offer: Section<"connectRequest">, now: number) {
    this.endpoint = endpoint;
    this.offer = offer;
    this.#server = server;
    this.#nextAcknowledgeAt = now + ACKNOWLEDGE_INTERVAL;
    this.#nextResendRequestAt = now;
    const options = {
      role: SERVER_ROLE,
      senderId: SERVER_ID,
      iteration: ITERATION,
      sendSeed: offer.serverSeed,
      receiveSeed: offer.clientSeed,
      counters: server.counters,
      transmit: (datagram: Uint8Array): void => this.#transmit(datagram),
      deliver: (bytes: Uint8Array, start: number, end: number): void => {
        if (this.phase === "connected") server.onMessage(bytes.subarray(start, end), this);
      },
    };
    this.#link = new Link(options, now);
  }

  send(message: ServerMessage): void {
    if (this.#isOver) return;
    if (!this.#enqueue(message)) this.close();
  }

  close(farewell?: ServerMessage): void {
    if (this.#isOver) return;
    if (farewell) this.#enqueue(farewell);
    if (this.phase === "connected") this.#server.onClosed(this);
    this.phase = "ending";
  }

  sendOffer(): void {
    this.#transmit(encodePacket(plainPacket({ connectRequest: this.offer }, SERVER_ID, ITERATION)));
  }

  admit(account: string): void {
    this.phase = "admitted";
    this.account = account;
  }

  connect(replyTo: Endpoint, now: number): void {
    this.phase = "connected";
    this.#replyTo = replyTo;
    this.#nextTimeSyncAt = now;
  }

  receive(packet: ArrivedPacket, now: number): void {
    const link = this.#link;
    if (!link.receive(packet, now)) return;
    if (packet.sections.disconnect) this.close();
    const showsGap = packet.key !== undefined && link.inbox.lag >= LAG_WORTH_ASKING;
    if (showsGap && now >= this.#nextResendRequestAt) {
      link.askForMissing(now);
      this.#nextResendRequestAt = now + RESEND_REQUEST_INTERVAL;
    }
  }

  advance(now: number): void {
    const link = this.#link;
    if (link.stalledFor(now) > (this.#replyTo ? STALL_LIMIT : LOGIN_STALL_LIMIT)) this.close();
    if (now >= this.#nextTimeSyncAt) {
      link.flush(now, { timeSync: this.#server.timeOffset + now });
      this.#nextTimeSyncAt = now + TIME_SYNC_INTERVAL;
    }
    if (now >= this.#nextAcknowledgeAt) {
      link.sendPlain({ acknowledge: link.inbox.completeThrough }, now);
      this.#nextAcknowledgeAt = now + ACKNOWLEDGE_INTERVAL;
    }
    if (this.phase === "ending") {
      this.#goneAt ??= now + LINGER;
      if (now >= this.#goneAt) this.phase = "gone";
    }
  }

  flush(now: number): void {
    this.#link.flush(now);
  }

  get #isOver(): boolean {
    return this.phase === "ending" || this.phase === "gone";
  }

  #transmit(datagram: Uint8Array): void {
    this.#server.counters.datagramsSent++;
    this.#server.transports[this.#replyTo ? 1 : 0].send(this.#replyTo ?? this.endpoint, datagram);
  }

  #enqueue(message: ServerMessage): boolean {
    return this.#link.enqueue(this.#server.encode(message), serverQueue(message));
  }
}
