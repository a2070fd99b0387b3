import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../src/geometry/random.ts";
import { openClientSocket, openServerSockets } from "../../src/node/udp.ts";
import { formatEndpoint } from "../../src/protocol/link/transport.ts";
import { BAD_NETWORK, delaysOf } from "./memory-network.ts";

const POLL_MILLISECONDS = 4;

/**
 * Stands on two loopback ports in front of a server's two, and spoils the traffic both ways.
 * Connect to the `host` and `port` that it returns. Its `conditions` may be changed at any time.
 */
export async function startLossyProxy({ host, port }, conditions = BAD_NETWORK, seed = 1) {
  const random = seededRandom(seed);
  const front = await openServerSockets(0);
  const upstreams = new Map();
  const proxy = { host: "127.0.0.1", port: front.port, conditions, close };

  function carry(transport, to, bytes) {
    for (const delay of delaysOf(random, proxy.conditions)) {
      setTimeout(() => transport.send(to, bytes), delay * 1000).unref();
    }
  }

  // The server tells clients apart by their ports, so each gets a socket of its own.
  function upstreamOf(client) {
    const name = formatEndpoint(client);
    const answer = ({ from, bytes }) => {
      const transport = front.transports[from.port - port];
      if (transport) carry(transport, client, bytes);
    };
    if (!upstreams.has(name)) upstreams.set(name, openClientSocket(host, port, answer));
    return upstreams.get(name);
  }

  async function forward({ from, bytes }, offset) {
    const { transport, server } = await upstreamOf(from);
    carry(transport, { ...server, port: port + offset }, bytes);
  }

  const timer = setInterval(() => {
    for (const [offset, transport] of front.transports.entries()) {
      for (const datagram of transport.receive()) forward(datagram, offset);
    }
  }, POLL_MILLISECONDS);

  /** Waits for what is in flight, so that a client's goodbye gets through. */
  async function close() {
    const { latency = 0, jitter = 0 } = proxy.conditions;
    await sleep((latency + jitter) * 1000 + 5 * POLL_MILLISECONDS);
    clearInterval(timer);
    for (const transport of front.transports) transport.close();
    for (const upstream of upstreams.values()) (await upstream).transport.close();
  }

  return proxy;
}
