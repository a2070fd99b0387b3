import { seededRandom } from "../src/geometry/random.ts";
import { Connection } from "../src/protocol/link/connection.ts";
import { Listener } from "../src/protocol/link/listener.ts";
import { MemoryNetwork } from "../test/support/memory-network.ts";
import { type Result, reported } from "./result.ts";

const CONNECTIONS = 500;
const TICKS = 3000;
const STEP = 1 / 30;
const SERVER = { address: "192.0.2.9", port: 9000 };

function bytesInUse(): number {
  // Buffers are freed by the collection after the one that finds them dead.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Returns the milliseconds that the clients took. */
function tick(network: MemoryNetwork, listener: Listener, clients: Connection[]): number {
  network.now += STEP;
  listener.advance(network.now);
  for (const { type, session } of listener.drain()) {
    if (type === "connected") session.send({ type: "ServerReady" });
  }
  listener.flush();

  const start = performance.now();
  for (const client of clients) {
    client.advance(network.now);
    client.drain();
    client.flush();
  }
  return performance.now() - start;
}

/** Idle connections on a simulated network, whose own cost is counted in. */
export default async function run(): Promise<Result[]> {
  const network = new MemoryNetwork();
  const listener = new Listener({
    transports: network.openServer(SERVER),
    random: seededRandom(1),
    timeOffset: 0,
    admit: () => undefined,
  });
  const clients = Array.from({ length: CONNECTIONS }, (_, i) => {
    const login = { server: SERVER, account: `bot${i}`, password: "secret" };
    return new Connection({ transport: network.open(), ...login });
  });
  let milliseconds = 0;
  for (let i = 0; i < TICKS; i++) milliseconds += tick(network, listener, clients);
  if (clients.some(({ state }) => state.kind !== "connected")) throw new Error("A login failed.");

  const withClients = bytesInUse();
  clients.length = 0;
  const bytesEach = (withClients - bytesInUse()) / CONNECTIONS;
  listener.close();
  return [
    reported("idle connection: tick", (milliseconds * 1000) / (TICKS * CONNECTIONS), "µs"),
    reported("idle connection: memory", bytesEach / 1024, "KB"),
  ];
}
