// The `acdream/sandbox` export. Everything here is kept working from one release to the next.
import type { Place } from "../geometry/position.ts";
import type { DensePlaceName } from "../sandbox/content/dense/places.ts";
import { populationOf } from "../sandbox/content/presets.ts";
import { openSandbox } from "./sandbox/open.ts";

export type { Place };

export interface SandboxOptions {
  /** The first of the server's two UDP ports. By default, any free pair. */
  readonly port?: number;
  /** `dense` has the size and the shapes of retail's files, and takes a minute to generate. */
  readonly preset?: "standard" | "dense";
  /** Called only if the DAT files have to be generated. `fraction` runs from 0 to 1. */
  readonly onProgress?: (fraction: number, step: string) => void;
}

export interface Sandbox {
  readonly host: string;
  readonly port: number;
  readonly datDir: string;
  /** The dense preset has more. */
  readonly places: Readonly<
    Record<"town" | "wilderness" | "dungeon", Place> & Partial<Record<DensePlaceName, Place>>
  >;
  /** Disconnects every client. Nothing is then left to keep the process running. */
  close(): Promise<void>;
}

/** Starts a practice server on loopback. Its accounts and characters last until it is closed. */
export async function startSandbox({
  port,
  preset,
  onProgress,
}: SandboxOptions = {}): Promise<Sandbox> {
  const { places } = await populationOf(preset);
  const sandbox = await openSandbox({ port, preset, onProgress });
  const { host, datDir, close } = sandbox;
  return { host, port: sandbox.port, datDir, places: structuredClone(places), close };
}
