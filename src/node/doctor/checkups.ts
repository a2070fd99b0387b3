import { Worker } from "node:worker_threads";
import type { Checkup } from "../../launch/calls.ts";

/** The same path from `src/` as from `dist/`. */
const SCRIPT = new URL("../../../dist/node/doctor/worker.js", import.meta.url);

interface Job {
  readonly worker: Worker;
  latest: Checkup | Error;
}

/** Checks each folder once, in a thread of its own: this one relays the players' packets. */
export class Checkups {
  readonly #jobs = new Map<string, Job>();

  /** Throws if the thread has failed, and the next call starts afresh. */
  of(datDir: string): Checkup {
    const { latest } = this.#jobs.get(datDir) ?? this.#start(datDir);
    if (!(latest instanceof Error)) return latest;
    this.#jobs.delete(datDir);
    throw latest;
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.#jobs.values(), ({ worker }) => worker.terminate()));
  }

  #start(datDir: string): Job {
    const worker = new Worker(SCRIPT, { workerData: datDir, execArgv: [] });
    const job: Job = { worker, latest: { task: "Listing records", fraction: 0 } };
    function note(news: Job["latest"]): void {
      job.latest = news;
    }
    worker.on("message", note).on("error", note);
    this.#jobs.set(datDir, job);
    return job;
  }
}
