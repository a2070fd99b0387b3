import type { Seconds } from "../../../geometry/scalar.ts";

interface Task {
  readonly due: Seconds;
  readonly run: () => void;
}

/** After a longer stall, such as a sleeping machine, what was missed is not made up. */
const LONGEST_CATCH_UP: Seconds = 0.1;

/** The server's clock, and what waits on it. Tasks due together run in the order they were set. */
export class Schedule {
  now: Seconds = 0;
  /** The soonest is last. */
  readonly #tasks: Task[] = [];
  readonly #onFault: (error: unknown) => void;

  constructor(onFault: (error: unknown) => void) {
    this.#onFault = onFault;
  }

  after(delay: Seconds, run: () => void): void {
    const due = this.now + delay;
    let [low, high] = [0, this.#tasks.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#tasks[middle].due > due) low = middle + 1;
      else high = middle;
    }
    this.#tasks.splice(low, 0, { due, run });
  }

  /** Each task sees the time that it was due, so that one which repeats keeps its rate. */
  advance(now: Seconds): void {
    const earliest = now - LONGEST_CATCH_UP;
    for (let task = this.#tasks.at(-1); task && task.due <= now; task = this.#tasks.at(-1)) {
      this.#tasks.pop();
      this.now = Math.max(task.due, earliest);
      try {
        task.run();
      } catch (error) {
        this.#onFault(error);
      }
    }
    this.now = now;
  }
}
