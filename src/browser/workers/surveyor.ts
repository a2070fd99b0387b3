import type { Remote } from "comlink";
import type { WorldPictures } from "../../ui/world-pictures.ts";
import type { Overland } from "../../wayfinding/overland.ts";
import type { PlacesFile } from "../../wayfinding/places.ts";
import type { DecoderOptions } from "./decoders.ts";
import type { GameFiles } from "./game-files.ts";
import type { MapBriefing, MapServices } from "./map.worker.ts";
import { RestartingWorker } from "./restarting-worker.ts";

export interface Surveyor extends WorldPictures, Overland {
  parsePlaces(source: string, text: string): Promise<PlacesFile>;
  /** Ends the worker. No call is answered from then on. */
  stop(): void;
}

/** Its worker starts at the first call. */
export function createSurveyor(files: GameFiles, { patches, warn }: DecoderOptions): Surveyor {
  function start(): Worker {
    const worker = new Worker(new URL("./map.worker.ts", import.meta.url), { type: "module" });
    worker.postMessage({ files, overlay: patches?.overlay ?? [] } satisfies MapBriefing);
    return worker;
  }
  const worker = new RestartingWorker<Remote<MapServices>>(start, { warn });
  return {
    progress: () => worker.call((map) => map.progress()),
    extent: () => worker.call((map) => map.extent()),
    tile: (tile) => worker.call((map) => map.tile(tile)),
    landmassesAt: (points) => worker.call((map) => map.landmassesAt(points)),
    findWay: (from, to, avoid) => worker.call((map) => map.findWay(from, to, avoid)),
    parsePlaces: (source, text) => worker.call((map) => map.parsePlaces(source, text)),
    stop: () => worker.stop(),
  };
}
