import { type Endpoint, expose, wrap } from "comlink";
import type { Patches } from "../../game/patches/server-patches.ts";
import { persistently } from "../../world/loading/faults.ts";
import type { Briefing } from "./decoder.worker.ts";
import type { GameFiles } from "./game-files.ts";
import type { Inbox, Subject } from "./inbox.ts";
import { unpackPlan } from "./packed-plan.ts";
import { reshape } from "./reshape.ts";
import type { Services, WorkerServices } from "./services.ts";

type Warn = (problem: unknown) => void;

export interface DecoderOptions {
  readonly warn?: Warn;
  /** Without one, each reply is opened as it comes. */
  readonly inbox?: Inbox;
  /** A server's, to lay over the files. */
  readonly patches?: Patches | undefined;
}

export interface Decoders extends Services {
  /** Ends the workers. No call is answered from then on. */
  stop(): void;
}

function through(inbox: Inbox, worker: Worker, subject: Subject): Endpoint {
  return {
    postMessage: (message, transfer = []) => worker.postMessage(message, transfer),
    addEventListener: (type, listener: EventListener) =>
      worker.addEventListener(type, (event) => inbox.hold(() => listener(event), subject)),
    // Comlink keeps its one listener for as long as the worker lives.
    removeEventListener() {},
  };
}

/** A worker that is started again after a crash. The calls that it had not answered are rejected. */
class RestartingWorker {
  readonly #start: () => Worker;
  readonly #unanswered = new Set<(error: Error) => void>();
  readonly #subject: Subject;
  readonly #warn: Warn;
  readonly #inbox: Inbox | undefined;
  #worker: Worker | undefined;
  #remote: WorkerServices | undefined;
  #isStopped = false;

  constructor(
    start: () => Worker,
    subject: Subject,
    { warn = console.warn, inbox }: DecoderOptions,
  ) {
    this.#start = start;
    this.#subject = subject;
    this.#warn = warn;
    this.#inbox = inbox;
  }

  call<T>(ask: (services: WorkerServices) => Promise<T>): Promise<T> {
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

  #connect(): WorkerServices {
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
    return wrap(
      this.#inbox ? through(this.#inbox, worker, this.#subject) : worker,
    ) as unknown as WorkerServices;
  }
}

function decoderWorker(
  files: GameFiles,
  subject: Subject,
  options: DecoderOptions,
): RestartingWorker {
  function start(): Worker {
    const worker = new Worker(new URL("./decoder.worker.ts", import.meta.url), { type: "module" });
    const { overlay = [], cells } = options.patches ?? {};
    const { port1, port2 } = new MessageChannel();
    if (cells) expose(cells.whenReadable, port1);
    worker.postMessage({ files, overlay, cells: port2 } satisfies Briefing, [port2]);
    return worker;
  }
  return new RestartingWorker(start, subject, options);
}

/** Two workers, so that a portal's destination never waits behind pictures. */
export function startDecoders(files: GameFiles, options: DecoderOptions = {}): Decoders {
  const game = decoderWorker(files, "game", options);
  const art = decoderWorker(files, "art", options);
  const load = <T>(ask: (services: Services) => Promise<T>): Promise<T> =>
    game.call(ask).then(reshape);
  // The game retries its own loads, and the renderer does not.
  const draw = <T>(ask: (services: Services) => Promise<T>): Promise<T> =>
    persistently(() => art.call(ask));
  return {
    stop() {
      game.stop();
      art.stop();
    },
    records: {
      find: (type, id) => load(({ records }) => records.find(type, id)),
      get: (type, id) => load(({ records }) => records.get(type, id)),
      iteration: (archive) => load(({ records }) => records.iteration(archive)),
    },
    world: {
      model: (id) => load(({ world }) => world.model(id)),
      structures: (id) => load(({ world }) => world.structures(id)),
      terrain: (id) => load(({ world }) => world.terrain(id)),
      plan: (id) =>
        game.call((worker) => worker.packedPlan(id)).then((plan) => plan && unpackPlan(plan)),
      roomsInSight: (cell) => load(({ world }) => world.roomsInSight(cell)),
      roomsFrom: (first, count) => load(({ world }) => world.roomsFrom(first, count)),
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
