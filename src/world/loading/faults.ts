/** Whether the files are at fault. It goes by name, which is all that survives a worker's reply. */
function isDatError(error: unknown): error is Error {
  return error instanceof Error && error.name === "DatError";
}

const LOAD_ATTEMPTS = 3;

/** Tries again unless the files are at fault: a worker that crashed has been restarted. */
export async function persistently<T>(
  load: () => Promise<T>,
  attempts = LOAD_ATTEMPTS,
): Promise<T> {
  try {
    return await load();
  } catch (error) {
    if (isDatError(error) || attempts <= 1) throw error;
    return persistently(load, attempts - 1);
  }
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
