import type { WriteStream } from "node:tty";

const WIDTH = 30;
/** A log has no use for a hundred lines. */
const LOG_STEP_PERCENT = 25;
const CLEAR_LINE = "\r\x1b[K";

/** Shows how far a task has come: in place on a terminal, and as a few lines elsewhere. */
export class ProgressBar {
  readonly #stream: WriteStream;
  #task = "";
  #percent = 0;

  constructor(stream: WriteStream = process.stderr) {
    this.#stream = stream;
  }

  /** Cheap enough to call for every record: it writes only when there is something new to show. */
  show(task: string, fraction: number): void {
    const step = this.#stream.isTTY ? 1 : LOG_STEP_PERCENT;
    const percent = Math.floor(Math.round(fraction * 100) / step) * step;
    if (task === this.#task && percent === this.#percent) return;
    this.#task = task;
    this.#percent = percent;
    const bar = "#".repeat(Math.round((WIDTH * percent) / 100)).padEnd(WIDTH, "-");
    const line = `${task} [${bar}] ${percent}%`;
    this.#stream.write(this.#stream.isTTY ? CLEAR_LINE + line : `${line}\n`);
  }

  clear(): void {
    if (this.#stream.isTTY) this.#stream.write(CLEAR_LINE);
  }
}

/** Shows the sandbox being generated, which happens only when the cache lacks it. */
export function generationProgress(): (fraction: number) => void {
  const bar = new ProgressBar();
  return (fraction) => {
    bar.show("Generating the sandbox", fraction);
    if (fraction >= 1) bar.clear();
  };
}
