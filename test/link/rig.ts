import { seededRandom } from "../../src/geometry/random.ts";
import { Connection } from "../../src/protocol/link/connection.ts";
import { Listener } from "../../src/protocol/link/listener.ts";
import { decodePacket } from "../../src/protocol/packets/packet.ts";
import { MemoryNetwork } from "../support/memory-network.ts";

export const SERVER = { address: "192.0.2.9", port: 9000 };
export const SERVER_CLOCK = 250_000_000;
export const PASSWORD = "open sesame";
const STEP = 1 / 30;
const GREETING = { type: "ServerName", connections: 1, connectionLimit: -1, name: "Rig" };
const WRONG_PASSWORD = { type: "AccountBoot", reason: " because the password is not correct" };

export const talk = (text) => ({ type: "GameAction", sequence: 1, action: { type: "Talk", text } });
export const notice = (text) => ({ type: "SystemChat", text, chatType: 0 });
export const numbered = (count) => Array.from({ length: count }, (_, i) => `line ${i}`);

/** A listener and its clients on a simulated network, ticking on a fake clock. */
export class Rig {
  /** Every `{ at, from, to, bytes }` sent, lost or not. */
  wire = [];
  sessions = [];
  closedSessions = [];
  /** The chat that the server has heard. */
  heard = [];
  #clients = [];
  #rules = [];

  constructor({ admit, ...conditions } = {}) {
    this.network = new MemoryNetwork({ latency: 0.02, ...conditions });
    this.network.interfere = (datagram) => this.#fateOf(datagram);
    this.listener = new Listener({
      transports: this.network.openServer(SERVER),
      random: seededRandom(conditions.seed ?? 1),
      timeOffset: SERVER_CLOCK,
      admit: admit ?? (({ password }) => (password === PASSWORD ? undefined : WRONG_PASSWORD)),
    });
  }

  get now() {
    return this.network.now;
  }

  /** A connection, with `transport` and the chat that it has `heard` added to it. */
  dial({ transport = this.network.open(), ...options } = {}) {
    const login = { server: SERVER, account: " Tester ", password: PASSWORD, ...options };
    const client = Object.assign(new Connection({ transport, ...login }), { transport, heard: [] });
    this.#clients.push(client);
    return client;
  }

  /** Dials, and runs until the login has worked or failed. */
  logIn(options) {
    const client = this.dial(options);
    this.runUntil(() => client.state.kind !== "connecting");
    return client;
  }

  /** Gives the next `times` packets that match these delays: none loses them, two duplicate. */
  spoil(matches, delays = [], times = 1) {
    this.#rules.push({ matches, delays, times });
  }

  packetsSent(matches) {
    return this.wire.map(({ bytes }) => decodePacket(bytes)).filter(matches);
  }

  run(seconds) {
    const end = this.now + seconds;
    while (this.now < end) this.step();
  }

  /** Returns how long it took. */
  runUntil(isDone, limit = 120) {
    const start = this.now;
    while (!isDone()) {
      if (this.now - start > limit) throw new Error(`Still waiting after ${limit} s`);
      this.step();
    }
    return this.now - start;
  }

  step() {
    this.network.now += STEP;
    for (const client of this.#clients) {
      client.advance(this.now);
      for (const { type, text } of client.drain()) {
        if (type === "SystemChat") client.heard.push(text);
      }
      client.flush();
    }
    this.listener.advance(this.now);
    for (const event of this.listener.drain()) this.#serve(event);
    this.listener.flush();
  }

  #serve({ type, session, message }) {
    if (type === "message") this.heard.push(message.action.text);
    if (type === "closed") this.closedSessions.push(session);
    if (type !== "connected") return;
    this.sessions.push(session);
    session.send(GREETING);
  }

  #fateOf(datagram) {
    this.wire.push({ ...datagram, at: this.now });
    const rule = this.#rules.find(({ matches, times }) => {
      return times > 0 && matches(decodePacket(datagram.bytes), datagram);
    });
    if (rule) rule.times--;
    return rule?.delays;
  }
}
