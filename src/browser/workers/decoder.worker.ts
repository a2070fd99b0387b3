import { expose, wrap } from "comlink";
import { type Overlay, outdatedCells, overlaid } from "../../game/patches/overlay.ts";
import { type GameFiles, patchStoreOf, recordsOf } from "./game-files.ts";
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
  const records = overlaid(recordsOf(files), patchStoreOf(files), overlay);
  expose(createServices(records, (id) => (outdated.has(id) ? fetchCell(id) : undefined)));
}

// The first message says where the records are. All later ones are calls.
addEventListener("message", ({ data }: MessageEvent<Briefing>) => start(data), { once: true });
