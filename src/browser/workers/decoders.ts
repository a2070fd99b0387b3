import { wrap } from "comlink";
import { persistently } from "../../world/loading/faults.ts";
import type { GameFiles } from "./game-files.ts";
import { reshape } from "./reshape.ts";
import type { Services } from "./services.ts";

type Warn = (problem: unknown) => void;

/** A worker that is started again after a crash. The calls that it had not answered are rejected. */
export class RestartingWorker {
  readonly #start: () => Worker;
  readonly #unanswered = new Set<(error: Error) => void>();
  readonly #warn: Warn;
  #remote: Services | undefined;

  constructor(start: () => Worker, warn: Warn) {
    this.#start = start;
    this.#warn = warn;
  }

  call<T>(ask: (services: Services) => Promise<T>): Promise<T> {
    this.#remote ??= this.#connect();
    const answer = ask(this.#remote);
    return new Promise((resolve, reject) => {
      this.#unanswered.add(reject);
      void answer.then(resolve, reject).finally(() => this.#unanswered.delete(reject));
    });
  }

  #connect(): Services {
    const worker = this.#start();
    worker.addEventListener("error", ({ message }) => {
      worker.terminate();
      this.#remote = undefined;
      const error = new Error(`A loading worker stopped: ${message || "it could not be started"}.`);
      this.#warn(error);
      for (const reject of this.#unanswered) reject(error);
      this.#unanswered.clear();
    });
    return wrap(worker) as unknown as Services;
  }
}

function decoderWorker(files: GameFiles, warn: Warn): RestartingWorker {
  function start(): Worker {
    const worker = new Worker(new URL("./decoder.worker.ts", import.meta.url), { type: "module" });
    worker.postMessage(files);
    return worker;
  }
  return new RestartingWorker(start, warn);
}

/** Two workers, so that a portal's destination never waits behind pictures. */
export function startDecoders(files: GameFiles, warn: Warn = console.warn): Services {
  const game = decoderWorker(files, warn);
  const art = decoderWorker(files, warn);
  const load = <T>(ask: (services: Services) => Promise<T>): Promise<T> =>
    game.call(ask).then(reshape);
  // The game retries its own loads, and the renderer does not.
  const draw = <T>(ask: (services: Services) => Promise<T>): Promise<T> =>
    persistently(() => art.call(ask));
  return {
    records: {
      find: (type, id) => load(({ records }) => records.find(type, id)),
      get: (type, id) => load(({ records }) => records.get(type, id)),
      iteration: (archive) => load(({ records }) => records.iteration(archive)),
    },
    world: {
      model: (id) => load(({ world }) => world.model(id)),
      structures: (id) => load(({ world }) => world.structures(id)),
      terrain: (id) => load(({ world }) => world.terrain(id)),
      plan: (id) => load(({ world }) => world.plan(id)),
    },
    graphics: {
      region: () => draw(({ graphics }) => graphics.region()),
      plan: (request) => draw(({ graphics }) => graphics.plan(request)),
      mesh: (name) => draw(({ graphics }) => graphics.mesh(name)),
      picture: (colouring, limits) => draw(({ graphics }) => graphics.picture(colouring, limits)),
      groundPictures: (ids, largest) =>
        draw(({ graphics }) => graphics.groundPictures(ids, largest)),
    },
  };
}
