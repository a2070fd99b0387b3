import type { LogFile } from "../../game/text/chat-logger.ts";

/** A request this small is sent on after its tab has closed. */
const MOST_LETTERS_AT_ONCE = 8000;
/** About 4 MB. Past it the oldest go, so that a store that is gone for good costs no more. */
const MOST_WAITING = 500;
const RETRY_MS = 5000;

interface Batch {
  readonly file: LogFile;
  text: string;
}

/**
 * Writes lines to a store that takes its time: at once if it is free, and else together when it is.
 * What fails is tried again, in its place in the order.
 */
export class BatchedLog {
  readonly #write: (file: LogFile, text: string) => Promise<unknown>;
  readonly #complain: (problem: unknown) => void;
  #waiting: Batch[] = [];
  #isBusy = false;

  constructor(
    write: (file: LogFile, text: string) => Promise<unknown>,
    complain: (problem: unknown) => void,
  ) {
    this.#write = write;
    this.#complain = complain;
  }

  append(file: LogFile, text: string): void {
    const last = this.#waiting.findLast(
      (each) => each.file.name === file.name && each.file.server === file.server,
    );
    if (last && last.text.length + text.length <= MOST_LETTERS_AT_ONCE) last.text += text;
    else this.#waiting.push({ file, text });
    if (this.#waiting.length > MOST_WAITING) this.#waiting.shift();
    if (!this.#isBusy) void this.#drain();
  }

  /** For a tab that is closing: hands over all that waits, with no wait for an answer. */
  flush(): void {
    for (const { file, text } of this.#waiting.splice(0))
      this.#write(file, text).catch(this.#complain);
  }

  async #drain(): Promise<void> {
    this.#isBusy = true;
    for (let batch = this.#waiting.shift(); batch; batch = this.#waiting.shift()) {
      try {
        await this.#write(batch.file, batch.text);
      } catch (error) {
        this.#complain(error);
        this.#waiting.unshift(batch);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.#isBusy = false;
  }
}
