import { expose } from "comlink";
import { describeCheck } from "../../doctor/check.ts";
import { byPercents, checkFiles, type OnProgress } from "../../doctor/files.ts";
import { openPicked } from "./game-files.ts";

async function checkPicked(picked: readonly File[], onProgress: OnProgress): Promise<string[]> {
  const { checks } = await checkFiles(openPicked(picked), { onProgress: byPercents(onProgress) });
  return checks.map(describeCheck);
}

export type CheckPicked = typeof checkPicked;

expose(checkPicked);
