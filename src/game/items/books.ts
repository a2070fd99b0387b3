import type { GameAction } from "../../protocol/messages/actions.ts";
import { ObjectFlag } from "../../protocol/messages/constants/objects.ts";
import { StringId } from "../../protocol/messages/constants/properties.ts";
import { sendable } from "../chat/text.ts";
import type { Game } from "../game.ts";
import type { News, NewsOf } from "../news.ts";
import { checkIndex } from "../options.ts";
import { objectFor } from "../things.ts";
import { type Cancellable, GameError } from "../waiting.ts";
import { appraise } from "./appraisal.ts";
import { ownItem } from "./moving.ts";
import { use } from "./use.ts";

export interface Page {
  readonly author: string;
  /** Undefined until it has been fetched with `turnTo`. */
  readonly text: string | undefined;
  readonly isEditable: boolean;
}

export interface Book {
  readonly id: number;
  readonly pages: readonly Page[];
  readonly pageLimit: number;
  readonly charactersPerPage: number;
  readonly inscription: string;
  readonly scribe: string;
}

const LONGEST_INSCRIPTION = 1000;

/** The book, letter or sign that the player has open. Using one opens it. */
export class Reading {
  book: Book | undefined;
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Opens it, and fetches every page. */
  async read(id: number, options: Cancellable = {}): Promise<Book> {
    const { name, flags } = objectFor(this.#game, id).weenie;
    if (!(flags & ObjectFlag.book)) throw new GameError(`There is nothing to read in ${name}.`);
    await use(this.#game, id, options);
    if (this.book?.id !== id) throw new GameError(`${name} did not open.`, { reason: "refused" });
    for (const index of this.book.pages.keys()) await this.turnTo(index, options);
    return this.#open;
  }

  async turnTo(index: number, options: Cancellable = {}): Promise<void> {
    const { id: bookId, pages } = this.#open;
    checkIndex(index, pages.length, "page");
    if (pages[index].text !== undefined) return;
    await this.#ask("read the page", { type: "ReadPage", bookId, index }, "Page", options);
  }

  async addPage(options: Cancellable = {}): Promise<void> {
    const { id: bookId, pages, pageLimit } = this.#open;
    if (pages.length >= pageLimit) throw new GameError("There is no room for another page.");
    await this.#ask("add a page", { type: "AddPage", bookId }, "PageAdded", options);
  }

  async write(index: number, typed: string, options: Cancellable = {}): Promise<void> {
    const { id: bookId, pages, charactersPerPage } = this.#open;
    checkIndex(index, pages.length, "page");
    if (!pages[index].isEditable) throw new GameError("Only its author can change that page.");
    const text = typed.trim() === "" ? typed : sendable(typed, "A page", charactersPerPage);
    const action = { type: "WritePage", bookId, index, text } as const;
    await this.#game.requests.askAtOnce({ ...options, purpose: "write the page", action });
    // Retail's servers did not answer, and ACE's answer is always yes. So the page is read back.
    const readBack = { type: "ReadPage", bookId, index } as const;
    await this.#game.requests.ask({
      ...options,
      purpose: "write the page",
      action: readBack,
      judge(news) {
        if (news.type !== "Page") return news.type === "Pong" ? "refused" : undefined;
        if (news.bookId !== bookId || news.index !== index) return undefined;
        return (news.page.text ?? "") === text ? "done" : "refused";
      },
    });
  }

  async deletePage(index: number, options: Cancellable = {}): Promise<void> {
    const { id: bookId, pages } = this.#open;
    checkIndex(index, pages.length, "page");
    await this.#ask(
      "remove the page",
      { type: "DeletePage", bookId, index },
      "PageDeleted",
      options,
    );
  }

  close(): void {
    this.#show(undefined);
  }

  hear(news: News): void {
    if (news.type === "Book") {
      const { bookId: id, pageLimit, charactersPerPage, inscription, scribe } = news;
      const pages = news.pages.map((page) => this.#pageOf(page));
      this.#show({ id, pages, pageLimit, charactersPerPage, inscription, scribe });
    } else if (news.type === "Page") {
      this.#splice(news.bookId, news.index, 1, this.#pageOf(news.page));
    } else if (news.type === "PageAdded" && news.succeeded) {
      const author = this.#game.player?.object.weenie.name ?? "";
      this.#splice(news.bookId, news.index, 0, { author, text: "", isEditable: true });
    } else if (news.type === "PageDeleted" && news.succeeded) {
      this.#splice(news.bookId, news.index, 1);
    }
  }

  advance(): void {
    if (this.book && !this.#game.objects.get(this.book.id)) this.close();
  }

  get #open(): Book {
    if (this.book) return this.book;
    throw new GameError("You have no book open.");
  }

  #pageOf({ author, authorId, anyoneMayEdit, text }: NewsOf<"Page">["page"]): Page {
    return { author, text, isEditable: anyoneMayEdit || authorId === this.#game.playerId };
  }

  #ask(
    purpose: string,
    action: GameAction,
    answer: News["type"],
    { signal }: Cancellable,
  ): Promise<void> {
    return this.#game.requests.ask({
      purpose,
      action,
      signal,
      judge(news) {
        if (news.type === answer)
          return "succeeded" in news && !news.succeeded ? "refused" : "done";
        return news.type === "Pong" ? "refused" : undefined;
      },
    });
  }

  #splice(bookId: number, index: number, count: number, ...added: Page[]): void {
    if (this.book?.id !== bookId) return;
    const pages = [...this.book.pages];
    pages.splice(index, count, ...added);
    this.#show({ ...this.book, pages });
  }

  #show(book: Book | undefined): void {
    this.book = book;
    this.#game.revisions.book++;
  }
}

/** Empty text takes the inscription off. Only its scribe can change one. */
export async function inscribe(
  game: Game,
  id: number,
  typed: string,
  options: Cancellable = {},
): Promise<void> {
  const { name, flags } = ownItem(game, id).weenie;
  if (!(flags & ObjectFlag.inscribable)) throw new GameError(`${name} cannot be inscribed.`);
  const text = typed === "" ? typed : sendable(typed, "An inscription", LONGEST_INSCRIPTION);
  const action = { type: "Inscribe", objectId: id, text } as const;
  await game.requests.askAtOnce({ ...options, purpose: `inscribe ${name}`, action });
  // A server says nothing, whether it has written it or not.
  const { succeeded, strings } = await appraise(game, id, options);
  if (!succeeded || (strings?.get(StringId.inscription) ?? "") === text) return;
  throw new GameError(`The server did not inscribe ${name}.`, {
    reason: "refused",
  });
}
