import type { Seconds } from "../../geometry/scalar.ts";
import { Budget } from "../../world/streaming/budget.ts";

/** What the replies between two frames may cost while the world is on screen. */
const REPLY_BUDGET: Seconds = 0.0004;

export type Subject = "game" | "art";

/** While a portal's destination loads, art is put aside: each reply would lead to more requests. */
export type Pace = "budgeted" | "hurried" | "destination first";

/**
 * Holds the workers' replies, and opens them under a budget. Copying one onto this thread, and all
 * that was waiting for it, takes time from a frame as surely as the frame's own work does.
 */
export class Inbox {
  readonly #unopened: (() => void)[] = [];
  readonly #putAside: (() => void)[] = [];
  readonly #turns = new MessageChannel();
  readonly #budget = new Budget(() => this.#spent, REPLY_BUDGET);
  #spent: Seconds = 0;
  #pace: Pace = "hurried";
  #hasTurn = false;

  constructor(clock: () => Seconds) {
    const { port1 } = this.#turns;
    let start = 0;
    port1.addEventListener("message", () => {
      start = clock();
      const count = this.#pace === "budgeted" ? 1 : Infinity;
      for (const open of this.#unopened.splice(0, count)) open();
    });
    // Promise callbacks run between two listeners, so this one sees all that the reply cost.
    port1.addEventListener("message", () => {
      this.#spent += clock() - start;
      this.#hasTurn = false;
      this.#askForTurn();
    });
    port1.start();
  }

  get putsArtAside(): boolean {
    return this.#pace === "destination first";
  }

  hold(open: () => void, subject: Subject): void {
    if (subject === "art" && this.putsArtAside) this.#putAside.push(open);
    else if (this.#pace !== "budgeted" && this.#unopened.length === 0) open();
    else this.#unopened.push(open);
    this.#askForTurn();
  }

  /** After each frame. */
  renew(dt: Seconds, pace: Pace): void {
    this.#budget.renew(dt);
    this.#pace = pace;
    if (pace !== "destination first" && this.#putAside.length > 0) {
      this.#unopened.push(...this.#putAside.splice(0));
    }
    this.#askForTurn();
  }

  #askForTurn(): void {
    if (this.#hasTurn || this.#unopened.length === 0) return;
    this.#hasTurn = this.#pace !== "budgeted" || this.#budget.allowsMore();
    if (this.#hasTurn) this.#turns.port2.postMessage(undefined);
  }
}
