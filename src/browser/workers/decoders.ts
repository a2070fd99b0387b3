import { expose } from "comlink";
import type { Patches } from "../../game/patches/server-patches.ts";
import { persistently } from "../../world/loading/faults.ts";
import type { Briefing } from "./decoder.worker.ts";
import type { GameFiles } from "./game-files.ts";
import type { Inbox, Subject } from "./inbox.ts";
import { unpackPlan } from "./packed-plan.ts";
import { inParcels } from "./parcels.ts";
import { reshape } from "./reshape.ts";
import { RestartingWorker, type WorkerOptions } from "./restarting-worker.ts";
import type { Services, WorkerServices } from "./services.ts";

export interface DecoderOptions extends Pick<WorkerOptions, "warn"> {
  /** Without one, each reply is opened as it comes. */
  readonly inbox?: Inbox;
  /** A server's, to lay over the files. */
  readonly patches?: Patches | undefined;
}

export interface Decoders extends Services {
  /** Ends the workers. No call is answered from then on. */
  stop(): void;
}

function decoderWorker(
  files: GameFiles,
  subject: Subject,
  options: DecoderOptions,
): RestartingWorker<WorkerServices> {
  function start(): Worker {
    const worker = new Worker(new URL("./decoder.worker.ts", import.meta.url), { type: "module" });
    const { overlay = [], cells } = options.patches ?? {};
    const { port1, port2 } = new MessageChannel();
    if (cells) expose(cells.whenReadable, port1);
    worker.postMessage({ files, overlay, cells: port2 } satisfies Briefing, [port2]);
    return worker;
  }
  const { inbox, warn } = options;
  const hold = inbox && ((open: () => void) => inbox.hold(open, subject));
  return new RestartingWorker(start, {
    warn,
    endpointOf: (worker) => inParcels(worker, { later: queueMicrotask, hold }),
  });
}

/** Two workers, so that a portal's destination never waits behind pictures. */
export function startDecoders(files: GameFiles, options: DecoderOptions = {}): Decoders {
  const game = decoderWorker(files, "game", options);
  const art = decoderWorker(files, "art", options);
  const load = <T>(ask: (services: Services) => Promise<T>): Promise<T> =>
    game.call(ask).then(reshape);
  const turn = (subject: Subject): Promise<void> =>
    new Promise((resolve) => (options.inbox ? options.inbox.hold(resolve, subject) : resolve()));
  // Animations and sounds wait with the pictures, while a portal's destination loads.
  const read = <T>(ask: (services: Services) => Promise<T>): Promise<T> =>
    options.inbox?.putsArtAside ? turn("art").then(() => load(ask)) : load(ask);
  // The game retries its own loads, and the renderer does not.
  const draw = <T>(ask: (services: Services) => Promise<T>): Promise<T> =>
    persistently(() => art.call(ask));
  return {
    stop() {
      game.stop();
      art.stop();
    },
    records: {
      find: (type, id) => read(({ records }) => records.find(type, id)),
      get: (type, id) => read(({ records }) => records.get(type, id)),
      iteration: (archive) => load(({ records }) => records.iteration(archive)),
    },
    world: {
      model: (id) => load(({ world }) => world.model(id)),
      structure: (environment, key) => load(({ world }) => world.structure(environment, key)),
      terrain: (id) => load(({ world }) => world.terrain(id)),
      plan: (id) =>
        game.call((worker) => worker.packedPlan(id)).then((plan) => plan && unpackPlan(plan)),
      rooms: (ids) => load(({ world }) => world.rooms(ids)),
      roomsFrom: (first, count) => load(({ world }) => world.roomsFrom(first, count)),
      pause: () => turn("game"),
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
