// The real page, with stopwatches on it. `window.bench` is what the benchmarks call.

import { plantLeak } from "../soak/census.ts";
import { compareWithThree } from "./baseline.ts";
import { carries, census, dropSpares, hangUp, nextKill, remembers } from "./census.ts";
import { timeEntry } from "./entering.ts";
import { takeCrowdAlong } from "./guests.ts";
import { idleGpu } from "./idle-gpu.ts";
import { allHeaps, gpuDataInUse, watchGpuData } from "./memory.ts";
import { loadAlone, timeTeleport } from "./portals.ts";
import { frameGarbage, frameRunner, memoryInUse, recordFrames, settle } from "./stopwatches.ts";
import * as veteran from "./veteran.ts";
import "../../src/browser/main.ts";

Object.assign(window, {
  bench: {
    counts: () => frameRunner.display.renderer.counts,
    idleGpu,
    settle,
    recordFrames,
    frameGarbage,
    memoryInUse,
    loadAlone,
    timeTeleport,
    timeEntry,
    compareWithThree,
    census,
    dropSpares,
    nextKill,
    hangUp,
    carries,
    remembers,
    plantLeak,
    allHeaps,
    gpuDataInUse,
    watchGpuData,
    takeCrowdAlong,
    ...veteran,
  },
});
