import type { Seconds } from "../../geometry/scalar.ts";
import type { ObjectMessage } from "./game-object.ts";

interface Stranger {
  readonly messages: ObjectMessage[];
  /** Infinity once it has been asked about. */
  askAt: Seconds;
  lastMentioned: Seconds;
}

/** Its description is often just behind the first mention. */
const ASK_DELAY: Seconds = 1;
const MEMORY: Seconds = 25;
const MOST_MESSAGES = 32;
const MOST_STRANGERS = 1024;

/** Keeps messages about objects, or instances of them, that the server has not described yet. */
export class EarlyMessages {
  readonly #strangers = new Map<number, Stranger>();

  keep(id: number, message: ObjectMessage, now: Seconds): void {
    const known = this.#strangers.get(id);
    if (!known && this.#strangers.size >= MOST_STRANGERS) return;
    const stranger = known ?? { messages: [], askAt: now + ASK_DELAY, lastMentioned: now };
    this.#strangers.set(id, stranger);
    stranger.lastMentioned = now;
    const own = message.type === "UpdatePosition" ? structuredClone(message) : message;
    if (stranger.messages.push(own) > MOST_MESSAGES) stranger.messages.shift();
  }

  take(id: number): ObjectMessage[] {
    const messages = this.#strangers.get(id)?.messages ?? [];
    this.#strangers.delete(id);
    return messages;
  }

  /** Asks once about each, and forgets those that the server no longer mentions. */
  review(now: Seconds, ask: (id: number) => void): void {
    for (const [id, stranger] of this.#strangers) {
      if (now - stranger.lastMentioned > MEMORY) this.#strangers.delete(id);
      if (now < stranger.askAt) continue;
      stranger.askAt = Infinity;
      ask(id);
    }
  }

  clear(): void {
    this.#strangers.clear();
  }
}
