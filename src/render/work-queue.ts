import type { Budget } from "../world/streaming/budget.ts";

/** Work for the main thread, such as uploads, that is spread over frames. */
export class WorkQueue {
  #tasks: (() => void)[] = [];
  #next = 0;

  get isEmpty(): boolean {
    return this.#next === this.#tasks.length;
  }

  add<T>(task: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#tasks.push(() => {
        try {
          resolve(task());
        } catch (error) {
          reject(error);
        }
      });
    });
  }

  run(budget: Budget): void {
    if (this.isEmpty) return;
    while (!this.isEmpty && budget.allowsMore()) this.#tasks[this.#next++]();
    this.#tasks = this.#tasks.slice(this.#next);
    this.#next = 0;
  }
}
