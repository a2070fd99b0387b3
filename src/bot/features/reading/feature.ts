import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing } from "../../calls/arguments.ts";
import { number, text } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

export class ReadingCalls extends Calls {
  /** Gives the text of each page. */
  async read(book: Identified, options: Cancellable = {}): Promise<string[]> {
    const { pages } = await this.game.reading.read(book.id, this.limit(options));
    return pages.map(({ text = "" }) => text);
  }

  /** Adds a page at the end of a carried book, and gives its index. */
  async addPage(book: Identified, text: string, options: Cancellable = {}): Promise<number> {
    return this.game.reading.append(book.id, text, this.limit(options));
  }

  /** Pages count from 0. */
  async writePage(
    book: Identified,
    index: number,
    text: string,
    options: Cancellable = {},
  ): Promise<void> {
    const { reading } = this.game;
    await reading.edit(book.id, this.limit(options), (limited) =>
      reading.write(index, text, limited),
    );
  }

  async deletePage(book: Identified, index: number, options: Cancellable = {}): Promise<void> {
    const { reading } = this.game;
    await reading.edit(book.id, this.limit(options), (limited) =>
      reading.deletePage(index, limited),
    );
  }

  /** Empty text takes the inscription off. */
  async inscribe(item: Identified, text: string, options: Cancellable = {}): Promise<void> {
    await this.game.reading.inscribe(item.id, text, this.limit(options));
  }
}

export const reading = feature({
  calls: ReadingCalls,
  checks: {
    read: { book: thing, options },
    addPage: { book: thing, text, options },
    writePage: { book: thing, index: number, text, options },
    deletePage: { book: thing, index: number, options },
    inscribe: { item: thing, text, options },
  },
});
