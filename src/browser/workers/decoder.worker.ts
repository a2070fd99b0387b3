import { expose, wrap } from "comlink";
import { RecordReader } from "../../dat/record-reader.ts";
import { type Overlay, outdatedCells, overlaid } from "../../game/patches/overlay.ts";
import { type GameFiles, patchStoreOf, recordsOf } from "./game-files.ts";
import { inNextTask } from "./next-task.ts";
import { inParcels, type Port } from "./parcels.ts";
import { createServices } from "./services.ts";

export interface Briefing {
  readonly files: GameFiles;
  readonly overlay: Overlay;
  /** To the page's `AwaitedCells.whenReadable`. */
  readonly cells: MessagePort;
}

function start({ files, overlay, cells }: Briefing): void {
  const outdated = outdatedCells(overlay);
  const fetchCell = wrap<(id: number) => Promise<void>>(cells);
  const records = new RecordReader(
    overlaid(recordsOf(files), patchStoreOf(files), overlay),
    (id) => (outdated.has(id) ? fetchCell(id) : undefined),
    // A request costs milliseconds, so it waits for all that the last one's records lead to.
    () => new Promise(inNextTask),
  );
  const page = inParcels(self as unknown as Port, { later: inNextTask, isLight: true });
  expose(createServices(records), page);
}

// The first message says where the records are. All later ones are calls.
addEventListener("message", ({ data }: MessageEvent<Briefing>) => start(data), { once: true });
