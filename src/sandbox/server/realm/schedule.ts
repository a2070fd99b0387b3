import type { Seconds } from "../../../geometry/scalar.ts";

interface Task {
  readonly due: Seconds;
  readonly run: () => void;
}

/** The server's clock, and what waits on it. Tasks due together run in the order they were set. */
export class Schedule {
  now: Seconds = 0;
  readonly #tasks: Task[] = [];

  after(delay: Seconds, run: () => void): void {
    const due = this.now + delay;
    const place = this.#tasks.findLastIndex((task) => task.due <= due) + 1;
    this.#tasks.splice(place, 0, { due, run });
  }

  advance(now: Seconds): void {
    this.now = now;
    while (this.#tasks.length > 0 && this.#tasks[0].due <= now) this.#tasks.shift()?.run();
  }
}
