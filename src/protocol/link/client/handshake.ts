import { clamp } from "../../../geometry/scalar.ts";
import { encodePacket, plainPacket } from "../../packets/packet.ts";
import type { Section, Sections } from "../../packets/sections.ts";
import { type Endpoint, secondPort, type Transport } from "../transport.ts";

/**
 * A repeated login can spoil the session that the first one made, so it is repeated slowly: by now
 * ACE has acknowledged a login that it heard, or has let go of a session that it ended.
 */
export const LOGIN_INTERVAL = 2.5;
const WORLD_LOGIN_INTERVAL = 1 / 3;
/** ACE ignores the cookie until it has checked the password, so the first repeats come quickly. */
const SHORTEST_COOKIE_INTERVAL = 0.05;
const LONGEST_COOKIE_INTERVAL = 0.4;
/** After this long the server has probably lost the session, and we ask for another. */
const OFFER_LIFETIME = 5;

interface Offer {
  readonly cookie: bigint;
  readonly response: Uint8Array;
  readonly receivedAt: number;
}

/** Repeats the client's two steps: a greeting to the first port, and the cookie to the second. */
export class Handshake {
  readonly #transport: Pick<Transport, "send">;
  readonly #server: Endpoint;
  readonly #greeting: Uint8Array;
  readonly #greetingInterval: number;
  readonly #startAt: number;
  #nextGreetingAt: number;
  #nextResponseAt = 0;
  #offer: Offer | undefined;

  constructor(
    transport: Pick<Transport, "send">,
    server: Endpoint,
    greeting: Sections,
    startAt: number,
  ) {
    this.#transport = transport;
    this.#server = server;
    this.#greeting = encodePacket(plainPacket(greeting));
    this.#greetingInterval = greeting.loginRequest ? LOGIN_INTERVAL : WORLD_LOGIN_INTERVAL;
    this.#startAt = startAt;
    this.#nextGreetingAt = startAt;
  }

  /** Returns whether this offers a new session, in place of any earlier one. */
  takeOffer(request: Section<"connectRequest">, iteration: number, now: number): boolean {
    const { cookie, clientId } = request;
    if (now < this.#startAt || cookie === this.#offer?.cookie) return false;
    const response = encodePacket(plainPacket({ connectResponse: cookie }, clientId, iteration));
    this.#offer = { cookie, response, receivedAt: now };
    this.#nextResponseAt = now;
    this.#nextGreetingAt = now + OFFER_LIFETIME;
    return true;
  }

  advance(now: number): void {
    if (now >= this.#nextGreetingAt) {
      this.#transport.send(this.#server, this.#greeting);
      this.#nextGreetingAt = now + this.#greetingInterval;
    }
    if (this.#offer && now >= this.#nextResponseAt) {
      this.#transport.send(secondPort(this.#server), this.#offer.response);
      const waited = now - this.#offer.receivedAt;
      this.#nextResponseAt = now + clamp(waited, SHORTEST_COOKIE_INTERVAL, LONGEST_COOKIE_INTERVAL);
    }
  }
}
