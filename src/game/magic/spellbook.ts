import type { Spell } from "../../dat/records/tables/spells.ts";
import type { Game } from "../game.ts";
import type { News } from "../news.ts";
import type { Cancellable } from "../waiting.ts";

export class Spellbook {
  /** The spell that is being cast. */
  castingId: number | undefined;
  readonly #game: Game;
  #ids = new Set<number>();

  constructor(game: Game) {
    this.#game = game;
  }

  has(spellId: number): boolean {
    return this.#ids.has(spellId);
  }

  /** In the book's order, leaving out any that the DAT files lack. */
  get spells(): Spell[] {
    const { spells } = this.#game.assets.tables;
    const known = [...this.#ids].flatMap((id) => spells.get(id) ?? []);
    return known.sort((a, b) => a.displayOrder - b.displayOrder || a.id - b.id);
  }

  forget(spellId: number, { signal }: Cancellable = {}): Promise<void> {
    return this.#game.requests.askAtOnce(
      { purpose: "forget the spell", action: { type: "ForgetSpell", spellId }, signal },
      () => !this.has(spellId),
    );
  }

  hear(news: News): void {
    if (news.type === "PlayerDescription") this.#ids = new Set(news.abilities.spellbook?.keys());
    else if (news.type === "SpellLearned") this.#ids.add(news.spellId);
    else if (news.type === "SpellForgotten") this.#ids.delete(news.spellId);
    else return;
    this.#game.revisions.spellbook++;
  }
}
