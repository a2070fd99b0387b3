import type { Place } from "../geometry/position.ts";
import { instances } from "../sandbox/content/objects/instances.ts";
import { places } from "../sandbox/content/places.ts";
import { sandboxDatDir } from "./sandbox/dat-files.ts";
import { readFacts, servePractice } from "./sandbox/serve.ts";

export type { Place };

export interface SandboxOptions {
  /** The first of the server's two UDP ports. By default, any free pair. */
  readonly port?: number;
  /** Called only if the DAT files have to be generated. `fraction` runs from 0 to 1. */
  readonly onProgress?: (fraction: number, step: string) => void;
}

export interface Sandbox {
  readonly host: string;
  readonly port: number;
  readonly datDir: string;
  readonly places: Readonly<Record<"town" | "wilderness" | "dungeon", Place>>;
  /** Disconnects every client. Nothing is then left to keep the process running. */
  close(): Promise<void>;
}

/** Starts a practice server on loopback. Its accounts and characters last until it is closed. */
export async function startSandbox({
  port = 0,
  onProgress,
}: SandboxOptions = {}): Promise<Sandbox> {
  const datDir = await sandboxDatDir({ onProgress });
  const server = await servePractice(await readFacts(datDir, instances), port);
  return {
    host: "127.0.0.1",
    port: server.port,
    datDir,
    places: structuredClone(places),
    close: async () => server.close(),
  };
}
