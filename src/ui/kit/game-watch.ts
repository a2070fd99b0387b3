import { batch, type Signal, signal } from "@preact/signals";
import { FEATURES } from "../../game/features/list.ts";
import type { FeatureName, Game } from "../../game/game.ts";

/** A feature, the stage of the login, or "seconds" for what moves with time alone. */
export type Followed = FeatureName | "session" | "seconds";

const FOLLOWED: readonly Followed[] = [...FEATURES.map(({ name }) => name), "session", "seconds"];

/** Something that differs whenever what is followed has changed. */
function markOf(game: Game, name: Followed): unknown {
  if (name === "session") return game.session.stage;
  return name === "seconds" ? Math.floor(game.now) : game.features.revisionOf(name);
}

/** Turns a game's revision numbers into signals. A frame in which none has risen redraws nothing. */
export class GameWatch {
  /** The connected game, if there is one. */
  readonly current = signal<Game | undefined>(undefined);
  /** A component on its way out may be drawn once more after its game has gone. */
  #latest: Game | undefined;
  #marks: unknown[] = [];
  readonly #signals = Object.fromEntries(FOLLOWED.map((name) => [name, signal(0)])) as Record<
    Followed,
    Signal<number>
  >;

  watch(game: Game | undefined): void {
    this.#latest = game ?? this.#latest;
    this.#marks = [];
    this.current.value = game;
  }

  /** Once a frame, after the tick. */
  sync(): void {
    const game = this.current.peek();
    if (!game) return;
    for (let at = 0; at < FOLLOWED.length; at++) {
      if (markOf(game, FOLLOWED[at]) !== this.#marks[at]) batch(this.#announce);
    }
  }

  /** Subscribes whatever is being drawn or computed. */
  follow(names: readonly Followed[]): Game {
    for (const name of names) void this.#signals[name].value;
    const game = this.current.value ?? this.#latest;
    if (!game) throw new Error("There is no game to show.");
    return game;
  }

  readonly #announce = (): void => {
    for (const [at, name] of FOLLOWED.entries()) {
      const mark = markOf(this.#latest as Game, name);
      if (mark !== this.#marks[at]) this.#signals[name].value++;
      this.#marks[at] = mark;
    }
  };
}
