/** Whether the files are at fault. It goes by name, which is all that survives a worker's reply. */
export function isDatError(error: unknown): error is Error {
  return error instanceof Error && error.name === "DatError";
}

/** Collects what could not be read, so that a bad record costs one thing and not its landblock. */
export class Faults {
  readonly #lines: Set<string>;

  constructor(earlier: readonly string[] = []) {
    this.#lines = new Set(earlier);
  }

  get lines(): string[] {
    return [...this.#lines];
  }

  /** Undefined for a missing or damaged record. Any other failure may pass, so it is thrown. */
  async survive<T>(load: Promise<T>): Promise<T | undefined> {
    try {
      return await load;
    } catch (error) {
      return this.note(error);
    }
  }

  note(error: unknown): undefined {
    if (!isDatError(error)) throw error;
    this.#lines.add(error.message);
  }
}
