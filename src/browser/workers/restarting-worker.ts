import { type Endpoint, wrap } from "comlink";

type Warn = (problem: unknown) => void;

export interface WorkerOptions {
  readonly warn?: Warn | undefined;
  /** What calls go through, if not the worker itself. */
  readonly endpointOf?: (worker: Worker) => Endpoint;
}

/** A worker that is started again after a crash. The calls that it had not answered are rejected. */
export class RestartingWorker<Services> {
  readonly #start: () => Worker;
  readonly #unanswered = new Set<(error: Error) => void>();
  readonly #warn: Warn;
  readonly #endpointOf: (worker: Worker) => Endpoint;
  #worker: Worker | undefined;
  #remote: Services | undefined;
  #isStopped = false;

  constructor(
    start: () => Worker,
    { warn = console.warn, endpointOf = (worker) => worker }: WorkerOptions,
  ) {
    this.#start = start;
    this.#warn = warn;
    this.#endpointOf = endpointOf;
  }

  call<T>(ask: (services: Services) => Promise<T>): Promise<T> {
    if (this.#isStopped) return new Promise(() => {});
    this.#remote ??= this.#connect();
    const answer = ask(this.#remote);
    return new Promise((resolve, reject) => {
      this.#unanswered.add(reject);
      void answer.then(resolve, reject).finally(() => this.#unanswered.delete(reject));
    });
  }

  stop(): void {
    this.#isStopped = true;
    this.#worker?.terminate();
  }

  #connect(): Services {
    const worker = this.#start();
    this.#worker = worker;
    worker.addEventListener("error", ({ message }) => {
      worker.terminate();
      this.#remote = undefined;
      const error = new Error(`A loading worker stopped: ${message || "it could not be started"}.`);
      this.#warn(error);
      for (const reject of this.#unanswered) reject(error);
      this.#unanswered.clear();
    });
    return wrap(this.#endpointOf(worker)) as unknown as Services;
  }
}
