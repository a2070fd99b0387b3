import { signal } from "@preact/signals";
import { SPELL_BAR_COUNT } from "../../../game/features/options/state.ts";
import type { Game } from "../../../game/game.ts";
import { GameError } from "../../../game/waiting.ts";
import { castAtSelection, castOwnSpell } from "./targets.ts";

/** How many of a bar's spells have a key. */
export const SPELLS_WITH_KEYS = 9;

/** The action that casts from a place on the bar, which counts from 0. */
export function spellAction(place: number): `spell${number}` {
  return `spell${place + 1}`;
}

function wrapped(index: number, count: number): number {
  return count > 0 ? (index + count) % count : 0;
}

/** Which spell bar is shown, and which of its spells is chosen. */
export class SpellBarChoice {
  readonly bar = signal(0);
  readonly place = signal(0);
  /** At most one spell waits behind the one being cast, and a newer choice replaces it. */
  #waiting: AbortController | undefined;

  /** A bar may have grown shorter since its spell was chosen. */
  chosenSpell({ options }: Game): number | undefined {
    const spells = options.spellBars[this.bar.value];
    return spells[this.place.value] ?? spells.at(-1);
  }

  /** Chooses the next spell on the bar, or the previous one. */
  stepAlong(game: Game, step: 1 | -1): void {
    const { length } = game.options.spellBars[this.bar.value];
    this.place.value = wrapped(Math.min(this.place.value, length - 1) + step, length);
  }

  showBar(bar: number): void {
    this.bar.value = wrapped(bar, SPELL_BAR_COUNT);
    this.place.value = 0;
  }

  async castAt(game: Game, place: number): Promise<void> {
    this.place.value = place;
    const spellId = this.chosenSpell(game);
    if (spellId === undefined) throw new GameError("Put a spell on this bar, from your spellbook.");
    await this.#whenFree(game, () => castAtSelection(game, spellId));
  }

  castFromWand(game: Game): Promise<void> {
    return this.#whenFree(game, () => castOwnSpell(game));
  }

  async #whenFree(game: Game, cast: () => Promise<void>): Promise<void> {
    this.#waiting?.abort();
    const waiting = new AbortController();
    this.#waiting = waiting;
    await game.requests.inTurn({ signal: waiting.signal }, async () => undefined);
    await game.requests.turns.asPlayer(cast);
  }
}
