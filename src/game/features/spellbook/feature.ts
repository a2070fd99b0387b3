import type { Spell } from "../../../dat/records/tables/spells.ts";
import type { Basics } from "../../basics.ts";
import { type ContextOf, feature } from "../../feature.ts";
import type { Tables } from "../../tables.ts";
import type { Cancellable } from "../../waiting.ts";

export class Spellbook {
  ids = new Set<number>();
  readonly #table: Tables["spells"];

  constructor(table: Tables["spells"]) {
    this.#table = table;
  }

  has(spellId: number): boolean {
    return this.ids.has(spellId);
  }

  /** In the book's order, leaving out any that the DAT files lack. */
  get spells(): Spell[] {
    const known = [...this.ids].flatMap((id) => this.#table.get(id) ?? []);
    return known.sort((a, b) => a.displayOrder - b.displayOrder || a.id - b.id);
  }
}

type Context = ContextOf<[], { spellbook: Spellbook }>;

export const spellbook = feature({
  name: "spellbook",
  state: ({ assets }: Basics) => new Spellbook(assets.tables.spells),
  hears: {
    PlayerDescription({ spellbook }, { abilities }) {
      spellbook.ids = new Set(abilities.spellbook?.keys());
    },
    SpellLearned: ({ spellbook }, { spellId }) => spellbook.ids.add(spellId),
    SpellForgotten: ({ spellbook }, { spellId }) => spellbook.ids.delete(spellId),
  },
  commands: { forget },
});

function forget(game: Context, spellId: number, { signal }: Cancellable = {}): Promise<void> {
  return game.requests.askAtOnce(
    { purpose: "forget the spell", action: { type: "ForgetSpell", spellId }, signal },
    () => !game.spellbook.has(spellId),
  );
}
