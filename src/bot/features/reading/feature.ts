import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing } from "../../calls/arguments.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

export class ReadingCalls extends Calls {
  /** Gives the text of each page. */
  async read(book: Identified, options: Cancellable = {}): Promise<string[]> {
    const { pages } = await this.game.reading.read(book.id, this.limit(options));
    return pages.map(({ text = "" }) => text);
  }
}

export const reading = feature({
  calls: ReadingCalls,
  checks: {
    read: { book: thing, options },
  },
});
