import { batch, type Signal, signal } from "@preact/signals";
import type { Game } from "../../game/game.ts";
import { type Area, firstRevisions } from "../../game/revisions.ts";

/** An area of the game's state, or "seconds" for what moves with time alone. */
export type Followed = Area | "seconds";

const AREAS = Object.keys(firstRevisions()) as Area[];

/** Turns a game's revision numbers into signals. A frame in which none has risen costs nothing. */
export class GameWatch {
  /** The connected game, if there is one. */
  readonly current = signal<Game | undefined>(undefined);
  /** A component on its way out may be drawn once more after its game has gone. */
  #latest: Game | undefined;
  #seen = firstRevisions();
  readonly #signals = Object.fromEntries(
    [...AREAS, "seconds"].map((area) => [area, signal(0)]),
  ) as Record<Followed, Signal<number>>;

  watch(game: Game | undefined): void {
    this.#latest = game ?? this.#latest;
    this.#seen = firstRevisions();
    this.current.value = game;
  }

  /** Once a frame, after the tick. */
  sync(): void {
    const game = this.current.peek();
    if (!game) return;
    this.#signals.seconds.value = Math.floor(game.now);
    for (let at = 0; at < AREAS.length; at++) {
      if (game.revisions[AREAS[at]] !== this.#seen[AREAS[at]]) batch(this.#announce);
    }
  }

  /** Subscribes whatever is being drawn or computed. */
  follow(areas: readonly Followed[]): Game {
    for (const area of areas) void this.#signals[area].value;
    const game = this.current.value ?? this.#latest;
    if (!game) throw new Error("There is no game to show.");
    return game;
  }

  readonly #announce = (): void => {
    const { revisions } = this.#latest as Game;
    for (const area of AREAS) {
      if (revisions[area] !== this.#seen[area]) this.#signals[area].value++;
      this.#seen[area] = revisions[area];
    }
  };
}
