import { resolve } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { describeCheck } from "../../doctor/check.ts";
import { byPercents, checkFiles } from "../../doctor/files.ts";
import type { Checkup } from "../../launch/calls.ts";
import { openDatFolder } from "../dat-folder.ts";

const folder = resolve(workerData);
const tell = (checkup: Checkup): void => parentPort?.postMessage(checkup);

/** A path often holds the player's name, and the report is made to be posted. */
function withoutPath({ message }: Error): never {
  throw new Error(message.replaceAll(folder, "<the game's folder>"));
}

const onProgress = byPercents((task, fraction) => tell({ task, fraction }));
// Files that cannot be opened fail the thread, so that the next report tries them again.
const { checks } = await checkFiles(openDatFolder(folder).catch(withoutPath), { onProgress });
tell({ task: "Done", fraction: 1, lines: checks.map(describeCheck) });
