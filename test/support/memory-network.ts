import { seededRandom } from "../../src/geometry/random.ts";
import { formatEndpoint } from "../../src/protocol/link/transport.ts";

/** The network that the link must survive: chances, and seconds of jitter each way. */
export const BAD_NETWORK = { loss: 0.1, duplication: 0.05, jitter: 0.2 };

/** The delay of each copy of one datagram: none if it is lost, two if it is duplicated. */
export function delaysOf(random, { loss = 0, duplication = 0, latency = 0, jitter = 0 }) {
  if (random() < loss) return [];
  const delays = [latency + random() * jitter];
  if (random() < duplication) delays.push(latency + random() * jitter);
  return delays;
}

/** Datagrams between transports, on a clock that the test sets through `now`. */
export class MemoryNetwork {
  now = 0;
  /** May be changed at any time. */
  conditions;
  /** Sees each `{ from, to, bytes }`. It may return delays, as `delaysOf` does, to set its fate. */
  interfere = (_datagram) => undefined;
  #random;
  #inFlight = new Map();
  #nextPort = 50_000;

  constructor({ seed = 1, ...conditions } = {}) {
    this.#random = seededRandom(seed);
    this.conditions = conditions;
  }

  /** A transport at an endpoint, or at a new client's. */
  open(endpoint = { address: "192.0.2.2", port: this.#nextPort++ }) {
    const name = formatEndpoint(endpoint);
    this.#inFlight.set(name, []);
    return {
      endpoint,
      send: (to, bytes) => this.carry({ from: endpoint, to, bytes }),
      receive: () => this.#arrivals(name),
      close: () => this.#inFlight.delete(name),
    };
  }

  /** The two transports of a listener. */
  openServer({ address, port }) {
    return [this.open({ address, port }), this.open({ address, port: port + 1 })];
  }

  carry(datagram) {
    const queue = this.#inFlight.get(formatEndpoint(datagram.to));
    for (const delay of this.interfere(datagram) ?? delaysOf(this.#random, this.conditions)) {
      const at = this.now + delay;
      queue?.splice(queue.findLastIndex((other) => other.at <= at) + 1, 0, { ...datagram, at });
    }
  }

  #arrivals(name) {
    const queue = this.#inFlight.get(name) ?? [];
    return queue.splice(0, queue.findLastIndex(({ at }) => at <= this.now) + 1);
  }
}
