import type { Budget } from "../world/streaming/budget.ts";

/** Work for the main thread, such as uploads, that is spread over frames. */
export class WorkQueue {
  #tasks: (() => void)[] = [];
  #next = 0;
  #budget: Budget | undefined;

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

  /** As `add`, but at once if the frame has time left. */
  async soon<T>(task: () => T): Promise<T> {
    return this.#budget?.allowsMore() ? task() : this.add(task);
  }

  run(budget: Budget): void {
    this.#budget = budget;
    if (this.isEmpty) return;
    while (!this.isEmpty && budget.allowsMore()) this.#tasks[this.#next++]();
    this.#tasks = this.#tasks.slice(this.#next);
    this.#next = 0;
  }
}
