// A server does not say how long the spells on an item last, so they are timed from their cast.
import * as z from "zod/mini";
import type { Identified } from "../../../bot/index.ts";
import { messageOf } from "../../../common/errors.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Macro } from "../../macro.ts";
import type { Spell } from "../magic/spellbook.ts";

export interface Lasting {
  readonly power: number;
  readonly endsAt: Seconds;
}

interface ItemSpell extends Lasting {
  readonly itemId: number;
  readonly family: number;
}

const NAME = "item-spells";
const VERSION = 1;
/** Its times are in seconds since 1970. */
const Stored = z.object({
  version: z.literal(VERSION),
  savedAt: z.number(),
  spells: z.array(
    z.object({ itemId: z.number(), family: z.number(), power: z.number(), endsAt: z.number() }),
  ),
});

const keyOf = (itemId: number, family: number): string => `${itemId} ${family}`;

export class ItemSpells {
  readonly #macro: Macro;
  readonly #spells = new Map<string, ItemSpell>();
  /** Not before the store has been read, nor over what a later acdream wrote. */
  #maySave = false;

  constructor(macro: Macro) {
    this.#macro = macro;
  }

  on({ id }: Identified, family: number): Lasting[] {
    const spell = this.#spells.get(keyOf(id, family));
    return spell ? [spell] : [];
  }

  noteCast({ family, power, duration }: Spell, items: readonly Identified[]): void {
    const { now } = this.#macro.bot;
    for (const [key, { endsAt }] of this.#spells) if (endsAt < now) this.#spells.delete(key);
    for (const { id } of items)
      this.#spells.set(keyOf(id, family), { itemId: id, family, power, endsAt: now + duration });
    if (this.#maySave) this.#save(now);
  }

  /** Time away counts as spent, since another client or character may have had the items out. */
  async restore(): Promise<void> {
    const { host, bot } = this.#macro;
    const date = host.date();
    const shift = bot.now - date;
    const document = await host.store.load("character", NAME);
    this.#maySave = !(Number((document as { version?: unknown } | null)?.version) > VERSION);
    const { data } = Stored.safeParse(document);
    // With a clock that has been set back, they would seem to last longer than they do.
    if (!data || data.savedAt > date) return;
    for (const spell of data.spells)
      this.#spells.set(keyOf(spell.itemId, spell.family), {
        ...spell,
        endsAt: spell.endsAt + shift,
      });
  }

  #save(now: Seconds): void {
    const { host } = this.#macro;
    const savedAt = host.date();
    const spells = [...this.#spells.values()].map((spell) => ({
      ...spell,
      endsAt: Math.floor(savedAt + spell.endsAt - now),
    }));
    host.store.save("character", NAME, { version: VERSION, savedAt, spells }).catch((error) => {
      this.#maySave = false;
      this.#macro.tell(`The times of your items' spells could not be stored: ${messageOf(error)}`);
    });
  }
}
