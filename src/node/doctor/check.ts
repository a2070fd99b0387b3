import { messageOf } from "../../common/errors.ts";

export interface Check {
  readonly name: string;
  readonly ok: boolean;
  /** A summary, then a line for each of the first problems. */
  readonly detail: string;
}

/** A report has to fit in a bug report, and files can have a million faults. */
const PROBLEMS_SHOWN = 10;

/** What one check has found wrong so far. */
export class Problems {
  count = 0;
  readonly #shown: string[] = [];

  add(problem: string): void {
    if (++this.count <= PROBLEMS_SHOWN) this.#shown.push(problem);
  }

  toCheck(name: string, summary: string): Check {
    const unshown = this.count - this.#shown.length;
    const lines = [summary, ...this.#shown, ...(unshown > 0 ? [`and ${unshown} more`] : [])];
    return { name, ok: this.count === 0, detail: lines.join("\n") };
  }
}

export function failedCheck(name: string, error: unknown): Check {
  return { name, ok: false, detail: messageOf(error) };
}
