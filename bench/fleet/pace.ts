import type { Bot } from "acdream";
import { percentile } from "../result.ts";

export interface Pace {
  readonly ticksPerSecond: number;
  /** In milliseconds: the 99th percentile of the time from one tick to the next. */
  readonly longWait: number;
  /** Of one core, counting the garbage collector's threads and the kernel. */
  readonly share: number;
}

/** How one bot of the process is ticked, over so many seconds. */
export async function paceOf(bot: Bot, seconds: number): Promise<Pace> {
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  const times: number[] = [];
  const note = (): number => times.push(performance.now() - start);
  bot.on("tick", note);
  await bot.wait(seconds);
  bot.off("tick", note);
  const [elapsed, { user, system }] = [performance.now() - start, process.cpuUsage(cpuBefore)];
  const waits = times.slice(1).map((time, index) => time - times[index]);
  return {
    ticksPerSecond: Math.round(10_000 / meanInterval(times)) / 10,
    longWait: percentile(waits, 0.99),
    share: (user + system) / 1000 / elapsed,
  };
}

/** By least squares, so that it does not hang on how late the first tick and the last were. */
function meanInterval(times: readonly number[]): number {
  const middle = (times.length - 1) / 2;
  const sum = (term: (time: number, index: number) => number): number =>
    times.reduce((total, time, index) => total + term(time, index - middle), 0);
  return sum((time, index) => time * index) / sum((_, index) => index ** 2);
}
