import { getHeapStatistics } from "node:v8";
import { withField } from "../test/game/level-field.ts";
import { folder, sandboxAssets } from "../test/support/sandbox-assets.ts";
import { Crowd, FRAMES_BETWEEN_POSITIONS } from "./crowd.ts";
import { atMost, median, type Result, reported } from "./result.ts";

const heapInUse = (): number => getHeapStatistics().used_heap_size;

function liveHeap(): number {
  globalThis.gc?.();
  return heapInUse();
}

/** Milliseconds of processor time. */
function costOfFrame(crowd: Crowd, frames: number): number {
  const before = process.cpuUsage();
  crowd.run(frames);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / frames;
}

/** The mean over the calls in which the collector did not run. */
function growthOver(prepare: () => void, act: () => void): number {
  const growths = Array.from({ length: 600 }, () => {
    prepare();
    const before = heapInUse();
    act();
    return heapInUse() - before;
  }).filter((growth) => growth >= 0);
  return growths.reduce((sum, growth) => sum + growth) / growths.length;
}

function garbageOfFrame(crowd: Crowd, prepare = (): void => {}): number {
  const nothing = (): void => {};
  return growthOver(prepare, () => crowd.run(1)) - growthOver(nothing, nothing);
}

export default async function (): Promise<Result[]> {
  const assets = withField(sandboxAssets);
  const few = await Crowd.gather(assets, 300);
  few.run(1800);
  // Compiled code comes and goes by tens of kilobytes, but a leak would show in every stretch.
  const stretches = Array.from({ length: 3 }, () => {
    const before = liveHeap();
    few.run(9000);
    return (liveHeap() - before) / 1024;
  });
  const growth = median(stretches);
  const many = await Crowd.gather(assets, 3000);
  many.run(150);
  const rounds = Array.from({ length: 9 }, () => [costOfFrame(few, 300), costOfFrame(many, 30)]);
  const results = [
    reported("300 animated creatures, a step", median(rounds.map(([cost]) => cost)), "ms"),
    atMost("300 animated creatures, heap growth in 5 minutes", growth, "KB", 64),
    atMost("3,000 creatures against 300", median(rounds.map(([a, b]) => b / a)), "times", 12),
    atMost("garbage of a step, 3,000 creatures", garbageOfFrame(many), "bytes", 2048),
  ];

  const shown = await Crowd.gather(assets, 300, { isShown: true });
  shown.run(3600);
  const costs = Array.from({ length: 9 }, () => costOfFrame(shown, 200));
  results.push(
    reported("300 creatures with effects and poses, a frame", median(costs), "ms"),
    atMost("garbage of that frame", garbageOfFrame(shown), "bytes", 2048),
  );
  const correct = (): void => shown.correctSome();
  growthOver(correct, () => shown.run(1));
  const perPosition = garbageOfFrame(shown, correct) / (300 / FRAMES_BETWEEN_POSITIONS);
  results.push(reported("garbage of decoding and following a position", perPosition, "bytes"));
  await folder.close();
  return results;
}
