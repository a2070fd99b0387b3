import type { JournalPage } from "../../../game/journal-store.ts";
import { GameError } from "../../../game/waiting.ts";
import { fields, having, number, optional, text } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";

export type { JournalPage };

/** The same pages as the player's, kept on this machine for each character and server. */
export class JournalCalls extends Calls {
  /** Oldest first. */
  async pages(): Promise<readonly JournalPage[]> {
    const { journal } = this.game;
    const pages = await journal.read();
    if (journal.problem) throw new GameError(journal.problem);
    return structuredClone(pages);
  }

  /** Adds a page or, given one's `id`, changes the fields that are named. Gives the page as stored. */
  async write(page: Partial<JournalPage>): Promise<JournalPage> {
    const { journal } = this.game;
    const { id, ...fields } = structuredClone(page);
    if (id !== undefined) return structuredClone(await journal.amend(id, fields));
    const whole = { label: "", title: "", notes: "", ...fields, id: crypto.randomUUID() };
    await journal.write(whole);
    return structuredClone(whole);
  }

  async remove(page: Pick<JournalPage, "id">): Promise<void> {
    await this.game.journal.remove(page.id);
  }
}

const place = having("a place", { cell: number, x: number, y: number, z: number });
const timer = fields({ seconds: number, endsAt: optional(number) }, ["seconds"]);

export const journal = feature({
  calls: JournalCalls,
  group: "journal",
  checks: {
    pages: {},
    write: {
      page: fields({
        id: text,
        label: text,
        title: text,
        notes: text,
        place: optional(place),
        timer: optional(timer),
      }),
    },
    remove: { page: having("a page", { id: text }) },
  },
});
