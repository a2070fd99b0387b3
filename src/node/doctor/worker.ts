import { parentPort, workerData } from "node:worker_threads";
import { describeCheck } from "../../doctor/check.ts";
import { byPercents, checkFiles } from "../../doctor/files.ts";
import type { Checkup } from "../../launch/calls.ts";
import { openDatFolder } from "../dat-folder.ts";

const tell = (checkup: Checkup): void => parentPort?.postMessage(checkup);

const onProgress = byPercents((task, fraction) => tell({ task, fraction }));
const { checks } = await checkFiles(openDatFolder(workerData), { onProgress });
tell({ task: "Done", fraction: 1, lines: checks.map(describeCheck) });
