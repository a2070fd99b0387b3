import { signal } from "@preact/signals";

/** What the player is asked before something that cannot be undone. */
export interface Confirmation {
  readonly question: string;
  /** On the button that goes ahead. */
  readonly verb: string;
  /** Must be typed before it will go ahead. */
  readonly password?: string;
}

/** The one question of the page's own that is open. The server's are in `game.questions`. */
export class Confirmations {
  readonly open = signal<Confirmation | undefined>(undefined);
  #resolve: ((isAgreed: boolean) => void) | undefined;

  /** While one is open, others are declined, so that a yes is always to what was read. */
  ask(confirmation: Confirmation): Promise<boolean> {
    if (this.open.peek()) return Promise.resolve(false);
    return new Promise((resolve) => {
      this.#resolve = resolve;
      this.open.value = confirmation;
    });
  }

  answer(isAgreed: boolean): void {
    this.#resolve?.(isAgreed);
    this.#resolve = undefined;
    this.open.value = undefined;
  }
}
