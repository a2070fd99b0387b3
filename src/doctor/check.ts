import { messageOf } from "../common/errors.ts";
import { hex } from "../common/hex.ts";
import { DatError } from "../dat/dat-error.ts";
import { ARCHIVE_FILES, type ArchiveName } from "../dat/record-source.ts";
import type { DecodedRecord } from "../dat/survey.ts";

export interface Check {
  readonly name: string;
  readonly ok: boolean;
  /** A summary, then a line for each of the first problems, and for each kind of oddity. */
  readonly detail: string;
}

export function describeCheck({ name, ok, detail }: Check): string {
  return `${ok ? "ok    " : "FAILED"} ${name}: ${detail.replaceAll("\n", "\n         ")}`;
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

  /** Whether something could be built from a record. If not, that is a problem with the record. */
  attempt(archive: ArchiveName, id: number, build: () => unknown): boolean {
    try {
      build();
      return true;
    } catch (error) {
      this.add(new DatError(ARCHIVE_FILES[archive], messageOf(error), id).message);
      return false;
    }
  }

  toCheck(name: string, summary: string, oddities?: Oddities): Check {
    const unshown = this.count - this.#shown.length;
    const lines = [summary, ...this.#shown, ...(unshown > 0 ? [`and ${unshown} more`] : [])];
    return {
      name,
      ok: this.count === 0,
      detail: [...lines, ...(oddities?.lines ?? [])].join("\n"),
    };
  }
}

export function failedCheck(name: string, error: unknown): Check {
  return { name, ok: false, detail: messageOf(error) };
}

/** Counts what acdream can use, but did not expect of retail's files. None of it fails a check. */
export class Oddities {
  readonly #kinds = new Map<string, { count: number; first: number }>();

  add(kind: string, id: number): void {
    const { count = 0, first = id } = this.#kinds.get(kind) ?? {};
    this.#kinds.set(kind, { count: count + 1, first });
  }

  get lines(): string[] {
    return Array.from(
      this.#kinds,
      ([kind, { count, first }]) => `unusual: ${kind} (${count}, the first in ${hex(first)})`,
    );
  }
}

/** A check that is shown every record that decodes, so that the files are read only once. */
export interface Inspection {
  add(record: DecodedRecord, archive: ArchiveName): void;
  finish(): Check | Promise<Check>;
}
