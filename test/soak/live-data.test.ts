import { once } from "node:events";
import { json } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { liveData, totalOf } from "../../bench/soak/live-data.ts";

const SIZE = 400_000;
// A worker's heap is small, so its snapshots are quick.
const SUBJECT = `
  const { parentPort } = require("node:worker_threads");
  class RecentMap extends Map {}
  const doubles = () => Array.from({ length: ${SIZE / 8} }, Math.random);
  const [kept, cache, weak] = [[], new RecentMap(), new WeakMap()];
  parentPort.on("message", (grows) => {
    if (grows) {
      kept.push(doubles(), new Uint8Array(${SIZE}), {});
      weak.set(kept[2], doubles());

      cache.set(0, { doubles: doubles() });
      weak.set(cache.get(0), doubles());
      kept.push(new Function("x", "x = x * x + 1;".repeat(${SIZE / 10})));
      kept[3](1);
    }
    parentPort.postMessage(null);
  });`;

test("live data is what is kept, and not code or what only a bounded cache holds", async () => {
  const worker = new Worker(SUBJECT, { eval: true, execArgv: [] });
  onTestFinished(() => worker.terminate());
  async function weigh(grows) {
    worker.postMessage(grows);
    await once(worker, "message");
    return totalOf(liveData(await json(await worker.getHeapSnapshot())));
  }
  const before = await weigh(false);
  expect(((await weigh(true)) - before) / SIZE).toBeCloseTo(3, 1);
});
