import { SingleBar } from "cli-progress";

const bar = new SingleBar({
  format: "{task} [{bar}] {percentage}%",
  barsize: 30,
  clearOnComplete: true,
  linewrap: true,
});
let shownTask: string | undefined;

/** Shows how far a task has come on a terminal. A log gets one line for each task. */
export function showProgress(task: string, fraction: number): void {
  if (task === shownTask) {
    bar.update(fraction);
    return;
  }
  clearProgress();
  shownTask = task;
  if (process.stderr.isTTY) bar.start(1, fraction, { task });
  else console.error(`${task}…`);
}

/** A bar that is left showing keeps the process running. */
export function clearProgress(): void {
  bar.stop();
  shownTask = undefined;
}

/** Shows the sandbox being generated, which happens only when the cache lacks it. */
export function generationProgress(): (fraction: number) => void {
  return (fraction) =>
    fraction < 1 ? showProgress("Generating the sandbox", fraction) : clearProgress();
}
