import { type ContextOf, feature } from "../../feature.ts";
import type { IncomingOf } from "../../incoming.ts";
import { appraisal } from "../appraisal/feature.ts";
import { inventory } from "../inventory/feature.ts";
import { usage } from "../usage/feature.ts";
import { addPage, close, deletePage, inscribe, read, turnTo, write } from "./commands.ts";
import type { Page, Reading } from "./state.ts";

const needs = [appraisal, inventory, usage];
export type Context = ContextOf<typeof needs, { reading: Reading }>;

/** The book, letter or sign that the player has open. Using one opens it. */
export const reading = feature({
  name: "reading",
  needs,
  state: (): Reading => ({ book: undefined }),
  hears: {
    Book(game, message) {
      const { bookId: id, pageLimit, charactersPerPage, inscription, scribe } = message;
      const pages = message.pages.map((page) => pageOf(game, page));
      game.reading.book = { id, pages, pageLimit, charactersPerPage, inscription, scribe };
    },
    Page: (game, { bookId, index, page }) => splice(game, bookId, index, 1, pageOf(game, page)),
    PageAdded(game, { bookId, index, succeeded }) {
      const author = game.player?.object.weenie.name ?? "";
      if (succeeded) splice(game, bookId, index, 0, { author, text: "", isEditable: true });
    },
    PageDeleted(game, { bookId, index, succeeded }) {
      if (succeeded) splice(game, bookId, index, 1);
    },
  },
  advance(game) {
    const { book } = game.reading;
    if (book && !game.objects.get(book.id)) close(game);
  },
  commands: { read, turnTo, addPage, write, deletePage, close, inscribe },
});

function pageOf({ playerId }: Context, page: IncomingOf<"Page">["page"]): Page {
  const { author, authorId, anyoneMayEdit, text } = page;
  return { author, text, isEditable: anyoneMayEdit || authorId === playerId };
}

function splice(
  { reading }: Context,
  bookId: number,
  index: number,
  count: number,
  ...added: Page[]
): void {
  const { book } = reading;
  if (book?.id !== bookId) return;
  reading.book = { ...book, pages: book.pages.toSpliced(index, count, ...added) };
}
