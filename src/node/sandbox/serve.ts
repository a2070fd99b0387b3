import { POPULATION } from "../../sandbox/content/population.ts";
import { type Facts, loadFacts } from "../../sandbox/server/facts.ts";
import type { Register, Store } from "../../sandbox/server/lobby/accounts.ts";
import { PracticeServer } from "../../sandbox/server/practice-server.ts";
import { openDatFolder } from "../dat-folder.ts";
import { openServerSockets } from "../udp.ts";

export interface RunningServer {
  readonly port: number;
  readonly register: Register;
  /** It then no longer keeps the process running. */
  unref(): void;
  close(): void;
}

/** About ACE's own rate. */
const TICK_MS = 15;

export async function readFacts(datDir: string, population = POPULATION): Promise<Facts> {
  const folder = await openDatFolder(datDir);
  try {
    return await loadFacts(folder, (await folder.archives.get("cell")?.ids()) ?? [], population);
  } finally {
    await folder.close();
  }
}

/** Runs the practice server on loopback UDP and the real clock. Port 0 picks a free pair. */
export async function servePractice(
  facts: Facts,
  wantedPort: number,
  store?: Store,
): Promise<RunningServer> {
  const { port, transports } = await openServerSockets(wantedPort);
  const server = new PracticeServer({
    transports,
    facts,
    store,
    epoch: Date.now() / 1000,
    random: Math.random,
    onFault: (error) => console.error(`The practice server dropped a message: ${error}`),
  });
  const startedAt = performance.now();
  const timer = setInterval(() => server.tick((performance.now() - startedAt) / 1000), TICK_MS);
  return {
    port,
    register: server.register,
    unref() {
      for (const handle of [timer, ...transports]) handle.unref();
    },
    close() {
      clearInterval(timer);
      server.close();
    },
  };
}
